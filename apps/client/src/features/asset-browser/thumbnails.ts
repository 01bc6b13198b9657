import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  NeutralToneMapping,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from 'three'
import type { ModelLibrary } from '../../render/models/model-library.ts'
import { messageOf } from '../../ui/wording.ts'

export type Thumbnail = { url: string } | { problem: string }

const SIZE_PX = 192
const FOV_DEG = 25
const TOWARDS_CAMERA = new Vector3(0.55, 0.45, 0.75).normalize()

/** Making a renderer costs more than many pictures, so it waits this long for more to draw. */
const LINGER_MS = 10_000

interface Request {
  picture(): Promise<{ object: Object3D; release(): void }>
  onDrawn(thumbnail: Thumbnail): void
}

/** By version. */
const thumbnails = new Map<string, Thumbnail>()
/** The cards that are in sight and have no picture yet, each with its version. */
const requests = new Map<Request, string>()
let isDrawing = false
/** Apart from the viewport's, so that letting it go frees all that the pictures took. */
let renderer: WebGLRenderer | undefined
/** The last model is held until the next has loaded, since a kit's models share their images. */
let releaseLast: (() => void) | undefined
let lingering: number | undefined

export const knownThumbnail = (version: string) => thumbnails.get(version)

/** Returns the function that takes the request back, as when its card is scrolled away. */
export function wantThumbnail(models: ModelLibrary, version: string, request: Request) {
  const known = thumbnails.get(version)
  if (known) request.onDrawn(known)
  else requests.set(request, version)
  if (!known && !isDrawing) drawAll(models)
  return () => void requests.delete(request)
}

/** One at a time, and only while the scene has nothing to load. */
async function drawAll(models: ModelLibrary) {
  isDrawing = true
  clearTimeout(lingering)
  for (const [request, version] of requests) {
    await models.settled()
    await new Promise((resolve) => setTimeout(resolve))
    if (!requests.has(request)) continue
    const thumbnail = thumbnails.get(version) ?? (await loadAndDraw(request))
    thumbnails.set(version, thumbnail)
    if (requests.delete(request)) request.onDrawn(thumbnail)
  }
  isDrawing = false
  lingering = window.setTimeout(releaseAll, LINGER_MS)
}

async function loadAndDraw({ picture }: Request): Promise<Thumbnail> {
  try {
    const { object, release } = await picture()
    releaseLast?.()
    releaseLast = release
    return { url: await draw(object) }
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

async function draw(model: Object3D): Promise<string> {
  const sun = new DirectionalLight('#fff3e2', 2.2)
  sun.position.set(-0.4, 0.8, 0.6)
  const scene = new Scene().add(model, sun, new HemisphereLight('#dbe5ff', '#8a8078', 1.8))
  scene.updateMatrixWorld(true)

  const { center, radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere())
  const distance = (radius > 0 ? radius : 1) / Math.sin(MathUtils.degToRad(FOV_DEG / 2))
  const camera = new PerspectiveCamera(FOV_DEG, 1, distance / 2, distance * 2)
  camera.position.copy(center).addScaledVector(TOWARDS_CAMERA, distance)
  camera.lookAt(center)

  renderer ??= Object.assign(new WebGLRenderer({ alpha: true, antialias: true }), { toneMapping: NeutralToneMapping })
  renderer.setSize(SIZE_PX, SIZE_PX, false)
  renderer.render(scene, camera)
  model.removeFromParent()
  const canvas = renderer.domElement
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!picture) throw new Error('Its picture could not be drawn.')
  return URL.createObjectURL(picture)
}

function releaseAll() {
  releaseLast?.()
  releaseLast = undefined
  renderer?.dispose()
  renderer?.forceContextLoss()
  renderer = undefined
}
