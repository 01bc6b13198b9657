import type { Asset } from '@manyhands/protocol'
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

/** By hash. */
const thumbnails = new Map<string, Promise<Thumbnail>>()
let latest: Promise<unknown> = Promise.resolve()
/** Apart from the viewport's, so that letting it go frees all that the pictures took. */
let renderer: WebGLRenderer | undefined

/** They are drawn one at a time, so that a long list never has many unplaced models in memory. */
export function thumbnailOf(models: ModelLibrary, asset: Asset): Promise<Thumbnail> {
  const known = thumbnails.get(asset.hash)
  if (known) return known
  const thumbnail = latest
    .then(() => loadAndDraw(models, asset))
    .catch((error) => ({ problem: messageOf(error) }))
    .finally(() => latest === thumbnail && releaseRenderer())
  thumbnails.set(asset.hash, thumbnail)
  latest = thumbnail
  return thumbnail
}

async function loadAndDraw(models: ModelLibrary, asset: Asset): Promise<Thumbnail> {
  const file = models.lease(asset)
  try {
    const outcome = await file.value.outcome()
    return outcome.phase === 'loaded' ? { url: await draw(outcome.template.original) } : { problem: outcome.reason }
  } finally {
    file.release()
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

function releaseRenderer() {
  renderer?.dispose()
  renderer?.forceContextLoss()
  renderer = undefined
}
