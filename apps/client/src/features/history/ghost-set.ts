import type { EntityId } from '@manyhands/protocol'
import { isAlive, type Scene, topMost } from '@manyhands/scene'
import type { Comparison } from '@manyhands/scene/review'
import { BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { OverridePass } from '../../render/batching/override-pass.ts'
import type { Renderable } from '../../render/batching/renderable.ts'
import type { ModelLibrary } from '../../render/models/model-library.ts'
import type { Frame } from '../../render/viewport/viewport.ts'
import { Renderables } from '../../render/world/renderables.ts'
import { type Difference, GHOST_COLORS, ghostMaterial } from './ghost-material.ts'
import { matrixIn } from './places.ts'

const TINT_OPACITY = 0.8
const OLD_POSE_OPACITY = 0.24

/** Draws one comparison: tints over what is there now, old poses, and a trail from each of those to the new one. */
export class GhostSet {
  readonly #editor: Editor
  readonly #old: OldPoses
  readonly #tints = passesOf(['added', 'moved', 'edited'], TINT_OPACITY)
  readonly #oldPoses = passesOf(['removed', 'moved'], OLD_POSE_OPACITY)
  readonly #trails = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ color: GHOST_COLORS.moved }))
  #isStale = true

  constructor(editor: Editor, then: Scene) {
    this.#editor = editor
    this.#old = new OldPoses(then, editor.models, this.invalidate)
    this.#trails.material.toneMapped = false
  }

  readonly invalidate = () => {
    this.#isStale = true
    this.#editor.viewport.invalidate()
  }

  draw({ renderer, camera }: Frame, comparison: Comparison) {
    if (this.#isStale) this.#regroup(comparison)
    this.#isStale = false
    for (const [, { scene }] of [...this.#tints, ...this.#oldPoses]) renderer.render(scene, camera)
    renderer.render(this.#trails, camera)
  }

  dispose() {
    for (const [, pass] of [...this.#tints, ...this.#oldPoses]) pass.dispose()
    this.#trails.geometry.dispose()
    this.#trails.material.dispose()
    this.#old.dispose()
    this.#editor.viewport.invalidate()
  }

  #regroup(comparison: Comparison) {
    const { room, world } = this.#editor
    // What is being dragged goes without its tint meanwhile, so that the drag's frames cost nothing here.
    const atRest = (ids: EntityId[]) => ids.filter((id) => isAlive(room.scene, id) && !room.holder(id))

    for (const [difference, pass] of this.#tints) {
      pass.show(atRest(comparison[difference]).map((id) => world.renderableOf(id)))
    }
    for (const [difference, pass] of this.#oldPoses) pass.show(this.#old.renderablesOf(comparison[difference]))

    const ends = topMost(room.scene, atRest(comparison.moved)).flatMap((id) =>
      [this.#old.scene, room.scene].map((scene) => new Vector3().setFromMatrixPosition(matrixIn(scene, id))),
    )
    this.#trails.geometry.dispose()
    this.#trails.geometry = new BufferGeometry().setFromPoints(ends)
  }
}

function passesOf(differences: Difference[], opacity: number) {
  return differences.map((difference) => [difference, new OverridePass(ghostMaterial(difference, opacity))] as const)
}

/** Renderables for entities as they were in an earlier scene. Each is made when it is first asked for. */
class OldPoses {
  readonly scene: Scene
  readonly #renderables: Renderables
  readonly #made = new Map<EntityId, Renderable>()
  readonly #stale = new Set<EntityId>()

  constructor(scene: Scene, models: ModelLibrary, onStale: () => void) {
    this.scene = scene
    this.#renderables = new Renderables(scene, models)
    this.#renderables.onStale = (ids) => {
      for (const id of ids) this.#stale.add(id)
      onStale()
    }
  }

  renderablesOf(ids: readonly EntityId[]): Renderable[] {
    const renderables = ids.flatMap(
      (id) => (this.#stale.delete(id) ? undefined : this.#made.get(id)) ?? this.#make(id) ?? [],
    )
    this.#renderables.commit()
    return renderables
  }

  dispose() {
    for (const renderable of this.#made.values()) renderable.dispose()
  }

  #make(id: EntityId) {
    const content = this.scene.value('contents', id)
    if (!content) return undefined
    const renderable = this.#renderables.create(id, content, matrixIn(this.scene, id))
    renderable.onMove?.()
    // Dispose of the old one afterwards, or its model would be freed just as it is needed again.
    this.#made.get(id)?.dispose()
    this.#made.set(id, renderable)
    return renderable
  }
}
