import { type Change, MAP_NAMES } from '@manyhands/protocol'
import { exists, levelsOf, modelRootOf, parentIn, partsOf, placementsOf, type SceneView } from '@manyhands/scene'

/** All that counts as one thing to its users: an entity with what is inside it and its parts, a model, or the scene's name. */
export class Scope {
  readonly ids: Set<string>
  /** False if the scene has no such thing, nor has its trash. */
  readonly isKnown: boolean
  readonly #id: string
  /** For a model: its placements and their parts. */
  readonly #placed: ReadonlySet<string>
  readonly #roots: ReadonlySet<string>

  constructor(scene: SceneView, id: string) {
    const inside = exists(scene, id) ? levelsOf(scene, [id]).flat() : [id]
    const partsIn = (ids: string[]) =>
      ids.flatMap((each) => (modelRootOf(scene, each) === each ? partsOf(scene, each) : []))
    const roots = scene.value('assets', id) ? placementsOf(scene, id) : []
    this.#id = id
    this.ids = new Set([...inside, ...partsIn(inside)])
    this.isKnown = MAP_NAMES.some((map) => scene.value(map, id) !== undefined)
    this.#roots = new Set(roots)
    this.#placed = new Set(partsIn(roots))
  }

  /** Takes edits oldest first, and says of each of their changes whether it is in the scope. */
  covers(edit: readonly Change[]): (change: Change) => boolean {
    // What has been taken out since was inside it then.
    for (const { id, before } of edit) if (this.ids.has(parentIn(before) ?? '')) this.ids.add(id)
    const isReplacement = edit.some(({ map, id }) => map === 'assets' && id === this.#id)
    return ({ map, id }) =>
      this.ids.has(id) || (isReplacement && (this.#placed.has(id) || (map === 'sources' && this.#roots.has(id))))
  }
}
