import { MeshStandardMaterial, type WebGLProgramParametersWithUniforms } from 'three'
import { tint } from '../batching/tint.ts'
import { addColorCode } from '../three-internals/shader-patches.ts'

// The grid is in the object's own axes, from its corner, so it turns with the object and counts its metres.
const MEASURE = /* glsl */ `
  vec3 size = vec3(length(batchingMatrix[0].xyz), length(batchingMatrix[1].xyz), length(batchingMatrix[2].xyz));
  vMetres = (position + 0.5) * size;
  vFacing = normal;`

const SHADE = /* glsl */ `
  vec3 pixel = max(fwidth(vMetres), 1e-6);
  vec3 cover = (1.0 - min(abs(fract(vMetres - 0.5) - 0.5) / pixel, 1.0)) * step(0.5, vMetres);
  // No lines across the axis that a face looks along, nor where they would be dense enough to shimmer.
  cover *= step(abs(normalize(vFacing)), vec3(0.95)) * smoothstep(4.0, 16.0, 1.0 / pixel);
  // A curved face keeps only its level lines. Upright cuts through a cone or a ball would be waves and hoops.
  cover.xz *= step(length(fwidth(vFacing)), 1e-5);
  diffuseColor.rgb *= 1.0 - 0.2 * max(cover.x, max(cover.y, cover.z));`

/** Each instance's colour, with a line every metre, so that sizes can be read off a blockout. It is for instances only. */
export class GreyboxMaterial extends MeshStandardMaterial {
  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms) {
    tint(shader)
    addColorCode(shader, { varyings: 'varying vec3 vMetres, vFacing;', vertex: MEASURE, fragment: SHADE })
  }
}
