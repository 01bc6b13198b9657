// What a glTF file says of itself as a whole, when several files become one.
import { isDeepStrictEqual } from 'node:util'
import { isRecord, noteOn, stringifyExact } from '@manyhands/protocol'
import { isCreditKey, listedCredits, ownCredit, packetOf } from '../models/credits.ts'
import { extensionsIn } from '../models/extensions.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { EXTENSION_LISTS } from '../models/references.ts'
import type { Output } from './output.ts'
import type { NodeIndex, Source } from './source.ts'

type Annotated = Pick<Gltf, 'extras' | 'extensions'>

const without = (record: object, isLeftOut: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !isLeftOut(key)))
const unlessEmpty = <Value extends object>(record: Value) => (Object.keys(record).length > 0 ? record : undefined)

/** Every model's lines, each once, so that a file which goes round again does not repeat them. */
export function mergeCopyright(sources: Source[]): string | undefined {
  const notices = [...new Set(sources.flatMap(({ gltf }) => gltf.asset.copyright ?? []))]
  return notices.length > 1 ? [...new Set(notices.flatMap((notice) => notice.split(/\r?\n/)))].join('\n') : notices[0]
}

/** A level's `asset.extras`: all that each model's `asset` said of it, under the model's name. */
export function listCredits(sources: Source[]) {
  const credits = sources.flatMap(({ name, gltf }) => {
    const listed = listedCredits(gltf)
    if (listed.length > 0) return listed
    const credit: Record<string, unknown> = { ...ownCredit(gltf) }
    const { extras } = gltf.asset
    const others = isRecord(extras) ? unlessEmpty(without(extras, (key) => extras[key] === credit[key])) : extras
    const xmp = packetOf(gltf)
    const all = { ...credit, ...(others !== undefined && { extras: others }), ...(xmp && { xmp }) }
    return unlessEmpty(all) ? [{ model: name, ...all }] : []
  })
  const distinct = new Map(credits.map((credit) => [stringifyExact(credit), credit]))
  return distinct.size > 0 ? { credits: [...distinct.values()] } : undefined
}

/** What a level may take over from one of its models, which is not its title, its author or its licence. */
export const withoutCredits = ({ extras, extensions = {} }: Annotated = {}): Annotated => ({
  extras: isRecord(extras) ? unlessEmpty(without(extras, isCreditKey)) : extras,
  extensions: without(extensions, (name) => name === EXTENSION_LISTS.packets),
})

/** The extras and extensions of one object in each file. Where two disagree on a key, the first has it. */
export function mergeAnnotations(
  sources: Source[],
  pick: (source: Source) => Annotated | undefined,
  output: Output,
  adopt = (source: Source, own: Annotated) => source.adopt('other', own),
): Annotated {
  let extras: unknown
  const extensions: Record<string, unknown> = {}
  const asGiven = new Map<string, unknown>()
  for (const source of sources) {
    const own = pick(source) ?? {}
    const lost: string[] = []
    if (own.extras !== undefined) extras = combine(extras, own.extras, lost)
    // One that loses is never adopted, which would copy its textures for nothing.
    for (const [name, value] of Object.entries(own.extensions ?? {})) {
      if (!Object.hasOwn(extensions, name)) asGiven.set(name, value)
      else if (!isDeepStrictEqual(asGiven.get(name), value) || name.startsWith('VRM')) lost.push(`extensions.${name}`)
    }
    const fresh = without(own.extensions ?? {}, (name) => Object.hasOwn(extensions, name))
    Object.assign(extensions, adopt(source, { extensions: fresh }).extensions)
    output.notes.push(
      ...noteOn(`“${source.name}”: Another model has other values for these, so they are left out`, lost),
    )
  }
  return { extras, extensions: unlessEmpty(extensions) }
}

function combine(first: unknown, second: unknown, lost: string[]) {
  if (first === undefined) return second
  if (!isRecord(first) || !isRecord(second)) {
    if (!isDeepStrictEqual(first, second)) lost.push('extras')
    return first
  }
  const clashes = (key: string) => Object.hasOwn(first, key) && !isDeepStrictEqual(first[key], second[key])
  for (const key of Object.keys(second).filter(clashes)) lost.push(`extras.${key}`)
  return { ...second, ...first }
}

/** A document's own annotations, without the lists that are merged item by item. */
export function ofDocument({ gltf: { extras, extensions = {} } }: Source): Annotated {
  const lists: string[] = Object.values(EXTENSION_LISTS)
  return { extras, extensions: without(extensions, (name) => lists.includes(name)) }
}

/** Adopts a document's annotations, once every material is in the output. */
export function adoptDocument(source: Source, own: Annotated, nodeIndex: NodeIndex, output: Output): Annotated {
  const avatar = own.extensions?.VRM
  if (!isRecord(avatar) || !Array.isArray(avatar.materialProperties)) return source.adopt('document', own, nodeIndex)
  // VRM 0 has no index for these: each is at the same place in its list as its material is.
  const theirs = new Map(avatar.materialProperties.map((each, index) => [source.copied('materials', index), each]))
  const materialProperties = output
    .items('materials')
    .map(({ name }: { name?: string }, index) => theirs.get(index) ?? { name, shader: 'VRM_USE_GLTFSHADER' })
  return source.adopt(
    'document',
    { extensions: { ...own.extensions, VRM: { ...avatar, materialProperties } } },
    nodeIndex,
  )
}

/** Declares what the document has, and those of its sources' extensions that never show on an object. */
export function declareExtensions(document: Omit<Gltf, 'asset'>, sources: Source[]) {
  const used = extensionsIn(document)
  for (const { gltf } of sources) {
    const shown = extensionsIn(gltf)
    for (const name of gltf.extensionsUsed ?? []) if (!shown.has(name)) used.add(name)
  }
  // Whatever the sources declared, a loader that lacks these would find no data.
  const withoutFallback = [
    ...(document.buffers ?? []).slice(1),
    ...(document.textures ?? []).filter(({ source }) => source === undefined),
  ]
  const needed = [...sources.flatMap(({ gltf }) => gltf.extensionsRequired ?? []), ...extensionsIn(withoutFallback)]
  const listed = (names: string[]) => (names.length > 0 ? names.sort() : undefined)
  return {
    extensionsUsed: listed([...used]),
    extensionsRequired: listed([...used].filter((name) => needed.includes(name))),
  }
}
