import { extensionsWithIndices, forgetExtensions } from '../models/extensions.ts'
import type { ModelCopy } from './model-copy.ts'

/**
 * An unknown extension's indices stay right only in a model that keeps all of its own: one that is whole, and is
 * written first. So one placement is chosen for that, and its data is copied now. The other models lose such
 * extensions. Gives the placements in the order to write them.
 */
export function settleUnknownExtensions(copies: ModelCopy[], takesAnimations: boolean): ModelCopy[] {
  const sources = new Set(copies.map(({ source }) => source))
  const unsure = new Map([...sources].map((source) => [source, extensionsWithIndices(source.gltf)]))
  const isWhole = ({ source: { gltf }, nodes }: ModelCopy) =>
    (takesAnimations || !gltf.animations) &&
    (gltf.nodes ?? []).every((_, index) => nodes.get(index)?.[0]?.bare === false)
  const first = copies.find((copy) => unsure.get(copy.source)?.size && isWhole(copy))

  for (const [source, names] of unsure) {
    if (source === first?.source || names.size === 0) continue
    forgetExtensions(source.gltf, names)
    for (const name of names) source.cutExtensions.add(name)
  }
  if (!first) return copies
  first.source.copyAll()
  for (const copy of copies) {
    if (copy.source === first.source)
      copy.unsure = { names: unsure.get(first.source) ?? new Set(), isFirst: copy === first }
  }
  return [first, ...copies.filter((copy) => copy !== first)]
}
