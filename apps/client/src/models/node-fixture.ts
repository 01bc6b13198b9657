import type { CameraContent, LightContent } from '@manyhands/protocol'
import { Camera, DirectionalLight, MathUtils, type Object3D, PerspectiveCamera, PointLight, SpotLight } from 'three'

/** A model's light or camera, described as one of the editor's own, so that it shines and shows as they do. */
export function asFixture(object: Object3D): LightContent | CameraContent | undefined {
  if (object instanceof PerspectiveCamera) {
    return { kind: 'camera', fovDeg: object.fov, near: object.near, far: object.far }
  }
  if (object instanceof Camera) return { kind: 'camera' }
  if (object instanceof DirectionalLight) return { ...glowOf(object), type: 'directional' }
  if (object instanceof PointLight) return { ...glowOf(object), type: 'point', range: object.distance }
  if (!(object instanceof SpotLight)) return undefined
  const cone = { angleDeg: MathUtils.radToDeg(object.angle), softness: object.penumbra }
  return { ...glowOf(object), type: 'spot', range: object.distance, ...cone }
}

const glowOf = ({ color, intensity }: DirectionalLight | PointLight | SpotLight) =>
  ({ kind: 'light', color: `#${color.getHexString()}`, intensity }) as const
