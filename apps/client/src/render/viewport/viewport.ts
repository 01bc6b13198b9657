import { type Pixel, type Ray, screenToRay, type View } from '@manyhands/gizmo-core'
import { type Camera, NeutralToneMapping, type Object3D, OrthographicCamera, WebGLRenderer } from 'three'
import { instanceTable } from '../batching/instance-table.ts'
import { keepOriginNear } from '../render-origin.ts'
import { CameraRig } from './camera-rig.ts'
import { RenderCamera } from './render-camera.ts'
import './viewport.css'

export interface Frame {
  renderer: WebGLRenderer
  /** In render space, as all that is drawn must be. */
  camera: Camera
  /** In world space. */
  view: View
  /** Draws what is tested against the depth of the scene, which `renderer.render` may get wrong. */
  renderInDepth(scene: Object3D): void
}

type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>

/** The stages of a frame, in the order in which they run. Layers of one stage must not depend on each other. */
const DRAW_ORDER = [
  'lighting',
  'world',
  /** The canvas holds the scene alone, with none of the editor's marks. */
  'capture',
  'tints',
  'outlines',
  'handles',
  /** For what follows each frame without drawing in it. */
  'afterwards',
] as const

type Stage = (typeof DRAW_ORDER)[number]

const USUAL_FRAME_S = 1 / 60

/** The canvas and its camera. It draws its layers in order, and only when something has asked it to. */
export class Viewport {
  readonly element = document.createElement('div')
  readonly rig: CameraRig
  /** Settles once the viewport is in the page and has a size. */
  readonly mounted: Promise<void>
  readonly #renderer: WebGLRenderer
  readonly #layers: { stage: Stage; draw(frame: Frame): void }[] = []
  readonly #preparations: (() => void)[] = []
  readonly #renderCamera = new RenderCamera()
  readonly #overlays = new Set<(view: View) => void>()
  #size = { width: 1, height: 1 }
  /** Measuring makes the browser lay the page out, so it is not done for each move while a button is down. */
  #placeWhilePressed: DOMRect | undefined
  #isFrameRequested = false
  #isOverlayRequested = false
  /** Set only while one frame follows on from another. */
  #previousFrameMs: number | undefined

  constructor(renderer: WebGLRenderer) {
    const canvas = renderer.domElement
    this.#renderer = renderer
    this.rig = new CameraRig(canvas, this.invalidate)

    canvas.tabIndex = 0
    canvas.ariaLabel = '3D viewport'
    canvas.addEventListener('webglcontextrestored', () => this.invalidateShadows())
    this.element.className = 'viewport'
    this.element.append(canvas)
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) addEventListener(type, this.#onButton, true)
    this.mounted = new Promise((resolve) => {
      new ResizeObserver(() => {
        this.#resize()
        // The observer also reports before the element is in the page.
        if (this.element.isConnected) resolve()
      }).observe(this.element)
    })
    this.#watchPixelRatio()
  }

  get canvas() {
    return this.#renderer.domElement
  }

  readonly mount = (parent: HTMLElement | null) => parent?.append(this.element)

  /** Runs before each frame's camera is fixed, to bring poses and the depth range up to date. */
  beforeFrame(prepare: () => void) {
    this.#preparations.push(prepare)
  }

  addLayer(stage: Stage, draw: (frame: Frame) => void) {
    this.#layers.push({ stage, draw })
    this.#layers.sort((a, b) => DRAW_ORDER.indexOf(a.stage) - DRAW_ORDER.indexOf(b.stage))
  }

  readonly invalidate = () => {
    if (this.#isFrameRequested) return
    this.#isFrameRequested = true
    requestAnimationFrame(this.#onFrame)
  }

  /** Runs after the layers, and may run without them. Returns the function that removes it. */
  addOverlay(draw: (view: View) => void) {
    this.#overlays.add(draw)
    return () => void this.#overlays.delete(draw)
  }

  /** For a change that leaves the canvas as it is. */
  readonly invalidateOverlay = () => {
    if (this.#isOverlayRequested) return
    this.#isOverlayRequested = true
    requestAnimationFrame(() => {
      this.#isOverlayRequested = false
      if (!this.#isFrameRequested) this.#drawOverlays(this.view)
    })
  }

  /** For when something that casts a shadow has changed. */
  invalidateShadows() {
    this.#renderer.shadowMap.needsUpdate = true
    this.invalidate()
  }

  get view(): View {
    const { matrixWorldInverse, projectionMatrix } = this.rig.camera
    return {
      viewMatrix: [...matrixWorldInverse.elements],
      projectionMatrix: [...projectionMatrix.elements],
      ...this.#size,
    }
  }

  pixelOf({ clientX, clientY }: ClientPoint): Pixel {
    const { left, top } = this.#placeWhilePressed ?? this.element.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }

  rayAt(event: ClientPoint): Ray {
    return screenToRay(this.view, ...this.pixelOf(event))
  }

  /** How wide a CSS pixel is, so far in front of the camera. */
  metresPerPixelAt(depth: number): number {
    const { camera } = this.rig
    const atOneMetre = 2 / (camera.projectionMatrix.elements[5] * this.#size.height)
    return camera instanceof OrthographicCamera ? atOneMetre : atOneMetre * depth
  }

  focus() {
    this.canvas.focus({ preventScroll: true })
  }

  readonly #onFrame = (nowMs: number) => {
    this.#isFrameRequested = false
    const elapsedS = this.#previousFrameMs === undefined ? USUAL_FRAME_S : (nowMs - this.#previousFrameMs) / 1000
    const isMoving = this.rig.advance(elapsedS)
    this.#previousFrameMs = isMoving ? nowMs : undefined
    if (isMoving) this.invalidate()
    this.#draw()
  }

  #draw() {
    const { rig } = this
    const renderer = this.#renderer
    if (keepOriginNear(rig.target, rig.distance)) instanceTable.placeAll()
    for (const prepare of this.#preparations) prepare()
    this.#renderCamera.follow(rig.camera, rig.depthCuts)
    const renderInDepth = (scene: Object3D) => this.#renderCamera.renderInDepth(renderer, scene)
    const frame = { renderer, camera: this.#renderCamera.camera, view: this.view, renderInDepth }
    for (const { draw } of this.#layers) draw(frame)
    this.#drawOverlays(frame.view)
  }

  #drawOverlays(view: View) {
    for (const draw of [...this.#overlays]) draw(view)
  }

  readonly #onButton = ({ type }: Event) => {
    this.#placeWhilePressed = type === 'pointerdown' ? this.element.getBoundingClientRect() : undefined
  }

  #resize() {
    this.#placeWhilePressed = undefined
    const { width, height } = this.element.getBoundingClientRect()
    if (width < 1 || height < 1) return
    this.#size = { width, height }
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2))
    this.rig.setAspect(width / height)
    // Resizing blanks the canvas, and the next animation frame would come after it had been shown.
    this.#draw()
  }

  /** A window that goes to another screen keeps its size, but not its pixels. */
  #watchPixelRatio() {
    const onChange = () => {
      this.#resize()
      this.#watchPixelRatio()
    }
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true })
  }
}

/** Undefined where there is no WebGL 2. */
export function createRenderer(): WebGLRenderer | undefined {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false, powerPreference: 'high-performance' })
  if (!context) return undefined

  const renderer = new WebGLRenderer({ canvas, context })
  renderer.autoClear = false
  renderer.toneMapping = NeutralToneMapping
  renderer.shadowMap.enabled = true
  renderer.shadowMap.autoUpdate = false
  return renderer
}
