import type { Vec3 } from '@manyhands/gizmo-core'
import { composeMatrix, subtract, times, transformPoint } from '@manyhands/gizmo-core/math'
import { type Change, type EntityId, fail, type Model, type Placement, UNITS } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isShape, sizeOf } from '../kinds/index.ts'
import { Follower } from '../models/follow.ts'
import { modelFromParts } from '../models/from-parts.ts'
import { assetOf, modelRootOf, versionOf } from '../models/versions.ts'
import { type Command, unknownOption } from '../plan.ts'
import { footOf } from '../space/resting.ts'
import { describe, isAlive, type Readable } from '../tree.ts'
import { insertAsset } from './place-model.ts'
import { checkSelection, type Selection } from './selection.ts'

export interface SwapOptions {
  /** The models that are there now. With them, a part that someone has moved within its model stays as it was moved. */
  from?: readonly Model[]
}

/** The placement that an entity is, or is a part of. A solid shape stands for itself. */
export function swappableAt(scene: Readable, id: EntityId): EntityId | undefined {
  const content = scene.value('contents', id)
  const root = content && isShape(content) && !scene.value('shapes', id)?.hole ? id : modelRootOf(scene, id)
  return root !== undefined && isAlive(scene, root) ? root : undefined
}

/**
 * Puts another model in the place of some placed models or shapes, and returns their roots, whose ids, poses and data
 * stay. Parts are matched as in a replacement. Those that match nothing are trashed, and listed in `trashed`.
 */
export const swap = (selection: Selection, model: Model, options: SwapOptions = {}): Command => ({
  label: 'Swap',
  apply(draft) {
    const checked = unknownOption('swap', options, ['from']) ?? checkSelection(draft, selection)
    if (!checked.ok) return checked
    const other = checked.ids.find((id) => !swappableAt(draft, id))
    if (other)
      return fail('invalid', `${describe(draft, other)} is not a model or a solid shape, so it cannot be swapped.`)

    const roots = [...new Set(checked.ids.flatMap((id) => swappableAt(draft, id) ?? []))]
    const { id: asset } = insertAsset(draft, model)
    draft.meshBounds.learn(model)
    const others = roots.filter((root) => assetOf(draft, root)?.asset !== asset)
    const { changes, trashed, ambiguous } = followAll(draft, others, model, options)
    for (const change of changes) draft.pencil(change)
    for (const root of others) adopt(draft, root, asset, model)
    return { ok: true, ids: roots, trashed, ambiguous }
  },
})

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

/** The root keeps a name that someone gave it. */
function adopt(draft: Draft, root: EntityId, asset: string, model: Model) {
  const was = assetOf(draft, root)
  const name = draft.value('names', root) ?? ''
  if (was && [name, name.replace(/ \d+$/, '')].includes(was.name)) {
    draft.set('names', root, model.name + name.slice(was.name.length))
  }
  const factor = UNITS[model.unit ?? draft.value('assets', asset)?.unit ?? 'm'] / UNITS[was?.unit ?? 'm']
  // A shape's origin is its middle, so the model is stood where the shape stood.
  const offset = was
    ? ORIGIN
    : subtract([0, -sizeOf(draft.value('shapes', root))[1] / 2, 0], times(baseOf(model), factor))
  if (factor !== 1 || offset.some(Boolean)) reframe(draft, root, offset, factor)
  draft.set('contents', root, { kind: 'model', asset })
  if (draft.value('shapes', root)) draft.set('shapes', root, {})
}

const ORIGIN: Vec3 = [0, 0, 0]
const baseOf = ({ bounds }: Model) => (bounds ? footOf(bounds, ORIGIN) : ORIGIN)

/** Moves a root's origin within its own space, and changes its unit. What people put inside it stays as it is. */
function reframe(draft: Draft, root: EntityId, offset: Vec3, factor: number) {
  const change = (id: EntityId, move: (placement: Placement) => Vec3, by: number) => {
    const placement = draft.value('placements', id)
    if (placement)
      draft.set('placements', id, { ...placement, position: move(placement), scale: times(placement.scale, by) })
  }
  const holders = [root]
  for (const holder of holders) {
    const shift = holder === root ? offset : ORIGIN
    for (const id of draft.childrenOf(holder)) {
      if (modelRootOf(draft, id) === root) holders.push(id)
      else change(id, ({ position }) => times(subtract(position, shift), 1 / factor), 1 / factor)
    }
  }
  change(root, (placement) => transformPoint(composeMatrix(placement), offset), factor)
}
