import type { EntityId } from '@manyhands/protocol'
import { isAlive, type Scene, topMost } from '@manyhands/scene'
import type { Comparison } from '@manyhands/scene/review'
import { BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three'
import { Silhouettes } from '../../crowd/silhouettes.ts'
import type { Editor } from '../../editor/editor.ts'
import type { Frame } from '../../viewport/viewport.ts'
import { matrixIn } from '../places.ts'
import { OldPoses } from './old-poses.ts'
import { type Difference, GHOST_COLORS, ghostMaterial } from './palette.ts'

const TINT_OPACITY = 0.8
const OLD_POSE_OPACITY = 0.24

/** Draws one comparison: tints over what is there now, old poses, and a trail from each of those to the new one. */
export class GhostSet {
  readonly #editor: Editor
  readonly #old: OldPoses
  readonly #tints = crowdsOf(['added', 'moved', 'edited'], TINT_OPACITY)
  readonly #oldPoses = crowdsOf(['removed', 'moved'], OLD_POSE_OPACITY)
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
    for (const [, crowd] of [...this.#tints, ...this.#oldPoses]) crowd.dispose()
    this.#trails.geometry.dispose()
    this.#trails.material.dispose()
    this.#old.dispose()
    this.#editor.viewport.invalidate()
  }

  #regroup(comparison: Comparison) {
    const { room, world } = this.#editor
    // What is being dragged goes without its tint meanwhile, so that the drag's frames cost nothing here.
    const atRest = (ids: EntityId[]) => ids.filter((id) => isAlive(room.scene, id) && !room.holder(id))

    for (const [difference, crowd] of this.#tints) {
      crowd.show(atRest(comparison[difference]).map((id) => world.lookOf(id)))
    }
    for (const [difference, crowd] of this.#oldPoses) crowd.show(this.#old.looksOf(comparison[difference]))

    const ends = topMost(room.scene, atRest(comparison.moved)).flatMap((id) =>
      [this.#old.scene, room.scene].map((scene) => new Vector3().setFromMatrixPosition(matrixIn(scene, id))),
    )
    this.#trails.geometry.dispose()
    this.#trails.geometry = new BufferGeometry().setFromPoints(ends)
  }
}

function crowdsOf(differences: Difference[], opacity: number) {
  return differences.map((difference) => [difference, new Silhouettes(ghostMaterial(difference, opacity))] as const)
}
