// What an edit leaves for the server to see to. Finding that takes as long as the edit is large, so the job that works
// out a large edit finds it too, and the rooms' thread never goes through its changes.
import { type Change, type EntityId, TITLE_KEY } from '@manyhands/protocol'
import {
  changesParent,
  findBehind,
  formerModels,
  instancesBehind,
  isAlive,
  isDeletion,
  isOutdated,
  lineage,
  parentIn,
  type Scene,
  type Sliced,
  unfold,
  WithParts,
} from '@manyhands/scene'

const ITEMS_PER_STEP = 1_000

/** Each is given the scene with the edit, and lists JSON values. */
const FINDERS = {
  /** The scene's new name. */
  titles: (scene: Scene, changes: readonly Change[]) =>
    changes.some(({ map }) => map === 'title') ? [scene.value('title', TITLE_KEY)] : [],

  /** A group that was ungrouped, or a part that its model no longer has, with the entities that stay in its place. */
  heirs(scene: Scene, changes: readonly Change[]) {
    const deleted = new Set(changes.filter(isDeletion).map(({ id }) => id))
    const heirs = new Map<EntityId, EntityId[]>()
    if (deleted.size === 0) return []
    for (const { id, before } of changes.filter(changesParent)) {
      const group = parentIn(before)
      if (!group || !deleted.has(group) || !isAlive(scene, id)) continue
      if (heirs.has(group)) heirs.get(group)?.push(id)
      else heirs.set(group, [id])
    }
    for (const id of deleted) {
      const holder = isOutdated(scene, id) && lineage(scene, id).find((each) => isAlive(scene, each))
      if (holder) heirs.set(id, [holder])
    }
    return [...heirs]
  },

  /** Those that may be behind their prefabs. */
  instances: (scene: Scene, changes: readonly Change[]) => [...instancesBehind(scene, changes)],

  /** The roots that may be behind their files, and the changes that must be written at once for them to follow. */
  models(scene: Scene, changes: readonly Change[]): (EntityId | Change)[] {
    const [view, unfolded] = [new WithParts(scene), unfold(changes)]
    const { roots, records } = findBehind(view, unfolded)
    return [...roots, ...formerModels(view, unfolded), ...records]
  },
}

type Topic = keyof typeof FINDERS
export type Aftermath = <Of extends Topic>(topic: Of) => ReturnType<(typeof FINDERS)[Of]>
/** Pieces of each topic's list, as JSON. */
export type PackedAftermath = [Topic, string][]

/** It looks at the scene when it is asked. */
export const aftermathOf = (scene: Scene, changes: readonly Change[]) =>
  ((topic) => FINDERS[topic](scene, changes)) as Aftermath

export function packAftermath(scene: Scene, changes: readonly Change[]): PackedAftermath {
  const pieces: PackedAftermath = []
  for (const topic of Object.keys(FINDERS) as Topic[]) {
    const items = FINDERS[topic](scene, changes)
    for (let at = 0; at < items.length; at += ITEMS_PER_STEP)
      pieces.push([topic, JSON.stringify(items.slice(at, at + ITEMS_PER_STEP))])
  }
  return pieces
}

export function* unpackAftermath(pieces: PackedAftermath): Sliced<Aftermath> {
  const lists: Partial<Record<Topic, unknown[]>> = {}
  for (const [topic, json] of pieces) {
    lists[topic] ??= []
    lists[topic].push(...JSON.parse(json))
    yield
  }
  return ((topic) => lists[topic] ?? []) as Aftermath
}
