import type { Channel } from '../models/gltf-schema.ts'
import { itemsOf } from '../models/references.ts'
import { noteOn } from '../models/wording.ts'
import type { ModelCopy, PlannedNode } from './node-tree.ts'
import type { Output } from './output.ts'
import { isShared } from './source.ts'

/** Such as `/materials/2/alphaCutoff` or `/extensions/KHR_lights_punctual/lights/0/color`. */
const POINTER = /^((?:\/extensions\/\w+)?\/(\w+)\/)(\d+)(\/.*)$/

type IndexOf = (node: PlannedNode) => number

/** Writes each placement's animations, aimed at its own nodes. */
export function writeAnimations(copies: ModelCopy[], indexOf: IndexOf, output: Output) {
  const cut = []
  for (const copy of copies) {
    for (const [index, animation] of (copy.source.gltf.animations ?? []).entries()) {
      const aimed = animation.channels.map((channel) => aim(channel, copy, indexOf))
      if (aimed.some(({ length }) => length === 0)) cut.push(animation.name || `${copy.source.name} ${index}`)
      const channels = aimed.flat()
      if (channels.length > 0) output.add('animations', { ...copy.source.adopt('animations', animation), channels })
    }
  }
  output.notes.push(...noteOn('These animations lose the channels of nodes that are not exported', cut))
}

/** A channel for each node that stands for its target: none if that is gone, several if it was duplicated. */
function aim(channel: Channel, copy: ModelCopy, indexOf: IndexOf): Channel[] {
  const { target } = channel
  const nodesFor = (index: number, isPose: boolean) =>
    (copy.nodes.get(index) ?? []).filter(({ bare }) => isPose || !bare).map(indexOf)
  if (target.node !== undefined) {
    return nodesFor(target.node, target.path !== 'weights').map((node) => ({ ...channel, target: { ...target, node } }))
  }

  const extension = target.extensions?.KHR_animation_pointer
  const [, head, list = '', digits, tail = ''] = POINTER.exec(extension?.pointer ?? '') ?? []
  if (list !== 'nodes' && !isShared(list)) return [channel]
  const index = Number(digits)
  const indices =
    list === 'nodes'
      ? nodesFor(index, /^\/(translation|rotation|scale)$/.test(tail))
      : itemsOf(copy.source.gltf, list)
          .slice(index, index + 1)
          .map(() => copy.source.copy(list, index))
  return indices.map((at) => {
    const extensions = {
      ...target.extensions,
      KHR_animation_pointer: { ...extension, pointer: head + String(at) + tail },
    }
    return { ...channel, target: { ...target, extensions } }
  })
}
