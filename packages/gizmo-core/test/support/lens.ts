import type { Pixel, Vec3, View } from '../../src/index.ts'
import { cross, dot, length, subtract, times } from '../../src/math/vec3.ts'

export interface LensOptions {
  eye?: Vec3
  lookAt?: Vec3
  fovDeg?: number
  /** Metres from the top of the view to its bottom. Giving it makes the camera orthographic. */
  orthoHeight?: number
  width?: number
  height?: number
  near?: number
  far?: number
  clip?: View['clip']
}

export const unit = (v: Vec3) => times(v, 1 / length(v))

/** A camera that finds pixels by similar triangles and not through its matrices, so it can judge the gizmo's. */
export function lens(options: LensOptions = {}) {
  const { eye = [4, 3, 6], lookAt = [0, 0, 0], fovDeg = 50, orthoHeight, clip } = options
  const { width = 1200, height = 800, near = 0.01, far = 5000 } = options
  const back = unit(subtract(eye, lookAt))
  const right = unit(cross([0, 1, 0], back))
  const up = cross(back, right)
  const halfHeight = orthoHeight ? orthoHeight / 2 : Math.tan((fovDeg * Math.PI) / 360)

  const viewMatrix = ([0, 1, 2] as const).flatMap((i) => [right[i], up[i], back[i], 0])
  viewMatrix.push(-dot(right, eye), -dot(up, eye), -dot(back, eye), 1)

  const nearZ = clip === 'webgpu' || clip === 'vulkan' ? 0 : -1
  const zRate = orthoHeight ? (1 - nearZ) / (far - near) : (1 - (nearZ * near) / far) / (1 - near / far)
  const projectionMatrix = [
    [height / width / halfHeight, 0, 0, 0],
    [0, (clip === 'vulkan' ? -1 : 1) / halfHeight, 0, 0],
    [0, 0, -zRate, orthoHeight ? 0 : -1],
    orthoHeight ? [0, 0, nearZ - zRate * near, 1] : [0, 0, (nearZ - zRate) * near, 0],
  ].flat()

  const depthOf = (point: Vec3) => dot(subtract(eye, point), back)
  const metresPerPx = (point: Vec3) => (2 * halfHeight * (orthoHeight ? 1 : depthOf(point))) / height
  const pixelOf = (point: Vec3): Pixel => {
    const offset = times(subtract(point, eye), 1 / metresPerPx(point))
    return [width / 2 + dot(offset, right), height / 2 - dot(offset, up)]
  }
  const toEye = (point: Vec3) => (orthoHeight ? back : unit(subtract(eye, point)))
  const view: View = { viewMatrix, projectionMatrix, width, height, clip }
  return { view, right, up, back, far, depthOf, metresPerPx, pixelOf, toEye }
}

export type Lens = ReturnType<typeof lens>

export const FRONT = lens({ eye: [0, 0, 8] })
