import { BackSide, MeshBasicMaterial, type Object3D, Plane, type Scene, Vector3 } from 'three'
import { renderOrigin } from '../../render/render-origin.ts'
import { ignoreInstanceColors } from '../../render/three-internals/shader-patches.ts'
import type { Frame } from '../../render/viewport/viewport.ts'

const DOWN = new Vector3(0, -1, 0)

/** A cut wall is open at the top. Painting its inside makes it read as solid, as on a plan. */
const INSIDE = Object.assign(
  new MeshBasicMaterial({ color: '#14161b', side: BackSide, polygonOffset: true, polygonOffsetUnits: -4 }),
  { onBeforeCompile: ignoreInstanceColors },
)

/** Draws the part of the scene that is under a height. */
export function drawCutAway({ renderer, renderInDepth }: Frame, scene: Scene, ground: Object3D, height: number) {
  renderer.clippingPlanes = [new Plane(DOWN, height - renderOrigin.y)]
  renderInDepth(scene)

  const { background } = scene
  // A scene with a background clears the canvas.
  Object.assign(scene, { background: null, overrideMaterial: INSIDE })
  ground.visible = false
  renderInDepth(scene)
  ground.visible = true
  Object.assign(scene, { background, overrideMaterial: null })
  renderer.clippingPlanes = []
}
