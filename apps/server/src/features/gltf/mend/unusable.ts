import { LIGHT_TYPES } from '@manyhands/protocol'
import { z } from 'zod'
import { withChannels } from '../models/animations.ts'
import { extensionsWithIndices, forgetExtensions } from '../models/extensions.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { type Holder, itemsOf, LISTS, type List, mapReferences } from '../models/references.ts'
import { labelOf, type Mends } from './mends.ts'

const EMPTY = 'These hold nothing that can be used, and are left out'
const DANGLING = 'These referred to something that the file lacks, and now do without it'

/** The least that a loader needs. three.js gives up on a whole file for a light of no type. */
const lightSchema = z.object({ type: z.enum(LIGHT_TYPES) })
const cameraSchema = z.union([
  z.object({ type: z.literal('perspective'), perspective: z.object({ yfov: z.number(), znear: z.number() }) }),
  z.object({ type: z.literal('orthographic'), orthographic: z.object({}) }),
])

/**
 * Takes out what is empty or is among `unusable`, and all that cannot do without it, and renumbers the rest.
 * An index that points at nothing counts as one whose target has gone.
 */
export function removeUnusable(gltf: Gltf, unusable: ReadonlySet<object>, mends: Mends) {
  const gone = new Set(unusable)
  const eachHolder = (visit: (holder: Holder, item: object, label: () => string) => void) => {
    visit('document', gltf, () => 'the file')
    visit('other', gltf.asset, () => 'asset')
    for (const list of LISTS) {
      for (const [index, item] of itemsOf(gltf, list).entries()) {
        if (!gone.has(item)) visit(list, item, () => labelOf(gltf, list, index))
      }
    }
  }

  for (let before = -1; before < gone.size; ) {
    before = gone.size
    eachHolder((holder, item, label) => {
      const stays = mapReferences(holder, item, (list, index) => {
        const target = Number.isInteger(index) ? itemsOf(gltf, list)[index] : undefined
        if (!target) mends.add(DANGLING, label())
        return target && !gone.has(target) ? index : undefined
      })
      if (!stays) gone.add(item)
    })
    for (const [list, index] of findEmpty(gltf, gone, mends)) {
      const item = itemsOf(gltf, list)[index]
      if (!item || gone.has(item)) continue
      // What a texture's image or a primitive's data lacked has been said already.
      if (list !== 'textures' || unusable.size === 0) mends.add(EMPTY, labelOf(gltf, list, index))
      gone.add(item)
    }
  }
  if (gone.size === 0) return

  const indices = new Map<object | undefined, number>()
  const kept = new Map(LISTS.map((list) => [list, itemsOf(gltf, list).filter((item) => !gone.has(item))]))
  for (const items of kept.values()) for (const [index, item] of items.entries()) indices.set(item, index)
  const isRenumbered = LISTS.some((list) => itemsOf(gltf, list).some((item, at) => (indices.get(item) ?? at) !== at))
  const newIndex = (list: List, index: number) => indices.get(itemsOf(gltf, list)[index])
  eachHolder((holder, item) => mapReferences(holder, item, newIndex))
  renumberPointers(gltf, newIndex)
  for (const [list, items] of kept) {
    const all = itemsOf(gltf, list)
    all.length = 0
    for (const item of items) all.push(item)
  }

  const unsure = isRenumbered ? extensionsWithIndices(gltf) : new Set<string>()
  for (const name of unsure)
    mends.add('Mending would make the indices of these extensions wrong, so they are left out', name)
  forgetExtensions(gltf, unsure)
}

/** Takes out empty primitives and channels on its way, since that is what leaves a mesh or an animation empty. */
function* findEmpty(gltf: Gltf, gone: ReadonlySet<object>, mends: Mends): Iterable<[List, number]> {
  const {
    meshes = [],
    animations = [],
    skins = [],
    textures = [],
    images = [],
    accessors = [],
    bufferViews = [],
  } = gltf
  for (const [index, mesh] of meshes.entries()) {
    if (gone.has(mesh)) continue
    const drawn = mesh.primitives.filter(({ attributes }) => attributes.POSITION !== undefined)
    if (drawn.length < mesh.primitives.length) {
      mends.add('These meshes had a primitive with no vertices, which is left out', labelOf(gltf, 'meshes', index))
    }
    mesh.primitives = drawn
    if (drawn.length === 0) yield ['meshes', index]
  }
  for (const [index, animation] of animations.entries()) {
    const { channels, samplers } = animation
    const isKeyed = (at: number) => samplers[at]?.input !== undefined && samplers[at].output !== undefined
    const keyed = channels.filter(({ sampler }) => isKeyed(sampler))
    if (keyed.length < channels.length || !samplers.every((_, at) => isKeyed(at))) {
      mends.add('These animations had a channel with no keys, which is left out', labelOf(gltf, 'animations', index))
      Object.assign(animation, withChannels(animation, keyed))
    }
    if (keyed.length === 0) yield ['animations', index]
  }
  for (const [index, { joints }] of skins.entries()) if (joints.length === 0) yield ['skins', index]
  for (const [index, { source, extensions = {} }] of textures.entries()) {
    if (source === undefined && Object.keys(extensions).length === 0) yield ['textures', index]
  }
  for (const [index, { uri, bufferView }] of images.entries()) {
    if (uri === undefined && bufferView === undefined) yield ['images', index]
  }
  for (const [list, schema] of [
    ['cameras', cameraSchema],
    ['lights', lightSchema],
  ] as const) {
    for (const [index, item] of itemsOf(gltf, list).entries()) if (!schema.safeParse(item).success) yield [list, index]
  }
  for (const [index, { count }] of accessors.entries()) if (count === 0) yield ['accessors', index]
  for (const [index, { byteLength }] of bufferViews.entries()) if (byteLength === 0) yield ['bufferViews', index]
}

/** One whose target has gone gets -1, and an export leaves its channel out. */
function renumberPointers({ animations = [] }: Gltf, newIndex: (list: List, index: number) => number | undefined) {
  for (const { target } of animations.flatMap(({ channels }) => channels)) {
    const extension = target.extensions?.KHR_animation_pointer
    if (!extension) continue
    extension.pointer = extension.pointer.replace(
      /(?<=\/(meshes|cameras|lights)\/)\d+/,
      (index, list) => `${newIndex(list, Number(index)) ?? -1}`,
    )
  }
}
