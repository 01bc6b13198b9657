// Pieces that stand in the same place, as after a duplicate that was never moved.
import type { Mat4 } from '@manyhands/gizmo-core'
import { type EntityId, listOf } from '@manyhands/protocol'
import { entitySlot, typesAt } from '../components/read.ts'
import { triggerOf } from '../components/roles.ts'
import { isShape } from '../kinds/index.ts'
import { assetOf, isPart } from '../models/versions.ts'
import type { Sliced } from '../sliced.ts'
import { worldMatrices } from '../space/world-matrices.ts'
import { parentOf } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { crowdedAmong } from './crowded.ts'
import { type Problem, problem } from './problem.ts'

/** `ids` has each entity before those inside it. A group that is doubled whole is one problem. */
export function* doubledAmong(scene: SceneView, ids: readonly EntityId[]): Sliced<Problem[]> {
  const worldOf = worldMatrices(scene)
  const numbers = new Map<string, number>()
  /** Two entities have the same number if they look the same and are in the same place. */
  const likeness = new Map<EntityId, number>()
  for (const [at, id] of ids.toReversed().entries()) {
    if (at % 256 === 255) yield
    const isGroup = scene.value('contents', id)?.kind === 'group'
    // A wall with a torch on it still doubles a bare one.
    const members = scene.childrenOf(id).filter((child) => isGroup || isPart(scene, child))
    const inside = members.flatMap((child) => likeness.get(child) ?? []).sort()
    const own = isGroup && inside.length > 0 ? 'group' : lookOf(scene, id, worldOf(id))
    if (own === undefined) continue
    const key = `${own} ${inside}`
    if (!numbers.has(key)) numbers.set(key, numbers.size)
    likeness.set(id, numbers.get(key) as number)
  }

  const alike = new Map<number, EntityId[]>()
  /** Those that are a second or later of their likeness, and their members. */
  const spare = new Set<EntityId | null>()
  for (const id of ids) {
    const [number, parent] = [likeness.get(id), parentOf(scene, id)]
    const isMember = parent !== null && (isPart(scene, id) || scene.value('contents', parent)?.kind === 'group')
    if (isMember && spare.has(parent)) spare.add(id)
    else if (number === undefined) continue
    else if (alike.get(number)?.push(id)) spare.add(id)
    else alike.set(number, [id])
  }
  const exact = [...alike.values()]
    .filter((same) => same.length > 1)
    .map((same) => {
      const names = listOf(same.map((id) => scene.value('names', id) ?? ''))
      const message = `${same.length} of the same piece stand in one place: ${names}.`
      return problem('doubled', same.toSorted(), same, message)
    })
  return [...exact, ...(yield* crowdedAmong(scene, ids, spare))]
}

/** Undefined for an empty group that means nothing to a game, such as a path's point. Colour makes no difference. */
function lookOf(scene: SceneView, id: EntityId, world: Mat4): string | undefined {
  const content = scene.value('contents', id)
  const place = world.map((each) => Math.round(each * 1000)).join()
  const types = () => typesAt(scene, entitySlot(id))
  switch (content?.kind) {
    case 'group':
      return types().length > 0 && !types().includes('path') ? `marker ${types()} ${place}` : undefined
    case 'model':
      return `model ${assetOf(scene, id)?.hash} ${place}`
    case 'part':
      return `part ${assetOf(scene, id)?.hash} ${JSON.stringify(content.path)} ${place}`
    case 'light':
      return `light ${content.type} ${place}`
  }
  const { hole, size = [1, 1, 1], outline } = scene.value('shapes', id) ?? {}
  // A doorway through two layers of wall is two holes in one place.
  if (!isShape(content) || hole) return undefined
  // Two triggers may well share a volume, if they do different things.
  const trigger = triggerOf(scene, id)
  return `${content.kind} ${size} ${outline} ${trigger && typesAt(scene, entitySlot(trigger))} ${place}`
}
