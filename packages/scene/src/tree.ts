import type { Mat4 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, multiplyMatrices } from '@manyhands/gizmo-core/math'
import { type EntityId, LIMITS, type MapName, type Values } from '@manyhands/protocol'

/** A model's root at the top is not counted as a level. */
const LONGEST_LINE = LIMITS.depth + 1

/** A scene, or a draft of one. Values are shared with the document: never change one in place. */
export interface Readable {
  value<Map extends MapName>(map: Map, id: string): Values[Map] | undefined
}

export const exists = (scene: Readable, id: EntityId) =>
  scene.value('contents', id) !== undefined && scene.value('placements', id) !== undefined

export const parentOf = (scene: Readable, id: EntityId) => scene.value('placements', id)?.parent ?? null

/**
 * The entity, then its parent, and so on up.
 * Crossed reparents leave a client with a cycle until the server has judged them, so the walk is bounded.
 */
export function lineage(scene: Readable, id: EntityId): EntityId[] {
  const line = []
  for (let at: EntityId | null = id; at !== null && line.length <= LONGEST_LINE; at = parentOf(scene, at)) line.push(at)
  return line
}

/** It exists, hangs from the top of the scene, and is not in the trash, alone or with an ancestor. */
export function isAlive(scene: Readable, id: EntityId): boolean {
  const line = lineage(scene, id)
  return line.length <= LONGEST_LINE && line.every((each) => exists(scene, each) && !scene.value('trashed', each))
}

/** Drops repeats, and every entity that already goes along with an ancestor. */
export function topMost(scene: Readable, ids: Iterable<EntityId>): EntityId[] {
  const all = new Set(ids)
  return [...all].filter((id) => !lineage(scene, id).some((each) => each !== id && all.has(each)))
}

/** For `null`, the top of the scene, this is the identity. */
export function worldMatrix(scene: Readable, id: EntityId | null): Mat4 {
  return (id === null ? [] : lineage(scene, id)).reduceRight<Mat4>(
    (world, each) => {
      const placement = scene.value('placements', each)
      return placement ? multiplyMatrices(world, composeMatrix(placement)) : world
    },
    [...IDENTITY],
  )
}

/** How a message refers to an entity. */
export function describe(scene: Readable, id: EntityId, unnamed = 'This entity'): string {
  const name = scene.value('names', id)
  return name ? `“${name}”` : unnamed
}
