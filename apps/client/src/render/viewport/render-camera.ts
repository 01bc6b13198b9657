import { type Camera, type Object3D, OrthographicCamera, PerspectiveCamera, type WebGLRenderer } from 'three'
import { renderOrigin } from '../render-origin.ts'

/** Up to this ratio of far to near, 24 bits of depth tell surfaces apart that are a pixel's width apart. */
export const MAX_RATIO = 20_000
/** Slices share those bits, so each spans less. */
const SLICE_RATIO = 5_000
/** Each slice begins a little early, so that no crack shows between two. */
const OVERLAP = 0.999

/**
 * The depths at which a perspective view is cut, nearest first. Mostly there are none.
 * `usualNear` is the near plane that suits the camera's target, and `farthest` is where the scene ends.
 */
export function cutsFor(near: number, usualNear: number, farthest: number): number[] {
  const cuts = near < usualNear / 4 ? [usualNear] : []
  for (let from = cuts[0] ?? near; farthest > from * MAX_RATIO; from *= SLICE_RATIO) cuts.push(from * SLICE_RATIO)
  return cuts
}

/**
 * The camera in render space. Where one depth buffer cannot span its view, as from a bolt to a hill, it draws the view in
 * slices, each into its own share of the buffer.
 *
 * A logarithmic depth would slow every pixel of every scene, and a reversed one gains nothing in the canvas's own buffer.
 */
export class RenderCamera {
  readonly #perspective = new PerspectiveCamera()
  readonly #orthographic = new OrthographicCamera()
  #camera: PerspectiveCamera | OrthographicCamera = this.#perspective
  #cuts: readonly number[] = []

  /** The whole view, which will do for what is drawn without a depth test. */
  get camera(): Camera {
    return this.#camera
  }

  follow(inWorld: PerspectiveCamera | OrthographicCamera, cuts: readonly number[]) {
    this.#camera =
      inWorld instanceof PerspectiveCamera ? this.#perspective.copy(inWorld) : this.#orthographic.copy(inWorld)
    this.#camera.position.sub(renderOrigin)
    this.#camera.updateMatrixWorld()
    this.#cuts = cuts
  }

  renderInDepth(renderer: WebGLRenderer, scene: Object3D) {
    const cuts = this.#cuts
    if (cuts.length === 0) return renderer.render(scene, this.#camera)
    const { near, far } = this.#camera
    const gl = renderer.getContext()
    // Shadows are drawn by the first call that needs them, and must have the whole range of their own buffer.
    if (renderer.shadowMap.needsUpdate) renderer.render(scene, this.#between(far * OVERLAP, far))
    for (let slice = cuts.length; slice >= 0; slice--) {
      const start = cuts[slice - 1]
      gl.depthRange(slice / (cuts.length + 1), (slice + 1) / (cuts.length + 1))
      renderer.render(scene, this.#between(start === undefined ? near : start * OVERLAP, cuts[slice] ?? far))
      // A scene with a background clears the canvas each time that it is drawn.
      renderer.autoClearColor = renderer.autoClearDepth = false
    }
    renderer.autoClearColor = renderer.autoClearDepth = true
    gl.depthRange(0, 1)
    this.#between(near, far)
  }

  #between(near: number, far: number) {
    Object.assign(this.#camera, { near, far }).updateProjectionMatrix()
    return this.#camera
  }
}
