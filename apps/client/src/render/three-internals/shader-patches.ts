import { ShaderChunk, type WebGLProgramParametersWithUniforms } from 'three'

// three.js lets a material edit its shader's source, but promises nothing about what that source says.

type Shader = Pick<WebGLProgramParametersWithUniforms, 'vertexShader' | 'fragmentShader'>

/** Like `String.replace`, but throws where that would change nothing. */
export function patch(source: string, target: string | RegExp, replacement: string): string {
  const patched = source.replace(target, replacement)
  if (patched === source) throw new Error(`three.js's shader no longer has ${target}`)
  return patched
}

interface ColorCode {
  varyings: string
  /** Runs once `position`, `normal`, `batchingMatrix` and `batchingColor` are set. */
  vertex: string
  /** May change `diffuseColor`. */
  fragment: string
}

/** Adds code that changes a batched material's base colour, before it is lit. */
export function addColorCode(shader: Shader, { varyings, vertex, fragment }: ColorCode) {
  shader.vertexShader = `${varyings}\n${patch(shader.vertexShader, '#include <begin_vertex>', `$&\n${vertex}`)}`
  shader.fragmentShader = `${varyings}\n${patch(shader.fragmentShader, '#include <color_fragment>', `$&\n${fragment}`)}`
}

/** three scales the thickness of glass by the object's matrix, and a batch's is not its instances'. */
export function scaleVolumeByInstance(shader: Shader) {
  const chunk = patch(
    ShaderChunk.transmission_fragment,
    'pos, modelMatrix,',
    'pos, mat4(mat3(vScale.x, 0, 0, 0, vScale.y, 0, 0, 0, vScale.z)),',
  )
  shader.fragmentShader = patch(shader.fragmentShader, '#include <transmission_fragment>', chunk)
  addColorCode(shader, {
    varyings: 'varying vec3 vScale;',
    vertex:
      'vScale = vec3(length(batchingMatrix[0].xyz), length(batchingMatrix[1].xyz), length(batchingMatrix[2].xyz));',
    fragment: '',
  })
}

/** Keeps the colours that a model gives its own instances from tinting an override material. */
export function ignoreInstanceColors(shader: Shader) {
  shader.fragmentShader = patch(shader.fragmentShader, '#include <color_fragment>', '')
}

/** Without a texture, three's matcap shading is too dark for its colour to be told at a glance. */
export function brightenMatcap(shader: Shader) {
  shader.fragmentShader = patch(
    shader.fragmentShader,
    'mix( 0.2, 0.8, uv.y )',
    'mix( 0.3, 1.1, uv.y * 0.7 + uv.x * 0.3 )',
  )
}
