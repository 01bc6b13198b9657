import type { Solid } from '@manyhands/gizmo-core'
import { BufferAttribute, BufferGeometry, DoubleSide, DynamicDrawUsage, Mesh, ShaderMaterial } from 'three'
import { renderOrigin } from '../../render/render-origin.ts'

const material = new ShaderMaterial({
  vertexShader: /* glsl */ `
    attribute vec4 tint;
    varying vec4 vTint;
    void main() {
      vTint = tint;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  // The colours are sRGB already. Smoothed edges read a little outside their triangle, and so outside the range.
  fragmentShader: 'varying vec4 vTint; void main() { gl_FragColor = clamp(vTint, 0.0, 1.0); }',
  transparent: true,
  depthTest: false,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
})

/** The gizmo's triangles as one draw call, in their order and on top of everything. */
export class SolidMesh extends Mesh {
  #capacity = 0

  constructor() {
    super(new BufferGeometry(), material)
    this.frustumCulled = false
  }

  show(solids: readonly Solid[]) {
    const count = solids.reduce((sum, { indices }) => sum + indices.length, 0)
    if (count > this.#capacity) this.#reserve(count * 2)
    const position = this.geometry.getAttribute('position') as BufferAttribute
    const tint = this.geometry.getAttribute('tint') as BufferAttribute
    const offset = renderOrigin.toArray()

    let at = 0
    for (const { positions, colors, indices } of solids) {
      for (const index of indices) {
        for (let axis = 0; axis < 3; axis++)
          position.array[at * 3 + axis] = (positions[index * 3 + axis] ?? 0) - (offset[axis] ?? 0)
        for (let channel = 0; channel < 4; channel++) tint.array[at * 4 + channel] = colors[index * 4 + channel] ?? 0
        at++
      }
    }
    position.needsUpdate = tint.needsUpdate = true
    this.geometry.setDrawRange(0, count)
  }

  #reserve(capacity: number) {
    const attribute = (size: number) =>
      new BufferAttribute(new Float32Array(capacity * size), size).setUsage(DynamicDrawUsage)
    this.#capacity = capacity
    this.geometry.dispose()
    this.geometry = new BufferGeometry().setAttribute('position', attribute(3)).setAttribute('tint', attribute(4))
  }
}
