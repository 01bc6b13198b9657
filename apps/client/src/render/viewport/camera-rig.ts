import type { Vec3 } from '@manyhands/gizmo-core'
import CameraControls from 'camera-controls'
import {
  Box3,
  MathUtils,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  Raycaster,
  Sphere,
  Spherical,
  Vector2,
  Vector3,
  Vector4,
} from 'three'
import { cutsFor, MAX_RATIO } from './render-camera.ts'

/** Where to look from. */
export interface Viewpoint {
  position: Vec3
  target: Vec3
  /** A camera entity's, in place of the editor's own. */
  lens?: Lens
}

export interface Lens {
  fovDeg: number
  near: number
  far: number
  /** It may be rolled, which the editor's own camera never is. */
  orientation: Quaternion
}

CameraControls.install({
  THREE: { Box3, Matrix4, Quaternion, Raycaster, Sphere, Spherical, Vector2, Vector3, Vector4 },
})

const FIELD_OF_VIEW_DEG = 45
const HALF_HEIGHT_PER_METRE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW_DEG / 2))
/** The near plane's usual place, in camera distances. */
const NEAR_SHARE = 0.01
/** It comes in for what is in front of that, but no nearer than this. */
const FOREGROUND_M = 0.1
const { NONE, ROTATE, TOUCH_ROTATE } = CameraControls.ACTION

type Motion = 'glide' | 'jump'

const glides = (motion: Motion) => motion === 'glide' && !matchMedia('(prefers-reduced-motion)').matches

/**
 * The controls always steer a perspective camera. The orthographic one is derived from it, showing the same
 * width at the target, so that the two never disagree and switching keeps the view.
 */
export class CameraRig {
  readonly controls: CameraControls
  readonly #perspective = new PerspectiveCamera(FIELD_OF_VIEW_DEG)
  readonly #orthographic = new OrthographicCamera()
  readonly #onChange: () => void
  readonly #steerListeners: (() => void)[] = []
  #isOrthographic = false
  #lens: Lens | undefined
  #scene = { nearest: Infinity, farthest: 0 }
  #depthCuts: number[] = []

  constructor(element: HTMLElement, onChange: () => void) {
    this.#onChange = onChange
    this.controls = new CameraControls(this.#perspective, element)
    this.controls.dollyToCursor = true
    this.controls.smoothTime = 0.12
    this.controls.draggingSmoothTime = 0.03
    this.controls.minDistance = 0.05
    this.controls.maxDistance = 1e6
    for (const event of ['control', 'transitionstart'] as const) this.controls.addEventListener(event, onChange)
    this.controls.addEventListener('control', () => this.controls.currentAction !== NONE && this.#steered())
    element.addEventListener('wheel', () => this.#steered(), { passive: true })
    this.jumpTo([7, 6, 10], [0, 0.5, 0])
  }

  get camera() {
    return this.#isOrthographic ? this.#orthographic : this.#perspective
  }

  /** The point that the camera orbits. */
  get target(): Vector3 {
    return this.controls.getTarget(new Vector3(), false)
  }

  get distance() {
    return this.controls.distance
  }

  /** The viewer's. The orthographic camera itself stands further back. */
  get position(): Vector3 {
    return this.#perspective.position.clone()
  }

  /** How many metres the view spans at the target, from bottom to top. */
  get heightAtTarget() {
    return 2 * this.distance * HALF_HEIGHT_PER_METRE
  }

  /** Where the view has to be cut into slices, so that its depth is exact enough. */
  get depthCuts(): readonly number[] {
    return this.#depthCuts
  }

  get isOrbiting() {
    return (this.controls.currentAction & (ROTATE | TOUCH_ROTATE)) !== 0
  }

  /** Calls the listener whenever the camera is moved, except by `moveTo`, which following uses. */
  onSteer(listener: () => void) {
    this.#steerListeners.push(listener)
  }

  /** Makes the depth range hold a scene. `measure` need not look for the nearest thing beyond `nearLimit`. */
  fitDepth(measure: (eye: Vector3, nearLimit: number) => { nearest: number; farthest: number }) {
    // A lens has its own range, and the scene matters only if that is too deep to draw in one go.
    if (this.#lens && !this.#isOrthographic && this.#lens.far <= this.#lens.near * MAX_RATIO) return
    // Twice the near plane's depth, since the corners of the view are further off than its middle.
    this.#scene = measure(this.position, 2 * this.distance * NEAR_SHARE)
    this.#project()
  }

  setAspect(aspect: number) {
    this.#perspective.aspect = aspect
    this.#settle()
  }

  setOrthographic(isOrthographic: boolean) {
    this.#isOrthographic = isOrthographic
    this.#settle()
  }

  jumpTo(position: Vec3, target: Vec3) {
    this.#steered()
    this.moveTo({ position, target }, 'jump')
  }

  moveTo({ position, target, lens }: Viewpoint, motion: Motion) {
    this.#lens = lens
    this.controls.setLookAt(...position, ...target, glides(motion))
    this.controls.normalizeRotations()
    this.#settle()
  }

  dropLens() {
    this.#lens = undefined
    this.#settle()
  }

  /** Fills the view with a sphere, keeping the direction of view. */
  frame(sphere: Sphere, motion: Motion) {
    this.#steered()
    this.controls.fitToSphere(sphere, glides(motion))
    this.#settle()
  }

  /** Swings round the target to look at it from a direction. */
  lookFromSide(side: Vector3) {
    this.#steered()
    const { theta, phi } = new Spherical().setFromVector3(side)
    this.controls.rotateTo(theta, phi, glides('glide'))
    this.controls.normalizeRotations()
    this.#settle()
  }

  moveBy(offset: Vector3) {
    this.jumpTo(this.position.add(offset).toArray(), this.target.add(offset).toArray())
  }

  /** Turns the head, where orbiting would move it. */
  lookAround(rightRad: number, downRad: number) {
    const { position } = this
    const direction = new Spherical().setFromVector3(this.target.sub(position))
    direction.theta -= rightRad
    direction.phi = MathUtils.clamp(direction.phi + downRad, 0.01, Math.PI - 0.01)
    this.jumpTo(position.toArray(), new Vector3().setFromSpherical(direction).add(position).toArray())
  }

  /** Says whether the camera moved. */
  advance(elapsedS: number): boolean {
    const hasMoved = this.controls.update(elapsedS)
    this.#project()
    return hasMoved
  }

  #steered() {
    for (const listener of this.#steerListeners) listener()
  }

  /** Makes a change show in the matrices at once, rather than at the next frame. */
  #settle() {
    // The controls divide by the time passed.
    this.advance(1e-6)
    this.#onChange()
  }

  /** The depth range follows the distance, so that a cup and a city both get enough precision, and holds the scene. */
  #project() {
    const { distance } = this
    const perspective = this.#perspective
    const lens = this.#lens
    perspective.fov = lens?.fovDeg ?? FIELD_OF_VIEW_DEG
    const { nearest, farthest } = this.#scene
    const usualNear = lens?.near ?? distance * NEAR_SHARE
    perspective.near = lens?.near ?? Math.min(usualNear, Math.max(nearest / 2, FOREGROUND_M))
    perspective.far = lens?.far ?? Math.max(2_000, distance * 200, farthest * 1.01)
    if (lens) perspective.quaternion.copy(lens.orientation)
    perspective.updateProjectionMatrix()
    perspective.updateMatrixWorld()

    const halfHeight = distance * HALF_HEIGHT_PER_METRE
    const halfWidth = halfHeight * perspective.aspect
    // It stands well back, because zooming in must not cut through what is in front of the target.
    const standOff = Math.max(200, distance * 10)
    const orthographic = this.#orthographic
    Object.assign(orthographic, { left: -halfWidth, right: halfWidth, top: halfHeight, bottom: -halfHeight })
    orthographic.far = standOff + Math.max(standOff * 3, farthest * 1.01)
    orthographic.position.copy(perspective.position)
    orthographic.quaternion.copy(perspective.quaternion)
    orthographic.translateZ(standOff)
    orthographic.updateProjectionMatrix()
    orthographic.updateMatrixWorld()

    // An orthographic camera's precision is even, so only what is very far off has to be kept from spreading it thin.
    if (this.#isOrthographic) this.#depthCuts = farthest > standOff * 40 ? [standOff * 4] : []
    else this.#depthCuts = cutsFor(perspective.near, usualNear, Math.min(farthest, perspective.far))
  }
}
