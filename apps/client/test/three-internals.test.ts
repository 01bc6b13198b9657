// What render/three-internals assumes of three.js, beyond its public API. A failure here means that an upgrade broke it.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { ShaderChunk, ShaderLib } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, test, vi } from 'vitest'
import manifest from '../package.json'
import { ghostMaterial } from '../src/features/history/ghost-material.ts'
import { tint } from '../src/render/batching/tint.ts'
import { withoutEval } from '../src/render/three-internals/basis-without-eval.ts'
import { EmptyBatchedMesh } from '../src/render/three-internals/batched-mesh-fields.ts'
import { countUnreadTextures } from '../src/render/three-internals/gltf-texture-cache.ts'
import { ignoreInstanceColors, patch, scaleVolumeByInstance } from '../src/render/three-internals/shader-patches.ts'
import { GreyboxMaterial } from '../src/render/world/greybox-material.ts'

const THREE = join(dirname(createRequire(import.meta.url).resolve('three')), '..')
const read = (path) => readFileSync(join(THREE, path), 'utf8')

test('three.js is pinned to one version', () => {
  expect(manifest.dependencies.three).toMatch(/^\d+\.\d+\.\d+$/)
})

test('a patch that finds nothing to replace throws', () => {
  expect(() => patch('void main() {}', '#include <gone>', '')).toThrow('no longer has #include <gone>')
})

test.each([
  ['the tint', 'physical', tint, 'diffuseColor.rgb *= vTint'],
  ['the tint', 'basic', tint, 'diffuseColor.rgb *= vTint'],
  ['the scale of a volume', 'physical', scaleVolumeByInstance, 'pos, mat4(mat3(vScale.x'],
  ['the metre grid', 'standard', new GreyboxMaterial().onBeforeCompile, 'fwidth(vMetres)'],
  ['a ghost', 'matcap', ghostMaterial('added', 1).onBeforeCompile, 'mix( 0.3, 1.1'],
])('%s patches the %s shader', (_, name, edit, code) => {
  const shader = { ...ShaderLib[name] }
  edit(shader)
  expect(shader.fragmentShader).toContain(code)
  // Added vertex code reads the variables of the batching chunk, so that has to come first.
  expect(shader.vertexShader).toMatch(/<batching_vertex>.*<begin_vertex>/s)
})

test('an outline mask leaves out the colours of instances', () => {
  const shader = { ...ShaderLib.basic }
  ignoreInstanceColors(shader)
  expect(shader.fragmentShader).not.toMatch(/<color_fragment>|vColor/)
})

test('the batching chunk that is replaced does nothing more than its replacement', () => {
  const [, original] = read('src/renderers/shaders/ShaderChunk/batching_vertex.glsl.js').split('`')
  expect(original.replace(/\s+/g, ' ').trim()).toBe(
    '#ifdef USE_BATCHING mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) ); #endif',
  )
  expect(ShaderChunk.batching_vertex).toContain('gl_InstanceID')
  expect(ShaderChunk.defaultnormal_vertex).toContain('cross(bm[1], bm[2])')
})

test('the shaders find a matrix as four texels, through a texture of indices, and name the draw _gl_DrawID', () => {
  expect(ShaderChunk.batching_pars_vertex).toMatch(/mat4 getBatchingMatrix\( const in float i \).*int\( i \) \* 4;/s)
  expect(ShaderChunk.batching_pars_vertex).toContain('float getIndirectIndex( const in int i )')
  expect(ShaderChunk.batching_pars_vertex).toContain('uniform int _gl_DrawID;')
})

test('the renderer reads no private field of a BatchedMesh that ours lacks, and ours has none that it ignores', () => {
  const files = ['WebGLRenderer', 'webgl/WebGLPrograms', 'webgl/WebGLObjects', 'webgl/WebGLShadowMap']
  const source = files.map((name) => read(`src/renderers/${name}.js`)).join()
  const ours = Object.keys(new EmptyBatchedMesh()).filter((key) => key.startsWith('_'))
  // These two are passed along but never indexed, since there are no draws.
  const unused = ['_multiDrawStarts', '_multiDrawCounts']

  expect(new Set(source.match(/(?<=\bobject\.)_\w+/g))).toEqual(new Set([...ours, ...unused]))
  expect(source).toContain("'batchingTexture', object._matricesTexture")
  expect(source).toContain("'batchingIdTexture', object._indirectTexture")
})

test("the loader's cache tells of a texture that it could not decode", async ({ onTestFinished }) => {
  vi.stubGlobal('self', globalThis)
  vi.stubGlobal('createImageBitmap', () => Promise.reject(new Error('Not an image')))
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => {
    vi.unstubAllGlobals()
    logged.mockRestore()
  })
  const gltf = { asset: { version: '2.0' }, images: [{ uri: 'data:image/png;base64,AAAA' }], textures: [{ source: 0 }] }
  const { parser } = await new GLTFLoader().parseAsync(JSON.stringify(gltf), '')
  await parser.getDependency('texture', 0)

  expect(await countUnreadTextures(parser)).toBe(1)
})

test('the patched Basis transcoder answers as the original does, where eval is forbidden', async () => {
  async function ask(source, allowsEval) {
    const globals = { console, TextDecoder, self: { location: { href: '' } }, importScripts() {} }
    const create = runInNewContext(`${source}; BASIS`, globals, { contextCodeGeneration: { strings: allowsEval } })
    const wasmBinary = readFileSync(join(THREE, 'examples/jsm/libs/basis/basis_transcoder.wasm'))
    const basis = await create({ wasmBinary })
    basis.initializeBasis()
    const file = new basis.KTX2File(new Uint8Array(128))
    return [
      file.isValid(),
      file.getWidth(),
      basis.getBytesPerBlockOrPixel(basis.transcoder_texture_format.cTFRGBA32.value),
    ]
  }
  const source = read('examples/jsm/libs/basis/basis_transcoder.js')

  await expect(ask(source, false)).rejects.toThrow('Code generation from strings disallowed')
  expect(await ask(withoutEval(source), false)).toEqual(await ask(source, true))
})
