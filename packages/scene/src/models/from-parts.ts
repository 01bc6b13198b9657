import type { EntityId, Model, ModelNode } from '@manyhands/protocol'
import { isSameValue } from '../step.ts'
import type { SceneView } from '../walk.ts'
import { pathKey } from './node-paths.ts'
import { partsOf, versionOf } from './versions.ts'

/**
 * As much of a placement's file as its parts tell, for when the file is not at hand. Their poses count as the file's,
 * and their properties as someone's own. A shape gives a model with no nodes.
 */
export function modelFromParts(scene: SceneView, root: EntityId): Model {
  const hash = versionOf(scene, root)
  const byPath = new Map<string, Omit<ModelNode, 'parent'>>()
  for (const id of partsOf(scene, root)) {
    const [content, placement] = [scene.value('contents', id), scene.value('placements', id)]
    if (content?.kind !== 'part' || !placement || versionOf(scene, id) !== hash) continue
    const key = pathKey(content.path)
    if (!byPath.has(key)) byPath.set(key, { ...placement, path: content.path, mesh: `unknown ${key}` })
  }
  const parts = [...byPath.values()].sort((a, b) => a.path.length - b.path.length)
  const indices = new Map(parts.map(({ path }, index) => [pathKey(path), index]))
  const nodes = parts.map((part) => ({ ...part, parent: indices.get(pathKey(part.path.slice(0, -1))) ?? null }))
  return { hash: hash ?? '', name: '', nodes, bounds: null, suggestedUnit: null, credits: [], notes: [] }
}

/** Those of some parts that have properties or components, or that a component points to. */
export const partsWithData = (scene: SceneView, parts: readonly EntityId[]) =>
  parts.filter(
    (id) =>
      (['properties', 'components'] as const).some((map) => !isSameValue(map, scene.value(map, id), undefined)) ||
      scene.referrers({ to: 'entity', id }).length > 0,
  )
