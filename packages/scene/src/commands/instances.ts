// What can be done with an instance of a prefab.
import { type EntityId, fail, type Result } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { findSpared, rescue } from '../inside.ts'
import { applyOverrides } from '../instances/apply.ts'
import { followNow } from '../instances/follow.ts'
import { markOverrides } from '../instances/mark.ts'
import { type Override, overridesOf } from '../instances/overrides.ts'
import { unlink } from '../instances/unlink.ts'
import { partsOf, setVersion, versionOf } from '../models/versions.ts'
import { type Command, unknownOption } from '../plan.ts'
import { editLink, instanceRootOf, linkOf, membersOf } from '../prefabs/links.ts'
import { editWithParts } from '../prefabs/parts.ts'
import { describe, isAlive } from '../tree.ts'
import { subtrees } from '../walk.ts'
import { checkSelection, type Selection } from './selection.ts'

export interface OverrideOptions {
  /** Some of those that `scene.overrides(root)` lists. By default, all. */
  only?: readonly Override[]
}

const identityOf = (override: Override) =>
  override.kind === 'removed' ? override.part : `${override.id}/${override.kind === 'changed' ? override.field : ''}`

function onInstances(label: string, selection: Selection, apply: (draft: Draft, roots: EntityId[]) => Result): Command {
  return {
    label,
    apply(draft) {
      const checked = checkSelection(draft, selection)
      if (!checked.ok) return checked
      // An earlier command of the same step may have overridden something.
      markOverrides(draft)
      const other = checked.ids.find((id) => !linkOf(draft, id)?.prefab)
      if (other === undefined) return apply(draft, checked.ids)
      const root = instanceRootOf(draft, other)
      const hint = root === undefined ? '' : ` It is a member of ${describe(draft, root, 'one')}.`
      return fail('invalid', `${describe(draft, other)} is not the root of a prefab’s instance.${hint}`)
    },
  }
}

function chosenOf(draft: Draft, root: EntityId, { only }: OverrideOptions) {
  const chosen = only && new Set(only.map(identityOf))
  return overridesOf(draft, root).filter((override) => !chosen || chosen.has(identityOf(override)))
}

/** An instance's overrides become its prefab's, and every instance follows. */
export const applyToPrefab = (root: EntityId, options: OverrideOptions = {}): Command =>
  onInstances('Apply to prefab', root, (draft, ids) => {
    const unknown = unknownOption('applyToPrefab', options, ['only'])
    if (unknown) return unknown
    editWithParts(draft, (withParts) => applyOverrides(withParts, root, chosenOf(draft, root, options)))
    return { ok: true, ids }
  })

/** Instances give up their overrides. What was added to them is deleted, and what was deleted comes back. */
export const revertToPrefab = (selection: Selection, options: OverrideOptions = {}): Command =>
  onInstances('Revert to prefab', selection, (draft, ids) => {
    const unknown = unknownOption('revertToPrefab', options, ['only'])
    if (unknown) return unknown
    const additions = ids.flatMap((root) =>
      chosenOf(draft, root, options).flatMap((override) => giveUp(draft, root, override)),
    )
    followNow(draft, ids)
    for (const id of additions.filter((each) => isAlive(draft, each))) {
      const inside = new Set(subtrees(draft, [id]))
      const isMember = (each: EntityId) => !inside.has(instanceRootOf(draft, each) ?? id)
      const members = findSpared(draft, [id], isMember)
      draft.set('trashed', id, true)
      for (const member of members) rescue(draft, member)
    }
    return { ok: true, ids }
  })

/** Gives what is to be deleted for it. */
function giveUp(draft: Draft, root: EntityId, override: Override): EntityId[] {
  if (override.kind === 'added') return [override.id]
  if (override.kind === 'removed') {
    editWithParts(draft, (withParts) =>
      editLink(withParts, root, 'removed', { drop: subtrees(withParts, [override.part]) }),
    )
    return []
  }
  editLink(draft, override.id, 'overrides', { drop: [override.field] })
  const parts = override.field === 'contents' ? partsOf(draft, override.id).filter((id) => !linkOf(draft, id)) : []
  for (const id of parts) setVersion(draft, id, versionOf(draft, id))
  return parts
}

/** Instances become plain entities, as they are. An instance of another prefab inside one stays an instance. */
export const unpack = (selection: Selection): Command =>
  onInstances('Unpack', selection, (draft, ids) => {
    followNow(draft, ids)
    const members = ids.flatMap((root) => [...membersOf(draft, root).values()])
    editWithParts(draft, (withParts) => unlink(withParts, members))
    return { ok: true, ids }
  })
