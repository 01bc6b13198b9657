import type { EntityId } from '@manyhands/protocol'
import { isAlive, type SceneView, worldMatrix } from '@manyhands/scene'
import { Box3, Matrix4, Quaternion, type Ray, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { pinsHolding } from '../../kernel/pins.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { raycast } from '../../render/world/raycast.ts'
import type { Fit } from './fit.ts'
import type { Kit } from './kit.ts'

/** A piece that is in the scene already. */
export interface Neighbour {
  root: EntityId
  item: Placeable
  fit: Fit
  origin: Vector3
  /** Its place and turn in the world, without its scale. */
  matrix: Matrix4
  /** Undefined unless it is square to the grid. */
  turns: number | undefined
}

/** The placed pieces as they stand without my preview, which may hide some and add others. Good until the next edit. */
export class Neighbours {
  /** What my preview takes away, and what it adds. */
  previewed: { removed: readonly EntityId[]; laid: readonly EntityId[] } = { removed: [], laid: [] }
  readonly #editor: Editor
  readonly #kit: Kit
  readonly #onMiss: (item: Placeable) => void
  /** By the id of any of its entities. */
  readonly #known = new Map<EntityId, Neighbour | undefined>()
  #scene: SceneView | undefined

  /** `onMiss` hears of a piece that is left out because it has not loaded. */
  constructor(editor: Editor, kit: Kit, onMiss: (item: Placeable) => void) {
    this.#editor = editor
    this.#kit = kit
    this.#onMiss = onMiss
  }

  forget() {
    this.#known.clear()
    this.#scene = undefined
  }

  /** At least all those in sight whose boxes pass a test. */
  search(passes: (box: Box3) => boolean): Neighbour[] {
    const own = this.#own()
    const ids = [...this.#editor.world.search(passes)].flatMap(([id]) => (own.has(id) ? [] : id))
    return [...new Set([...ids, ...this.previewed.removed].flatMap((id) => this.of(id) ?? []))]
  }

  /** The first surface along a ray, past whatever `isPassed`. */
  surface(ray: Ray, isPassed?: (neighbour: Neighbour) => boolean) {
    const passed = this.#own()
    for (;;) {
      const hit = raycast(this.#editor.world, ray, passed)
      const neighbour = hit && this.of(hit.id)
      if (!hit || !neighbour || !isPassed?.(neighbour)) return hit && { ...hit, neighbour }
      passed.add(hit.id)
    }
  }

  /** The first whose bounds a ray meets, so that a doorway is hit through its opening too. */
  firstAlong(ray: Ray, isWanted: (neighbour: Neighbour) => boolean) {
    const { cutHeight = Infinity } = this.#editor.world.sight
    const hits = this.search((box) => ray.intersectsBox(box))
      .filter(isWanted)
      .flatMap((neighbour) => {
        const { matrix, fit, origin } = neighbour
        const box = new Box3(new Vector3(...fit.bounds.min), new Vector3(...fit.bounds.max))
        box.max.y = Math.min(box.max.y, cutHeight - origin.y)
        const local = ray.clone().applyMatrix4(matrix.clone().invert())
        const point = local.intersectBox(box, new Vector3())?.applyMatrix4(matrix)
        return point ? { neighbour, point, distance: point.distanceTo(ray.origin) } : []
      })
    return hits.sort((a, b) => a.distance - b.distance)[0]
  }

  /** False for what is pinned, or is being dragged by someone. */
  mayRemove({ root }: Neighbour) {
    return !this.#editor.room.blocker(root) && pinsHolding(this.#editor, [root]).length === 0
  }

  of(id: EntityId): Neighbour | undefined {
    if (this.#known.has(id)) return this.#known.get(id)
    this.#scene ??= this.#editor.room.scene.withoutPreviews
    const placed = isAlive(this.#scene, id) ? this.#editor.placeables.at(id, this.#scene) : undefined
    const fit = placed && this.#kit.get(placed.item)?.fit
    if (placed && !fit) return void this.#onMiss(placed.item)
    const neighbour =
      placed && fit && (this.#known.get(placed.root) ?? { ...placed, fit, ...standing(this.#scene, placed.root) })
    this.#known.set(id, neighbour).set(placed?.root ?? id, neighbour)
    return neighbour
  }

  #own() {
    return this.#editor.world.subtrees(this.previewed.laid)
  }
}

function standing(scene: SceneView, root: EntityId) {
  const [origin, rotation] = [new Vector3(), new Quaternion()]
  new Matrix4().fromArray(worldMatrix(scene, root)).decompose(origin, rotation, new Vector3())
  const matrix = new Matrix4().makeRotationFromQuaternion(rotation).setPosition(origin)
  const quarters = (4 * Math.atan2(rotation.y, rotation.w)) / Math.PI
  const isSquare = Math.hypot(rotation.x, rotation.z, quarters - Math.round(quarters)) < 0.01
  return { origin, matrix, turns: isSquare ? (Math.round(quarters) + 8) % 4 : undefined }
}
