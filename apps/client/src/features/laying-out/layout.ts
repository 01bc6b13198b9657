import type { Pose } from '@manyhands/gizmo-core'
import type { EntityId, Result } from '@manyhands/protocol'
import {
  type Command,
  cameWith,
  duplicate,
  inTurn,
  isAlive,
  numberingOf,
  remove,
  reparent,
  type SceneView,
} from '@manyhands/scene'
import type { KitPiece } from './kit.ts'

export interface Laying {
  id: EntityId
  piece: KitPiece
  /** In the world. */
  pose: Partial<Pose>
  /** The piece whose place it takes, in the tree too. */
  replaces?: EntityId | undefined
}

/** All that one gesture does. */
export interface Layout {
  label: string
  laid: readonly Laying[]
  removed: readonly EntityId[]
}

/** Gives the new roots. They go into `parent`, unless they replace something. */
export const applyLayout = ({ label, laid, removed }: Layout, parent: EntityId | null, isPreview = false): Command => ({
  label,
  apply(draft): Result {
    const parentOf = ({ replaces }: Laying) =>
      replaces ? (draft.value('placements', replaces)?.parent ?? null) : parent
    const families = new Map(laid.map((laying) => [parentOf(laying), [] as Laying[]]))
    for (const laying of laid) families.get(parentOf(laying))?.push(laying)

    const commands = [...families].flatMap(([parent, family]) => {
      const numbering = numberingOf(draft, draft.childrenOf(parent))
      const places = family.map(({ id, piece, pose }) =>
        piece.place({ ...pose, id, name: numbering.claim(piece.item.name) }),
      )
      const ids = family.map(({ id }) => id)
      return parent === null ? places : [...places, reparent(ids, parent)]
    })
    for (const { id, replaces } of laid) {
      const guests = replaces ? guestsOf(draft, replaces) : []
      if (guests.length > 0) commands.push(isPreview ? copiedInto(guests, id) : reparent(guests, id))
    }
    const done = inTurn(label, [...commands, ...removed.filter((id) => isAlive(draft, id)).map(remove)]).apply(draft)
    return done.ok ? { ...done, ids: laid.map(({ id }) => id) } : done
  },
})

/** It looks like a reparent, which a preview cannot show. */
const copiedInto = (ids: readonly EntityId[], parent: EntityId): Command => ({
  label: 'Duplicate',
  apply(draft) {
    const copies = duplicate(ids).apply(draft)
    return copies.ok ? reparent(copies.ids, parent).apply(draft) : copies
  },
})

/** What people have put inside a placed model or an instance, such as a torch on a wall. */
function guestsOf(scene: SceneView, root: EntityId, id = root): EntityId[] {
  return scene.childrenOf(id).flatMap((child) => (cameWith(scene, root, child) ? guestsOf(scene, root, child) : child))
}
