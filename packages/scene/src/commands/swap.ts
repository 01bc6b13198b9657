import type { Vec3 } from '@manyhands/gizmo-core'
import { type Change, type EntityId, fail, type Model, UNITS } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { isShape } from '../kinds/index.ts'
import { Follower } from '../models/follow.ts'
import { modelFromParts } from '../models/from-parts.ts'
import { assetOf, modelRootOf, versionOf } from '../models/versions.ts'
import { type Command, unknownOption } from '../plan.ts'
import { describe, isAlive, type Readable } from '../tree.ts'
import { insertAsset } from './place-model.ts'
import { checkSelection, type Selection } from './selection.ts'

export interface SwapOptions {
  /** The models that are there now. With them, a part that someone has moved within its model stays as it was moved. */
  from?: readonly Model[]
}

/** The placement that an entity is, or is a part of. A shape stands for itself. */
export function swappableAt(scene: Readable, id: EntityId): EntityId | undefined {
  const content = scene.value('contents', id)
  const root = content && isShape(content) ? id : modelRootOf(scene, id)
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
    if (other) return fail('invalid', `${describe(draft, other)} is not a model or a shape, so it cannot be swapped.`)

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

/** The root keeps its size in metres, and a name that someone gave it. */
function adopt(draft: Draft, root: EntityId, asset: string, model: Model) {
  const [was, placement] = [assetOf(draft, root), draft.value('placements', root)]
  const factor = UNITS[model.unit ?? draft.value('assets', asset)?.unit ?? 'm'] / UNITS[was?.unit ?? 'm']
  if (placement)
    draft.set('placements', root, { ...placement, scale: placement.scale.map((by) => by * factor) as Vec3 })
  const name = draft.value('names', root) ?? ''
  if (was && [name, name.replace(/ \d+$/, '')].includes(was.name)) {
    draft.set('names', root, model.name + name.slice(was.name.length))
  }
  draft.set('contents', root, { kind: 'model', asset })
}
