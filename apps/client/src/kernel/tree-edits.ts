// What the editor adds to the commands that change the tree. A script's commands heed no pins, and number nothing.
import { type Change, type EntityId, type Failure, fail, type Success } from '@manyhands/protocol'
import {
  applyScale,
  type Command,
  changesParent,
  describe,
  draftOf,
  inTurn,
  lineage,
  numberingOf,
  parentIn,
  reparent,
  type SceneView,
  scaleToSize,
  shapeOf,
  stretchersOf,
  subtrees,
  update,
} from '@manyhands/scene'

const parentOf = (scene: SceneView, id: EntityId) => scene.value('placements', id)?.parent ?? null

const pinsAround = (scene: SceneView, parent: EntityId | null) =>
  parent === null ? [] : lineage(scene, parent).filter((id) => scene.value('pinned', id))

/** The parent itself or, if a pin would hold what is put there, the nearest ancestor where none would. */
export function freeParent(scene: SceneView, parent: EntityId | null) {
  const outermost = pinsAround(scene, parent).at(-1)
  return outermost === undefined ? parent : parentOf(scene, outermost)
}

/** For a command that makes copies. No pin holds them, around them or inside them. */
export const freed = (command: Command): Command => ({
  label: command.label,
  apply(draft) {
    const made = command.apply(draft)
    if (!made.ok) return made
    const pinned = subtrees(draft, made.ids).filter((id) => draft.value('pinned', id))
    const byRefuge = new Map<EntityId | null, EntityId[]>()
    for (const id of made.ids) {
      const parent = parentOf(draft, id)
      const refuge = freeParent(draft, parent)
      if (refuge === parent) continue
      if (byRefuge.has(refuge)) byRefuge.get(refuge)?.push(id)
      else byRefuge.set(refuge, [id])
    }
    const rest = inTurn(command.label, [
      ...pinned.map((id) => update(id, { pinned: false })),
      ...[...byRefuge].map(([refuge, ids]) => reparent(ids, refuge)),
    ]).apply(draft)
    return rest.ok ? { ...made, reshaped: [...(made.reshaped ?? []), ...(rest.reshaped ?? [])] } : rest
  },
})

/** For a command that adds entities to the top of the scene. Each gets the next name of its series: Crate, Crate 2. */
export const numbered = (command: Command): Command => ({
  label: command.label,
  apply(draft) {
    const numbering = numberingOf(draft, draft.childrenOf(null))
    const made = command.apply(draft)
    for (const id of made.ok ? made.ids : []) draft.set('names', id, numbering.claim(draft.value('names', id) ?? ''))
    return made
  },
})

/** What a command would change the shape of, and the unevenly scaled entities that are the cause. */
export interface Reshaping {
  /** As they are named in a message. */
  subjects: string[]
  stretchers: EntityId[]
}

/** Why a pin forbids what a command has drafted: it takes something out of a pinned entity, or reshapes what is pinned. */
export function pinInTheWay(
  before: SceneView,
  after: SceneView,
  changes: readonly Change[],
  { reshaped = [] }: Success,
) {
  for (const { id } of changes.filter(changesParent)) {
    const stillAround = lineage(after, id)
    const left = pinsAround(before, parentOf(before, id)).find((pin) => !stillAround.includes(pin))
    if (left !== undefined) return pinned(before, left, 'so what is inside it stays there')
  }
  for (const id of reshaped) {
    const [around] = pinsAround(before, parentOf(before, id))
    const pin = around ?? subtrees(before, [id]).find((each) => before.value('pinned', each))
    if (pin !== undefined) return pinned(before, pin, 'and this would change its shape')
  }
  return undefined
}

const pinned = (scene: SceneView, id: EntityId, consequence: string): Failure =>
  fail('locked', `${describe(scene, id)} is pinned in place, ${consequence}.`)

export function reshapingOf(after: SceneView, changes: readonly Change[], { reshaped = [] }: Success) {
  if (reshaped.length === 0) return undefined
  const ids = new Set(reshaped)
  const moves = changes.filter(({ map, id }) => map === 'placements' && ids.has(id))
  const parents = new Set(moves.flatMap(({ before, after }) => [parentIn(after) ?? null, parentIn(before) ?? null]))
  return {
    subjects: reshaped.map((id) => describe(after, id)),
    stretchers: [...new Set([...parents].flatMap((parent) => stretchersOf(after, parent)))],
  } satisfies Reshaping
}

/** Takes the scale out of unevenly scaled parents, and moves nothing. It fails for any but groups and shapes. */
export const unstretch = (scene: SceneView, stretchers: readonly EntityId[]) =>
  inTurn(
    'Apply scale',
    stretchers.map((id) => (shapeOf(scene, id) ? scaleToSize(id) : applyScale(id))),
  )

/** The command after the stretchers have been unstretched, if that spares everything its shape. */
export function withScaleApplied(scene: SceneView, command: Command, stretchers: readonly EntityId[]) {
  const evened: Command = {
    label: command.label,
    apply(draft) {
      const applied = unstretch(scene, stretchers).apply(draft)
      if (!applied.ok) return applied
      const result = command.apply(draft)
      return result.ok ? { ...result, reshaped: [...(applied.reshaped ?? []), ...(result.reshaped ?? [])] } : result
    },
  }
  const tried = evened.apply(draftOf(scene, []))
  return tried.ok && !tried.reshaped?.length ? evened : undefined
}
