import type { Bounds } from '@manyhands/gizmo-core'
import { type EntityId, fail, type Result, randomId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { isHole } from '../holes.ts'
import { addToPrefab, applyFields } from '../instances/apply.ts'
import { followNow } from '../instances/follow.ts'
import { markOverrides } from '../instances/mark.ts'
import { defaultScaleOf } from '../instances/swap.ts'
import { takeOut } from '../instances/unlink.ts'
import { isShape } from '../kinds/index.ts'
import { hasCard } from '../library/cards.ts'
import { isPart } from '../models/versions.ts'
import { Numbering } from '../numbering.ts'
import { type Command, unknownOption } from '../plan.ts'
import { FOLLOWED_MAPS, isInside, linkOf } from '../prefabs/links.ts'
import { editWithParts } from '../prefabs/parts.ts'
import { type BoundsOptions, Ruler } from '../space/bounds.ts'
import { adopt } from '../space/placing.ts'
import { REST_POSE } from '../space/pose.ts'
import { describe, parentOf } from '../tree.ts'
import { inSceneOrder, levelsOf, subtrees } from '../walk.ts'
import { refusalToAdd } from './add.ts'
import { group } from './group.ts'
import { PLACE_OPTIONS, type PlaceOptions } from './place-model.ts'
import { onTopMost, type Selection } from './selection.ts'

export interface PrefabOptions extends BoundsOptions {
  /** By default the root's, with a number if another prefab has that. */
  name?: string
}

/**
 * Makes a prefab, whose first instance is what was selected. Gives that instance's root, and the prefab's id as `prefab`.
 * Several entities are grouped first, and so is one that already belongs to an instance.
 * A hole that cuts what is not selected is the root instead, since in a group it would cut only that group.
 */
export const makePrefab = (selection: Selection, options: PrefabOptions = {}): Command =>
  onTopMost('Make prefab', selection, (draft, ids) => {
    const unknown = unknownOption('makePrefab', options, ['name', 'boundsOf'])
    if (unknown) return unknown
    const holes = ids.filter((id) => cutsOnlyOthers(draft, id, ids))
    const closed = holes.find((id, at) => at > 0 || linkOf(draft, id))
    if (closed !== undefined) return wouldClose(draft, closed)
    const [top = ''] = [...holes, ...ids]
    const needsGroup = holes.length === 0 && (ids.length > 1 || linkOf(draft, top) || isPart(draft, top))
    const name = options.name ?? freeName(draft, (!needsGroup && draft.value('names', top)) || 'Prefab')
    const grouped = needsGroup ? group(ids, { ...options, name }).apply(draft) : gatherIn(draft, top, ids)
    if (!grouped.ok) return grouped

    const [[root = ''], prefab, part] = [grouped.ids, randomId(), randomId()]
    markOverrides(draft)
    const { scale = REST_POSE.scale } = draft.value('placements', root) ?? {}
    const values = { placements: { parent: null, ...REST_POSE, scale }, contents: { kind: 'group' } }
    draft.set('prefabs', prefab, { name, root: part, kept: true })
    draft.set('prefabParts', part, { prefab, values: { ...values, names: name } })
    return editWithParts(draft, (withParts) => {
      takeOut(withParts, membersOfOthers(withParts, root))
      withParts.set('prefabLinks', root, { prefab, part })
      addToPrefab(withParts, root, subtrees(withParts, withParts.childrenOf(root)))
      applyFields(withParts, root, FOLLOWED_MAPS)
      return { ...grouped, prefab }
    })
  })

/** It cuts its parent, or shapes of its group of which none is in the selection. */
function cutsOnlyOthers(draft: Draft, id: EntityId, selection: readonly EntityId[]) {
  const parent = parentOf(draft, id)
  if (parent === null || !isHole(draft, id) || draft.value('hidden', id)) return false
  if (draft.value('contents', parent)?.kind !== 'group') return isShape(draft.value('contents', parent))
  const ruler = new Ruler(draft, {})
  const hole = ruler.solidOf(id)
  const cut = ruler.shownIn(parent).filter((each) => {
    const solid = isShape(draft.value('contents', each)) && ruler.solidOf(each)
    return hole && solid && overlap(hole, solid)
  })
  return cut.length > 0 && !cut.some((shape) => selection.some((selected) => isInside(draft, shape, selected)))
}

/** By more than a touch, as of a doorway on a floor. */
const overlap = (a: Bounds, b: Bounds) =>
  ([0, 1, 2] as const).every((axis) => Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]) > 1e-6)

const wouldClose = (draft: Draft, hole: EntityId) =>
  fail(
    'invalid',
    `${describe(draft, hole)} would stop cutting the shape around it. Select that shape too, or only one hole that is in no prefab yet.`,
  )

function gatherIn(draft: Draft, root: EntityId, ids: readonly EntityId[]): Result {
  const others = ids.filter((id) => id !== root)
  const adopted = adopt(draft, inSceneOrder(draft, others), root)
  return adopted.ok ? { ...adopted, ids: [root] } : adopted
}

function freeName(draft: Draft, name: string) {
  const listed = draft.ids('prefabs').filter((id) => hasCard(draft, { map: 'prefabs', id }))
  return new Numbering(listed.map((id) => draft.value('prefabs', id)?.name ?? '')).claim(name)
}

/** Those inside an entity whose roots are outside it. */
const membersOfOthers = (draft: Draft, top: EntityId) =>
  levelsOf(draft, [top])
    .flat()
    .filter((id) => !isInside(draft, linkOf(draft, id)?.root ?? top, top))

export const noSuchPrefab = (id: string) => fail('not-found', `There is no prefab ${JSON.stringify(id)} in the scene.`)

/** Adds an instance, and gives its root. Its scale is by default the one that the first instance had when it was made. */
export const placePrefab = (id: string, options: PlaceOptions = {}): Command => ({
  label: 'Place prefab',
  apply(draft) {
    const refusal = unknownOption('placePrefab', options, PLACE_OPTIONS) ?? refusalToAdd(draft, options)
    if (refusal) return refusal
    const prefab = draft.value('prefabs', id)
    if (!prefab) return noSuchPrefab(id)
    const scale = options.scale ?? defaultScaleOf(draft, id)
    const entity = { ...options, scale, name: options.name ?? prefab.name, content: { kind: 'group' } as const }
    const root = insert(draft, { ...entity, prefab: id, prefabLink: { part: prefab.root } }, options.id)
    followNow(draft, [root])
    return { ok: true, ids: [root] }
  },
})
