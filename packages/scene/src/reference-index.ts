import {
  definitionOf,
  MAP_NAMES,
  type MapName,
  type Reference,
  referencesOf,
  type Slot,
  SlotMap,
  type Value,
} from '@manyhands/protocol'
import type { SceneView } from './walk.ts'

const keyOf = ({ to, id }: Reference) => `${to}/${id}`

/** The document points from each value to what it uses. This points back. */
export class ReferenceIndex {
  readonly #scene: Pick<SceneView, 'value' | 'ids'>
  readonly #referrers = new Map<string, Set<Slot>>()
  readonly #filed = new SlotMap<{ slot: Slot; value: Value | undefined }>()

  constructor(scene: Pick<SceneView, 'value' | 'ids'>) {
    this.#scene = scene
    for (const map of MAP_NAMES) {
      if (definitionOf(map).remap) for (const id of scene.ids(map)) this.file({ map, id })
    }
  }

  referrers(reference: Reference): Slot[] {
    return [...(this.#referrers.get(keyOf(reference)) ?? [])]
  }

  /** Takes note that a value has changed. */
  file({ map, id }: Slot) {
    if (!definitionOf(map).remap) return
    const { slot, value: former } = this.#filed.get({ map, id }) ?? { slot: { map, id } }
    const value = this.#scene.value(map, id)
    const keys = referencesOf(map, value).map(keyOf)
    for (const key of referencesOf(map, former).map(keyOf))
      if (!keys.includes(key)) this.#referrers.get(key)?.delete(slot)
    for (const key of keys) this.#referrers.set(key, (this.#referrers.get(key) ?? new Set()).add(slot))
    if (keys.length > 0) this.#filed.set(slot, { slot, value })
    else this.#filed.delete(slot)
  }
}

/** The hashes of the stored files that some of a map's values refer to. */
export const filesIn = (map: MapName, values: readonly (Value | undefined)[]): string[] =>
  values.flatMap((value) => referencesOf(map, value)).flatMap(({ to, id }) => (to === 'file' ? id : []))

/** The hashes of the stored files that a scene needs, for its trash too. */
export const filesOf = (scene: Pick<SceneView, 'value' | 'ids'>) =>
  MAP_NAMES.filter((map) => definitionOf(map).remap).flatMap((map) =>
    filesIn(
      map,
      [...scene.ids(map)].map((id) => scene.value(map, id)),
    ),
  )
