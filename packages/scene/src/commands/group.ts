import { transformPoint } from '@manyhands/gizmo-core/math'
import type { EntityId } from '@manyhands/protocol'
import { insert } from '../entity.ts'
import { type Command, unknownOption } from '../plan.ts'
import { type BoundsOptions, centreOf, Ruler, union } from '../space/bounds.ts'
import { adopt, flatParent, intoSpaceOf } from '../space/placing.ts'
import { lineage, parentOf, type Readable } from '../tree.ts'
import { inSceneOrder, parentsOf } from '../walk.ts'
import { numberingOf } from './copies.ts'
import { putBefore } from './reparent.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface GroupOptions extends BoundsOptions {
  /** By default Group, Group 2, and so on. */
  name?: string
}

/** Puts entities in a new group at the centre of their bounds, under their nearest common parent. Gives the group. */
export const group = (selection: Selection, options: GroupOptions = {}): Command =>
  onTopMost('Group', selection, (draft, ids) => {
    const unknown = unknownOption('group', options, ['name', 'boundsOf'])
    if (unknown) return unknown
    const parent = commonParent(draft, ids)
    const intoParent = intoSpaceOf(draft, parent)
    if (!intoParent) return flatParent()

    const ruler = new Ruler(draft, options)
    const position = transformPoint(intoParent, centreOf(union(ids.map((id) => ruler.around(id)))))
    const members = inSceneOrder(draft, ids)
    const name = options.name ?? numberingOf(draft, draft.childrenOf(parent)).claim('Group')
    const made = insert(draft, { name, content: { kind: 'group' }, parent, position })
    if (draft.failure) return draft.failure

    // It takes the place of its first member, or of the sibling that holds that.
    const place = lineage(draft, members[0] ?? made).find((id) => parentOf(draft, id) === parent)
    putBefore(draft, [made], parent, place ?? null)
    const adopted = adopt(draft, members, made)
    return adopted.ok ? { ...adopted, ids: [made] } : adopted
  })

function commonParent(scene: Readable, ids: readonly EntityId[]): EntityId | null {
  let shared: EntityId[] | undefined
  for (const parent of parentsOf(scene, ids)) {
    const above = new Set(parent === null ? [] : lineage(scene, parent))
    shared = shared?.filter((id) => above.has(id)) ?? [...above]
  }
  return shared?.[0] ?? null
}
