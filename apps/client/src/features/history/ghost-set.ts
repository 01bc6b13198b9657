import type { EntityId } from '@manyhands/protocol'
import { isAlive, lineage, type SceneView, topMost } from '@manyhands/scene'
import type { Comparison } from '@manyhands/scene/review'
import { BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { OverridePass } from '../../render/batching/override-pass.ts'
import type { Frame } from '../../render/viewport/viewport.ts'
import { type Difference, GHOST_COLORS, ghostMaterial } from './ghost-material.ts'
import { matrixIn } from './places.ts'
import { hasNoBody, StandIns } from './stand-ins.ts'

const TINT_OPACITY = 0.8
const OLD_POSE_OPACITY = 0.24

/** Draws one comparison: tints over what is there now, old poses, and a trail from each of those to the new one. */
export class GhostSet {
  readonly #editor: Editor
  readonly #old: StandIns
  /** For what is there now but has nothing on screen to tint: what is hidden, lights and cameras. */
  readonly #unseen: StandIns
  readonly #tints = passesOf(['added', 'moved', 'edited'], TINT_OPACITY)
  readonly #oldPoses = passesOf(['removed', 'moved'], OLD_POSE_OPACITY)
  readonly #trails = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ color: GHOST_COLORS.moved }))
  #isStale = true

  constructor(editor: Editor, then: SceneView) {
    this.#editor = editor
    this.#old = new StandIns(then, editor.models, this.invalidate)
    this.#unseen = new StandIns(editor.room.scene, editor.models, this.invalidate)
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
    this.#unseen.dispose()
    this.#editor.viewport.invalidate()
  }

  #regroup(comparison: Comparison) {
    const { room, world } = this.#editor
    // What is being dragged goes without its tint meanwhile, so that the drag's frames cost nothing here.
    const atRest = (ids: EntityId[]) => ids.filter((id) => isAlive(room.scene, id) && !room.holder(id))

    const isHidden = (id: EntityId) => lineage(room.scene, id).some((each) => room.scene.value('hidden', each))
    const isUnseen = (id: EntityId) => hasNoBody(room.scene.value('contents', id)) || isHidden(id)
    // Hiding a group or a model changes only its own flag, but takes all that is in it off the screen.
    const withHiddenInside = (ids: EntityId[]) => [...new Set([...ids, ...world.subtrees(ids.filter(isHidden))])]

    for (const [difference, pass] of this.#tints) {
      const ids = withHiddenInside(atRest(comparison[difference]))
      const seen = ids.filter((id) => !isUnseen(id)).map((id) => world.renderableOf(id))
      pass.show([...seen, ...this.#unseen.renderablesOf(ids.filter(isUnseen))])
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
  return differences.map(
    (difference) => [difference, new OverridePass(ghostMaterial(GHOST_COLORS[difference], opacity))] as const,
  )
}
