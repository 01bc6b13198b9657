// What a glTF file says of itself as a whole, when several files become one.
import { isDeepStrictEqual } from 'node:util'
import type { Gltf } from '../models/gltf-schema.ts'
import { isRecord } from '../models/json-text.ts'
import { EXTENSION_LISTS, extensionsIn } from '../models/references.ts'
import { noteOn } from '../models/wording.ts'
import type { Output } from './output.ts'
import type { Source } from './source.ts'

type Annotated = Pick<Gltf, 'extras' | 'extensions'>

/** Every model's lines, each once, so that a file which goes round again does not repeat them. */
export function mergeCopyright(sources: Source[]): string | undefined {
  const notices = [...new Set(sources.flatMap(({ gltf }) => gltf.asset.copyright ?? []))]
  return notices.length > 1 ? [...new Set(notices.flatMap((notice) => notice.split(/\r?\n/)))].join('\n') : notices[0]
}

/** The extras and extensions of one object in each file. Where two disagree on a key, the first has it. */
export function mergeAnnotations(sources: Source[], pick: (source: Source) => Annotated | undefined, output: Output) {
  const merged: Record<string, unknown> = {}
  for (const source of sources) {
    const { extras, extensions } = pick(source) ?? {}
    const lost: string[] = []
    for (const [field, value] of Object.entries(source.adopt(undefined, { extras, extensions }))) {
      if (value !== undefined) merged[field] = combine(merged[field], value, field, lost)
    }
    output.notes.push(
      ...noteOn(`“${source.name}”: Another model has other values for these, so they are left out`, lost),
    )
  }
  return merged as Annotated
}

function combine(first: unknown, second: unknown, field: string, lost: string[]) {
  if (first === undefined) return second
  if (!isRecord(first) || !isRecord(second)) {
    if (!isDeepStrictEqual(first, second)) lost.push(field)
    return first
  }
  const clashes = (key: string) => Object.hasOwn(first, key) && !isDeepStrictEqual(first[key], second[key])
  for (const key of Object.keys(second).filter(clashes)) lost.push(`${field}.${key}`)
  return { ...second, ...first }
}

/** A document's own annotations, without the lists that are merged item by item. */
export function ofDocument({ gltf: { extras, extensions = {} } }: Source): Annotated {
  const lists: string[] = Object.values(EXTENSION_LISTS)
  return {
    extras,
    extensions: Object.fromEntries(Object.entries(extensions).filter(([name]) => !lists.includes(name))),
  }
}

/** Declares what the document has, and those of its sources' extensions that never show on an object. */
export function declareExtensions(document: object, sources: Source[]) {
  const used = extensionsIn(document)
  for (const { gltf } of sources) {
    const shown = extensionsIn(gltf)
    for (const name of gltf.extensionsUsed ?? []) if (!shown.has(name)) used.add(name)
  }
  const required = [...used].filter((name) => sources.some(({ gltf }) => gltf.extensionsRequired?.includes(name)))
  const listed = (names: string[]) => (names.length > 0 ? names.sort() : undefined)
  return { extensionsUsed: listed([...used]), extensionsRequired: listed(required) }
}
