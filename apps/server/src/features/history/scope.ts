import { type Change, MAP_NAMES } from '@manyhands/protocol'
import { modelRootOf, parentIn, partsOf, placementsOf, type SceneView, type Sliced } from '@manyhands/scene'

const ENTITIES_PER_STEP = 2_000

/** All that counts as one thing to its users: an entity with what is inside it and its parts, a model, or the scene's name. */
export class Scope {
  readonly ids: Set<string>
  /** False if the scene has no such thing, nor has its trash. */
  readonly isKnown: boolean
  readonly #id: string
  /** For a model: its placements and their parts. */
  readonly #placed: ReadonlySet<string>
  readonly #roots: ReadonlySet<string>

  static *of(scene: SceneView, id: string): Sliced<Scope> {
    const inside = new Set([id])
    const parts: string[][] = []
    let count = 0
    for (const each of inside) {
      for (const child of scene.allChildrenOf(each)) inside.add(child)
      if (modelRootOf(scene, each) === each) parts.push(partsOf(scene, each))
      if (++count % ENTITIES_PER_STEP === 0) yield
    }
    for (const part of parts.flat()) inside.add(part)
    return new Scope(scene, id, inside)
  }

  private constructor(scene: SceneView, id: string, ids: Set<string>) {
    const roots = scene.value('assets', id) ? placementsOf(scene, id) : []
    this.#id = id
    this.ids = ids
    this.isKnown = MAP_NAMES.some((map) => scene.value(map, id) !== undefined)
    this.#roots = new Set(roots)
    this.#placed = new Set(roots.flatMap((root) => partsOf(scene, root)))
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
