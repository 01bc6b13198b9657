// The editor's own shapes, lights and cameras, as glTF.
import {
  type CameraContent,
  CONTENT_DEFAULTS,
  type Content,
  type LightContent,
  type ShapeContent,
  type ShapeKind,
} from '@manyhands/protocol'
import { fullLight, isShape, KINDS, shapeGeometry } from '@manyhands/scene'
import { FLOAT } from '../models/gltf-schema.ts'
import type { Output } from './output.ts'

const UNSIGNED_SHORT = 5123
const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34962, 34963]
/** glTF wants a spot's inner cone strictly inside its outer one. */
const MIN_SOFTNESS = 1e-4

/** The fields that put some content on a node. */
export function writeContent(content: Content, name: string, output: Output) {
  const named = (item: object) => ({ name: name || undefined, ...item })
  if (isShape(content)) return { mesh: writeShape(content, output) }
  if (content.kind === 'camera') return { camera: output.add('cameras', named(cameraOf(content))) }
  if (content.kind !== 'light') return {}
  return { extensions: { KHR_lights_punctual: { light: output.add('lights', named(lightOf(content))) } } }
}

function writeShape(shape: ShapeContent, output: Output): number {
  const { kind, color = CONTENT_DEFAULTS.shape.color, roughness = CONTENT_DEFAULTS.shape.roughness } = shape
  const look = {
    name: color.toLowerCase(),
    pbrMetallicRoughness: { baseColorFactor: [...linear(color), 1], metallicFactor: 0, roughnessFactor: roughness },
    doubleSided: KINDS[kind].solid?.isFlat,
  }
  const material = output.share('materials', JSON.stringify(look), () => look)
  return output.share('meshes', `${kind}/${material}`, () => ({
    name: kind,
    primitives: [{ ...writeGeometry(kind, output), material }],
  }))
}

/** Shapes of one kind share these, whatever their colour. */
function writeGeometry(kind: ShapeKind, output: Output) {
  const accessor = (field: 'positions' | 'normals' | 'indices') =>
    output.share('accessors', `${kind}/${field}`, () => {
      const data = shapeGeometry(kind)[field]
      const target = field === 'indices' ? ELEMENT_ARRAY_BUFFER : ARRAY_BUFFER
      const bufferView = output.add('bufferViews', { ...output.binary.append(new Uint8Array(data.buffer)), target })
      if (field === 'indices') return { bufferView, componentType: UNSIGNED_SHORT, type: 'SCALAR', count: data.length }
      const extreme = (pick: typeof Math.min) =>
        [0, 1, 2].map((axis) => pick(...data.filter((_, at) => at % 3 === axis)))
      const bounds = field === 'positions' && { min: extreme(Math.min), max: extreme(Math.max) }
      return { bufferView, componentType: FLOAT, type: 'VEC3', count: data.length / 3, ...bounds }
    })
  return { attributes: { POSITION: accessor('positions'), NORMAL: accessor('normals') }, indices: accessor('indices') }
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
