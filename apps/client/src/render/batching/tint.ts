import { Color, type Material, Texture, type WebGLProgramParametersWithUniforms } from 'three'
import { addColorCode, scaleVolumeByInstance } from '../three-internals/shader-patches.ts'
import { type Lease, Pool } from './pool.ts'

/** Gives a material each instance's own colour and, if it is glass, its scale. It is for instances only. */
export function tint(shader: WebGLProgramParametersWithUniforms) {
  addColorCode(shader, {
    varyings: 'varying vec3 vTint;',
    vertex: 'vTint = batchingColor;',
    fragment: 'diffuseColor.rgb *= vTint;',
  })
  if (shader.transmission) scaleVolumeByInstance(shader)
}

export type Colored = Material & { color: Color }

const whites = new Pool<Material>()

/** White, for instances that have the given material's colour. One call draws all that differ only in colour. */
export const tintable = (material: Colored): Lease<Material> =>
  whites.lease(keyOf(material), () => Object.assign(material.clone(), { color: new Color(), onBeforeCompile: tint }))

const IGNORED_KEYS = new Set(['uuid', 'name', 'userData', 'version', 'color'])

function keyOf(material: Material): string {
  // As JSON, a texture would be its whole image, and a colour only 8 bits a channel.
  const exactly = (value: unknown) =>
    value instanceof Texture ? value.uuid : value instanceof Color ? value.toArray() : value
  return JSON.stringify(
    Object.entries(material).flatMap(([key, value]) => (IGNORED_KEYS.has(key) ? [] : [key, exactly(value)])),
  )
}
