import type { Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, perAxis, subtract, times, transformPoint } from '@manyhands/gizmo-core/math'
import { type Change, type EntityId, fail, type Model, type Placement, type Result, UNITS } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { markOverrides } from '../instances/mark.ts'
import { boundsOfPrefab, defaultScaleOf, instantiate, strip } from '../instances/swap.ts'
import { isShape, sizeOf } from '../kinds/index.ts'
import { Follower } from '../models/follow.ts'
import { modelFromParts } from '../models/from-parts.ts'
import { assetOf, modelRootOf, versionOf } from '../models/versions.ts'
import { type Command, unknownOption } from '../plan.ts'
import { footOf } from '../space/resting.ts'
import { describe, isAlive, type Readable } from '../tree.ts'
import { prefabAt } from './in-prefab.ts'
import { noSuchPrefab } from './make-prefab.ts'
import { insertAsset } from './place-model.ts'
import { checkSelection, type Selection } from './selection.ts'

export interface SwapOptions {
  /** The models that are there now. With them, a part that someone has moved within its model stays as it was moved. */
  from?: readonly Model[]
}

/** The placement that an entity is, or is a part of. A solid shape stands for itself, as does a prefab's instance. */
export function swappableAt(scene: Readable, id: EntityId): EntityId | undefined {
  const content = scene.value('contents', id)
  const isSolid = content && isShape(content) && !scene.value('shapes', id)?.hole
  const root = isSolid || prefabAt(scene, id) ? id : modelRootOf(scene, id)
  return root !== undefined && isAlive(scene, root) ? root : undefined
}

/**
 * Puts a model, or a prefab by its id, in the place of some placed models, instances or shapes, and returns their
 * roots, whose ids, poses and data stay. Between models, parts are matched as in a replacement. Those that match
 * nothing are trashed, and listed in `trashed`.
 */
export const swap = (selection: Selection, model: Model | string, options: SwapOptions = {}): Command => ({
  label: 'Swap',
  apply(draft) {
    const checked = unknownOption('swap', options, ['from']) ?? checkSelection(draft, selection)
    if (!checked.ok) return checked
    const other = checked.ids.find((id) => !swappableAt(draft, id))
    if (other)
      return fail(
        'invalid',
        `${describe(draft, other)} is not a model, an instance or a solid shape, so it cannot be swapped.`,
      )

    const roots = [...new Set(checked.ids.flatMap((id) => swappableAt(draft, id) ?? []))]
    markOverrides(draft)
    if (typeof model === 'string') return swapForPrefab(draft, roots, model)
    const stripped = roots.flatMap((root) => {
      if (!isAlive(draft, root) || !prefabAt(draft, root)) return []
      const { trashed, was, scale } = strip(draft, root)
      rename(draft, root, was, model.name)
      reframe(draft, root, ORIGIN, over(EVEN, scale))
      return trashed
    })
    const { id: asset } = insertAsset(draft, model)
    draft.meshBounds.learn(model)
    const others = roots.filter((root) => assetOf(draft, root)?.asset !== asset)
    const { changes, trashed, ambiguous } = followAll(draft, others, model, options)
    for (const change of changes) draft.pencil(change)
    for (const root of others) adopt(draft, root, asset, model)
    return { ok: true, ids: roots, trashed: [...stripped, ...trashed], ambiguous }
  },
})

function swapForPrefab(draft: Draft, roots: EntityId[], id: string): Result {
  const prefab = draft.value('prefabs', id)
  if (!prefab) return noSuchPrefab(id)
  const [ownScale, base] = [defaultScaleOf(draft, id), footOf(boundsOfPrefab(draft, id), ORIGIN)]
  const trashed = roots.flatMap((root) => {
    if (!isAlive(draft, root) || prefabAt(draft, root)?.prefab === id) return []
    const offset = offsetToStand(draft, root, base)
    const { trashed, was, scale } = strip(draft, root)
    rename(draft, root, was, prefab.name)
    reframe(draft, root, offset, over(ownScale, scale))
    instantiate(draft, root, id, prefab.root)
    return trashed
  })
  return { ok: true, ids: roots.filter((root) => isAlive(draft, root)), trashed }
}

/** A name that someone gave it stays. */
function rename(draft: Draft, root: EntityId, was: string | undefined, is: string) {
  const name = draft.value('names', root) ?? ''
  if (was && [name, name.replace(/ \d+$/, '')].includes(was)) draft.set('names', root, is + name.slice(was.length))
}

function followAll(draft: Draft, roots: readonly EntityId[], model: Model, { from = [] }: SwapOptions) {
  const known = new Follower(draft, model, from)
  const followers = new Set([known])
  const changes = roots.flatMap((root): Change[] => {
    const isKnown = from.some(({ hash }) => hash === versionOf(draft, root))
    const follower = isKnown ? known : new Follower(draft, model, [modelFromParts(draft, root)])
    followers.add(follower)
    return follower.follow(root)
  })
  const listed = (list: 'trashed' | 'ambiguous') => [...followers].flatMap((follower) => follower[list])
  return { changes, trashed: listed('trashed'), ambiguous: listed('ambiguous') }
}

function adopt(draft: Draft, root: EntityId, asset: string, model: Model) {
  const was = assetOf(draft, root)
  rename(draft, root, was?.name, model.name)
  const factor = UNITS[model.unit ?? draft.value('assets', asset)?.unit ?? 'm'] / UNITS[was?.unit ?? 'm']
  reframe(draft, root, offsetToStand(draft, root, times(baseOf(model), factor)), times(EVEN, factor))
  draft.set('contents', root, { kind: 'model', asset })
  if (draft.value('shapes', root)) draft.set('shapes', root, {})
}

const ORIGIN: Vec3 = [0, 0, 0]
const EVEN: Vec3 = [1, 1, 1]
const over = (a: Vec3, b: Vec3) => perAxis((axis) => a[axis] / (b[axis] || 1))

/** A shape's origin is its middle, so what takes its place is stood where the shape stood. */
function offsetToStand(draft: Draft, root: EntityId, base: Vec3): Vec3 {
  if (!isShape(draft.value('contents', root)) || prefabAt(draft, root)) return ORIGIN
  return subtract([0, -sizeOf(draft.value('shapes', root))[1] / 2, 0], base)
}

const baseOf = ({ bounds }: Model) => (bounds ? footOf(bounds, ORIGIN) : ORIGIN)

/** Moves a root's origin within its own space, and changes its unit. What people put inside it stays as it is. */
function reframe(draft: Draft, root: EntityId, offset: Vec3, factors: Vec3) {
  if (factors.every((by) => by === 1) && !offset.some(Boolean)) return
  const change = (id: EntityId, move: (placement: Placement) => Vec3, by: Vec3) => {
    const placement = draft.value('placements', id)
    if (placement)
      draft.set('placements', id, {
        ...placement,
        position: move(placement),
        scale: perAxis((axis) => placement.scale[axis] * by[axis]),
      })
  }
  const holders = [root]
  for (const holder of holders) {
    const shift = holder === root ? offset : ORIGIN
    for (const id of draft.childrenOf(holder)) {
      if (modelRootOf(draft, id) === root) holders.push(id)
      else change(id, ({ position }) => over(subtract(position, shift), factors), over(EVEN, factors))
    }
  }
  change(root, (placement) => transformPoint(composeMatrix(placement), offset), factors)
}
