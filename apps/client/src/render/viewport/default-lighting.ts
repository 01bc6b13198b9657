import { DirectionalLight, Group, HemisphereLight, Plane, Vector3 } from 'three'
import { renderOrigin } from '../render-origin.ts'

/** Off every diagonal, so that the three faces of a box that are in view each get their own tone. */
const TOWARDS_SUN = new Vector3(-0.42, 0.78, 0.5).normalize()
const TOWARDS_FILL = new Vector3(0.85, 0.25, -0.35)
const SHADOW_MAP_PX = 1536

/** The editor's own light, with shadows around wherever the camera is looking. */
export class DefaultLighting extends Group {
  readonly #sun = new DirectionalLight('#fff3e2')
  readonly #fill = new DirectionalLight('#c4d4ff')
  readonly #sky = new HemisphereLight('#dbe5ff', '#8a8078')
  #radius = 0
  #cutHeight: number | undefined
  readonly #worldCentre = new Vector3()

  constructor() {
    super()
    this.#fill.position.copy(TOWARDS_FILL)
    this.#sun.castShadow = true
    this.#sun.shadow.mapSize.setScalar(SHADOW_MAP_PX)
    this.#sun.shadow.radius = 2
    this.add(this.#sun, this.#sun.target, this.#fill, this.#sky)
    this.setDimmed(false)
  }

  /** Dimmed, it is just enough to work by, and the scene's own lights show for what they are. */
  setDimmed(isDimmed: boolean) {
    const share = isDimmed ? 0.12 : 1
    this.#sun.intensity = 2.2 * share
    this.#fill.intensity = 0.7 * share
    this.#sky.intensity = 1.55 * share
  }

  /** Says whether the shadows must be drawn again. They move in large steps, so that mostly they need not. */
  follow(target: Vector3, distance: number, cutHeight?: number): boolean {
    const radius = 2 ** Math.ceil(Math.log2(Math.max(distance * 0.9, 4)))
    const step = radius / 4
    const worldCentre = target.clone().divideScalar(step).round().multiplyScalar(step)
    const centre = worldCentre.clone().sub(renderOrigin)
    const sun = this.#sun
    const isInPlace = worldCentre.equals(this.#worldCentre) && centre.equals(sun.target.position)
    if (radius === this.#radius && cutHeight === this.#cutHeight && isInPlace) return false

    this.#radius = radius
    this.#cutHeight = cutHeight
    this.#worldCentre.copy(worldCentre)
    sun.target.position.copy(centre)
    sun.position.copy(centre).addScaledVector(TOWARDS_SUN, radius * 4)
    sun.shadow.normalBias = (radius / SHADOW_MAP_PX) * 4
    Object.assign(sun.shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius, far: radius * 8 })
    sun.shadow.camera.updateProjectionMatrix()
    this.updateMatrixWorld()
    if (cutHeight !== undefined) this.#castOnlyUnder(cutHeight - renderOrigin.y)
    return true
  }

  /** Clipping planes do not reach shadows, so the shadow camera's near plane is tilted to lie level at this height. */
  #castOnlyUnder(height: number) {
    const { shadow } = this.#sun
    shadow.updateMatrices(this.#sun)
    const { projectionMatrix, matrixWorldInverse, far } = shadow.camera
    const { normal, constant } = new Plane(new Vector3(0, -1, 0), height).applyMatrix4(matrixWorldInverse)
    const depthRow = [...normal, constant - far / 2].map((term) => (2 * term) / far)
    for (const [column, term] of depthRow.entries()) projectionMatrix.elements[4 * column + 2] = term
  }
}
