import { type Scene, ShaderMaterial, Vector2, WebGLRenderTarget } from 'three'
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js'
import type { Frame } from '../../render/viewport/viewport.ts'

const REACH_PX = 1.3

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`

// The line is where some of four samples are inside and some are not. Each blends four texels, which smooths it.
const fragmentShader = /* glsl */ `
  uniform sampler2D mask;
  uniform vec2 reach;
  varying vec2 vUv;
  void main() {
    vec4 around = texture2D(mask, vUv + reach * vec2(0.92, 0.38)) + texture2D(mask, vUv - reach * vec2(0.92, 0.38))
      + texture2D(mask, vUv + reach * vec2(-0.38, 0.92)) + texture2D(mask, vUv - reach * vec2(-0.38, 0.92));
    float cover = smoothstep(0.0, 1.6, min(around.a, 4.0 - around.a));
    if (cover == 0.0) discard;
    gl_FragColor = vec4(around.rgb / around.a, cover);
  }`

/** Draws flat silhouettes off screen, then a line around them on it, in their own colours and through everything. */
export class OutlinePass {
  readonly #mask = new WebGLRenderTarget()
  readonly #uniforms = { mask: { value: this.#mask.texture }, reach: { value: new Vector2() } }
  readonly #quad = new FullScreenQuad(
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.#uniforms, transparent: true, depthTest: false }),
  )

  draw({ renderer, camera, view }: Frame, masks: readonly Scene[]) {
    this.#mask.setSize(renderer.domElement.width, renderer.domElement.height)
    renderer.setRenderTarget(this.#mask)
    renderer.setClearColor(0, 0)
    renderer.clear()
    for (const scene of masks) renderer.render(scene, camera)
    renderer.setRenderTarget(null)

    this.#uniforms.reach.value.set(REACH_PX / view.width, REACH_PX / view.height)
    this.#quad.render(renderer)
  }
}
