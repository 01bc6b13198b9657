import { megabytes, noteOn } from '@manyhands/protocol'
import { elementBytes } from '../models/accessors.ts'
import { poseTargetOf } from '../models/animations.ts'
import { meshoptOf } from '../models/binary.ts'
import type { Animation, Channel, Gltf } from '../models/gltf-schema.ts'
import { itemsOf } from '../models/references.ts'
import type { ModelCopy, PlannedNode } from './model-copy.ts'
import { movedKeys } from './moved-keys.ts'
import type { Output } from './output.ts'
import { isShared } from './source.ts'

/** Such as `/materials/2/alphaCutoff` or `/extensions/KHR_lights_punctual/lights/0/color`. */
const POINTER = /^((?:\/extensions\/\w+)?\/(\w+)\/)(-?\d+)(\/.*)$/
/** Less than this is not worth a word. */
const NOTABLE_BYTES = 100 * 1024

type IndexOf = (node: PlannedNode) => number

/** A channel of the export, and the node that it poses. */
interface Aimed {
  channel: Channel
  node?: PlannedNode
}

/** Writes each placement's animations, aimed at its own nodes. */
export function writeAnimations(copies: ModelCopy[], indexOf: IndexOf, output: Output) {
  const cut = []
  for (const copy of copies) {
    const { source } = copy
    for (const [index, animation] of (source.gltf.animations ?? []).entries()) {
      const { channels: given, samplers: keys, ...rest } = animation
      const samplers = new Map<string, { at: number; sampler: Animation['samplers'][number] }>()
      const channels = []
      for (const original of given) {
        const [aimed, sampler] = [aim(original, copy, indexOf), keys[original.sampler]]
        if (aimed.length === 0) cut.push(animation.name || `${source.name} ${index}`)
        if (!sampler) continue
        const path = poseTargetOf(original)?.path
        for (const { channel, node } of aimed) {
          const values =
            (node && path && movedKeys(node, path, sampler, output)) ?? source.copy('accessors', sampler.output)
          const key = `${original.sampler}/${values}`
          const shared = samplers.get(key) ?? {
            at: samplers.size,
            sampler: { ...sampler, input: source.copy('accessors', sampler.input), output: values },
          }
          samplers.set(key, shared)
          channels.push({ ...channel, sampler: shared.at })
        }
      }
      if (channels.length === 0) continue
      const written = {
        ...source.adopt('other', rest),
        channels,
        samplers: [...samplers.values()].map((s) => s.sampler),
      }
      output.add('animations', copy.withSoundIndices(written))
    }
  }
  output.notes.push(...noteOn('These animations lose the channels of nodes that are not exported', cut))
}

/** A channel for each node that stands for its target: none if that is gone, several if it was duplicated. */
function aim(channel: Channel, copy: ModelCopy, indexOf: IndexOf): Aimed[] {
  const { target } = channel
  const isPose = poseTargetOf(channel) !== undefined
  const isMorph = /(^|\/)weights\b/.test(target.extensions?.KHR_animation_pointer?.pointer ?? target.path)
  const nodesFor = (index: number) =>
    (copy.nodes.get(index) ?? []).filter(({ bare, isMeshless }) => isPose || !(bare || (isMorph && isMeshless)))
  if (target.node !== undefined) {
    return nodesFor(target.node).map((node) => ({
      node,
      channel: { ...channel, target: { ...target, node: indexOf(node) } },
    }))
  }

  const extension = target.extensions?.KHR_animation_pointer
  const [, head, list = '', digits, tail = ''] = POINTER.exec(extension?.pointer ?? '') ?? []
  const pointedAt = (at: number): Channel => {
    const KHR_animation_pointer = { ...extension, pointer: head + String(at) + tail }
    return { ...channel, target: { ...target, extensions: { ...target.extensions, KHR_animation_pointer } } }
  }
  if (list === 'nodes') return nodesFor(Number(digits)).map((node) => ({ node, channel: pointedAt(indexOf(node)) }))
  if (!isShared(list)) return [{ channel }]
  // A material that no exported mesh has would bring its textures along.
  const at = itemsOf(copy.source.gltf, list)[Number(digits)] && copy.source.copied(list, Number(digits))
  return at === undefined ? [] : [{ channel: pointedAt(at) }]
}

/** Says so if animations are most of a file of this size. Each copy of a character has its own. */
export function notesOnWeight({ animations = [], accessors = [], bufferViews = [] }: Gltf, fileBytes: number) {
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0)
  const used = new Set(animations.flatMap(({ samplers }) => samplers.flatMap(({ input, output }) => [input, output])))
  const keys = [...used].flatMap((index) => accessors[index] ?? [])
  const views = [...new Set(keys.map(({ bufferView = -1 }) => bufferView))].flatMap((at) => bufferViews[at] ?? [])
  // A view may be compressed, or may hold meshes too.
  const keyBytes = Math.min(
    sum(keys.map((accessor) => accessor.count * elementBytes(accessor))),
    sum(views.map((view) => (meshoptOf(view) ?? view).byteLength)),
  )
  const bytes = JSON.stringify([animations, keys, views]).length + keyBytes
  if (bytes < NOTABLE_BYTES || bytes < fileBytes / 2) return []
  const size = bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} kB` : megabytes(bytes)
  return [
    `Its ${animations.length.toLocaleString('en')} animations take ${size}, which is more than all the rest. An export can leave them out.`,
  ]
}
