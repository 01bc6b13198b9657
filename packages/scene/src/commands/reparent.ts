import { type EntityId, fail } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { type Command, notFound, unknownOption } from '../plan.ts'
import { adopt } from '../space/placing.ts'
import { describe, isAlive, lineage, parentOf } from '../tree.ts'
import { inSceneOrder } from '../walk.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface SiblingPosition {
  /** The child of the new parent to go in front of, or `null` for the end. */
  before?: EntityId | null
}

/**
 * Makes entities children of another, or of the scene. Each keeps its world pose, or the nearest without shear.
 * Without `before`, newcomers go last and those already there stay where they are.
 */
export const reparent = (selection: Selection, parent: EntityId | null, options: SiblingPosition = {}): Command =>
  onTopMost(options.before === undefined ? 'Reparent' : 'Rearrange', selection, (draft, ids) => {
    const { before } = options
    const unknown = unknownOption('reparent', options, ['before'])
    if (unknown) return unknown
    if (parent !== null) {
      if (!isAlive(draft, parent)) return notFound(parent)
      const above = new Set(lineage(draft, parent))
      const looped = ids.find((id) => above.has(id))
      if (looped !== undefined) return fail('cycle', `${describe(draft, looped)} cannot go inside itself.`)
    }
    if (before !== undefined && before !== null) {
      if (!isAlive(draft, before)) return notFound(before)
      if (parentOf(draft, before) !== parent) {
        return fail('invalid', `${describe(draft, before)} is not in the new parent, so nothing can go before it.`)
      }
    }

    const moved = inSceneOrder(draft, ids)
    const adopted = adopt(draft, moved, parent)
    if (!adopted.ok) return adopted
    if (before !== undefined) putBefore(draft, moved, parent, before)
    return { ...adopted, ids }
  })

/** For entities that are already in that parent. `before` may be one of them. */
export function putBefore(draft: Draft, ids: readonly EntityId[], parent: EntityId | null, before: EntityId | null) {
  const moved = new Set(ids)
  const siblings = draft.childrenOf(parent)
  const at = before === null ? siblings.length : siblings.indexOf(before)
  const stays = (id: EntityId) => !moved.has(id)
  const sequence = [...siblings.slice(0, at).filter(stays), ...ids, ...siblings.slice(at).filter(stays)]
  if (sequence.some((id, index) => id !== siblings[index])) draft.arrange(parent, sequence, moved)
}
