// A prefab's parts are a tree, are guarded by locks, and never hold the prefab itself.
import { type Change, definitionOf, type Failure, fail, LIMITS, type PrefabPart } from '@manyhands/protocol'
import { draftOf } from './draft.ts'
import { type Guard, lockedBy } from './lock-table.ts'
import { isRelink, linkOf } from './prefabs/links.ts'
import { isOfPart, partsOfPrefab, unfold, WithParts } from './prefabs/parts.ts'
import { changesParent, isAddition } from './step.ts'
import { describe, exists, lineage, parentOf } from './tree.ts'
import type { SceneView } from './walk.ts'

export function prefabViolations(scene: SceneView, changes: readonly Change[], guard: Guard): [Change, Failure][] {
  const clashes = changes.filter((change) =>
    isOfPart(change) ? exists(scene, change.id) : isAddition(change) && scene.value('prefabParts', change.id),
  )
  const taken = clashes.map((change): [Change, Failure] => [
    change,
    fail('invalid', `The id “${change.id}” is in use.`),
  ])
  if (!changes.some(isOfPart)) return taken

  const draft = draftOf(
    scene,
    changes.filter(({ map }) => map === 'prefabParts' || map === 'prefabs'),
  )
  const [before, after] = [new WithParts(scene), new WithParts(draft)]
  const nameOf = (prefab: string) => `“${draft.value('prefabs', prefab)?.name}”`

  function violationOf(change: Change): Failure | undefined {
    const { id } = change
    const [values, { prefab }] = [unfold([change]), (change.after ?? change.before) as PrefabPart]
    const holder = values.some(({ map }) => definitionOf(map).isLocked) && change.before && guard.blocker(id)
    if (holder) return lockedBy(scene, id, holder)

    const root = draft.value('prefabs', prefab)?.root
    const changed = (what: string) => fail('conflict', `Someone has changed the prefab ${nameOf(prefab)}: ${what}.`)
    if (root === undefined) return change.after ? fail('not-found', 'The scene no longer has that prefab.') : undefined
    if (!change.after) {
      const inside = draft
        .referrers({ to: 'prefabParts', id })
        .find((user) => isOfPart(user) && parentOf(after, user.id) === id)
      if (id === root) return fail('invalid', 'A prefab cannot lose its root.')
      return (
        inside && changed(`${describe(after, inside.id, 'a part')} is now inside ${describe(before, id, 'another')}`)
      )
    }
    if (values.some(changesParent)) {
      const line = lineage(after, id)
      if (line.length > LIMITS.depth) return fail('cycle', `${describe(after, id)} cannot go inside itself.`)
      if (line.at(-1) !== root) return changed(`the parent of ${describe(after, id, 'a part')} is gone`)
    }
    const inner = values.some(isRelink) && linkOf(after, id)?.prefab
    const through = inner && wayTo(draft, inner, prefab)
    if (!through) return undefined
    const why = through.map((each) => `${nameOf(each)}, which contains `).join('')
    return fail('cycle', `A prefab cannot contain itself: ${nameOf(prefab)} would contain ${why}${nameOf(prefab)}.`)
  }

  return taken.concat(
    changes.filter(isOfPart).flatMap((change): [Change, Failure][] => {
      const failure = violationOf(change)
      return failure ? [[change, failure]] : []
    }),
  )
}

/** The prefabs through which one contains another, without the last. */
function wayTo(scene: SceneView, from: string, to: string): string[] | undefined {
  const [view, ways] = [new WithParts(scene), new Map([[from, [] as string[]]])]
  for (const [prefab, way] of ways) {
    if (prefab === to) return way
    for (const part of partsOfPrefab(scene, prefab)) {
      const inner = linkOf(view, part)?.prefab
      if (inner && !ways.has(inner)) ways.set(inner, [...way, prefab])
    }
  }
  return undefined
}
