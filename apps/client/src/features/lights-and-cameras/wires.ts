import { CONTENT_DEFAULTS, type LightContent } from '@manyhands/protocol'
import { fullLight } from '@manyhands/scene'
import { MathUtils, Vector3 } from 'three'
import type { Segment } from '../../render/viewport/project.ts'
import { circle, frustum, placed, raysTo, ringPoints, rings } from '../../render/viewport/wires.ts'
import { type LightOrCamera, rigidMatrixOf } from '../../render/world/lights-and-cameras.ts'

const FRUSTUM_M = 1
const ENDLESS_CONE_M = 3
const SUN_RAY_M = 1.5

/** A camera's frustum and, for a selected light, where it shines. In world space. */
export function wiresOf(lightOrCamera: LightOrCamera, isSelected: boolean): Segment[] {
  const { content } = lightOrCamera
  if (content.kind === 'light') return isSelected ? placed(reachOf(content), rigidMatrixOf(lightOrCamera)) : []
  return placed(frustum(content.fovDeg ?? CONTENT_DEFAULTS.camera.fovDeg, FRUSTUM_M), rigidMatrixOf(lightOrCamera))
}

function reachOf(light: LightContent): Segment[] {
  const { range, angleDeg } = fullLight(light)
  switch (light.type) {
    case 'point':
      return range > 0 ? rings(range) : []
    case 'spot': {
      const [length, angleRad] = [range || ENDLESS_CONE_M, MathUtils.degToRad(angleDeg)]
      const [radius, depth] = [length * Math.sin(angleRad), length * Math.cos(angleRad)]
      return [...circle(radius, depth), ...raysTo(ringPoints(radius, depth, 4))]
    }
    case 'directional': {
      const rays = ringPoints(0.3, 0, 8).map((from): Segment => [from, new Vector3(from.x, from.y, -SUN_RAY_M)])
      return [...circle(0.3), ...rays]
    }
  }
}
