// The editor's own shapes, lights and cameras, as glTF.
import {
  type CameraContent,
  CONTENT_DEFAULTS,
  type Entity,
  type LightContent,
  type ShapeContent,
} from '@manyhands/protocol'
import { fullLight, isShape } from '@manyhands/scene'
import type { Output } from './output.ts'
import type { Shapes } from './shapes.ts'
import { writeGeometry } from './write-geometry.ts'

/** glTF wants a spot's inner cone strictly inside its outer one. */
const MIN_SOFTNESS = 1e-4

/** The fields that put some content on a node. */
export function writeContent(entity: Entity, shapes: Shapes, output: Output) {
  const { content, name } = entity
  const named = (item: object) => ({ name: name || undefined, ...item })
  if (isShape(content)) return { mesh: writeShape(entity, content, shapes, output) }
  if (content.kind === 'camera') return { camera: output.add('cameras', named(cameraOf(content))) }
  if (content.kind !== 'light') return {}
  return { extensions: { KHR_lights_punctual: { light: output.add('lights', named(lightOf(content))) } } }
}

/** Undefined for a hole, and for a shape that is cut away wholly. */
function writeShape(entity: Entity, content: ShapeContent, shapes: Shapes, output: Output): number | undefined {
  const { kind, color = CONTENT_DEFAULTS.shape.color, roughness = CONTENT_DEFAULTS.shape.roughness } = content
  const mesh = shapes.meshOf(entity, kind)
  const geometry = mesh && writeGeometry(mesh.key, mesh.make, output)
  if (!geometry) return undefined
  const look = {
    name: color.toLowerCase(),
    pbrMetallicRoughness: { baseColorFactor: [...linear(color), 1], metallicFactor: 0, roughnessFactor: roughness },
    doubleSided: mesh.isFlat,
  }
  const material = output.share('materials', JSON.stringify(look), () => look)
  return output.share('meshes', `${mesh.key}/${material}`, () => ({
    name: kind,
    primitives: [{ ...geometry, material }],
  }))
}

function lightOf(light: LightContent) {
  const { type, color, intensity, range, angleDeg, softness } = fullLight(light)
  const outerConeAngle = radians(angleDeg)
  const innerConeAngle = outerConeAngle * (1 - Math.max(softness, MIN_SOFTNESS))
  return {
    type,
    color: linear(color),
    intensity,
    range: range > 0 && type !== 'directional' ? range : undefined,
    spot: type === 'spot' ? { innerConeAngle, outerConeAngle } : undefined,
  }
}

function cameraOf(camera: CameraContent) {
  const { fovDeg, near, far } = { ...CONTENT_DEFAULTS.camera, ...camera }
  return { type: 'perspective', perspective: { yfov: radians(fovDeg), znear: near, zfar: far } }
}

const radians = (degrees: number) => (degrees / 180) * Math.PI

/** A colour like `#f80` or `#ff8800` is sRGB, and glTF's are linear. */
function linear(color: string): number[] {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color
  return [...Buffer.from(digits.slice(1), 'hex')]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : Math.min(1, ((value + 0.055) / 1.055) ** 2.4)))
}
