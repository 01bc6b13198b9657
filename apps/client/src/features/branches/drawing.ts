import { BRANCH_SIDES, type BranchConflict, type BranchSide } from '@manyhands/protocol'
import { isAlive, type SceneView, subtrees, topMost } from '@manyhands/scene'
import { Box3, Sphere, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { OverridePass } from '../../render/batching/override-pass.ts'
import type { Frame } from '../../render/viewport/viewport.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import { ghostMaterial } from '../history/ghost-material.ts'
import { GhostSet } from '../history/ghost-set.ts'
import { matrixIn } from '../history/places.ts'
import { StandIns } from '../history/stand-ins.ts'
import { focusedConflict, reviewState, SIDE_COLORS } from './state.ts'

const VERSION_OPACITY = 0.5
/** Only the result has been measured, so each origin of another version is given this much room. */
const FRAMING = { margin: 1.2, roomM: 2 }

/** Draws the ghosts of what the merge changes or, while a conflict is open, both versions of what it is about. */
export function installDrawing(editor: Editor) {
  let drawn: { ghosts: GhostSet; versions: Version[] } | undefined
  editor.world.onChange(() => drawn?.ghosts.invalidate())

  reviewState.subscribe(({ shown }, before) => {
    if (shown?.versions !== before.shown?.versions) {
      for (const each of drawn ? [drawn.ghosts, ...drawn.versions] : []) each.dispose()
      drawn = shown && {
        ghosts: new GhostSet(editor, shown.before),
        versions: BRANCH_SIDES.map((side) => new Version(editor, shown.versions[side], side)),
      }
    }
    editor.viewport.invalidate()
  })

  editor.viewport.addLayer('tints', (frame) => {
    const [{ shown, showsGhosts }, conflict] = [reviewState.getState(), focusedConflict()]
    if (conflict) for (const version of drawn?.versions ?? []) version.draw(frame, conflict)
    else if (shown && showsGhosts) drawn?.ghosts.draw(frame, shown.comparison)
  })
}

/** One side's entities, where that side has them. */
class Version {
  readonly #standIns: StandIns
  readonly #pass: OverridePass
  #shownKey: string | undefined

  constructor({ models, viewport }: Editor, scene: SceneView, side: BranchSide) {
    this.#pass = new OverridePass(ghostMaterial(SIDE_COLORS[side], VERSION_OPACITY))
    this.#standIns = new StandIns(scene, models, () => {
      this.#shownKey = undefined
      viewport.invalidate()
    })
  }

  draw({ renderer, camera }: Frame, { key, ids }: BranchConflict) {
    const { scene } = this.#standIns
    if (key !== this.#shownKey) this.#pass.show(this.#standIns.renderablesOf(livingIn(scene, ids)))
    this.#shownKey = key
    renderer.render(this.#pass.scene, camera)
  }

  dispose() {
    this.#pass.dispose()
    this.#standIns.dispose()
  }
}

const livingIn = (scene: SceneView, ids: readonly string[]) =>
  subtrees(
    scene,
    topMost(
      scene,
      ids.filter((id) => isAlive(scene, id)),
    ),
  )

/** Around the origins of what a side has of some entities. It is empty if the side has deleted them. */
export const placeIn = (scene: SceneView, ids: readonly string[]) =>
  new Box3().setFromPoints(livingIn(scene, ids).map((id) => new Vector3().setFromMatrixPosition(matrixIn(scene, id))))

/** Frames entities wherever either side has them. */
export function frameVersions({ viewport, world }: Editor, ids: readonly string[]) {
  const versions = Object.values(reviewState.getState().shown?.versions ?? {})
  const bounds = versions.reduce((all, scene) => all.union(placeIn(scene, ids)), new Box3())
  if (bounds.isEmpty()) return
  const sphere = bounds.expandByScalar(FRAMING.roomM).union(worldBounds(world, ids)).getBoundingSphere(new Sphere())
  sphere.radius *= FRAMING.margin
  viewport.rig.frame(sphere, 'glide')
}
