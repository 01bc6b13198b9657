import { DataTexture, RedIntegerFormat, UnsignedIntType, type WebGLRenderer } from 'three'
import type { Stretch } from './instance.ts'
import { ROW_TEXELS } from './instance-table.ts'

/** One mesh, and the slots in the instance table where it is to be drawn. */
export interface Draw {
  readonly stretch: Stretch
  readonly slots: readonly number[]
}

/** Draws from one set of buffers, in the form that the GPU takes them. */
export class DrawList {
  /** Where each draw's slots begin in this same texture, and then all the slots. */
  readonly texture: DataTexture
  readonly #indexBytes: number | undefined
  /** In bytes of the index, or in vertices where there is none. */
  readonly #starts: Int32Array
  readonly #counts: Int32Array
  readonly #instances: Int32Array

  constructor(draws: readonly Draw[]) {
    this.#indexBytes = draws[0]?.stretch.buffers.index?.array.BYTES_PER_ELEMENT
    this.#starts = Int32Array.from(draws, ({ stretch }) => stretch.start * (this.#indexBytes ?? 1))
    this.#counts = Int32Array.from(draws, ({ stretch }) => stretch.count)
    this.#instances = Int32Array.from(draws, ({ slots }) => slots.length)
    this.texture = textureOf(draws)
  }

  /** With the program, the buffers and the textures already bound. */
  draw(renderer: WebGLRenderer) {
    const gl = renderer.getContext() as WebGL2RenderingContext
    const [starts, counts, instances] = [this.#starts, this.#counts, this.#instances]
    const bytes = this.#indexBytes
    const type = bytes && (bytes === 1 ? gl.UNSIGNED_BYTE : bytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT)

    if (renderer.extensions.has('WEBGL_multi_draw')) {
      const multi = renderer.extensions.get('WEBGL_multi_draw') as WEBGL_multi_draw
      if (type)
        multi.multiDrawElementsInstancedWEBGL(gl.TRIANGLES, counts, 0, type, starts, 0, instances, 0, counts.length)
      else multi.multiDrawArraysInstancedWEBGL(gl.TRIANGLES, starts, 0, counts, 0, instances, 0, counts.length)
      return
    }

    // Without the extension, three's shader has a uniform in the place of gl_DrawID.
    const drawId = gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), '_gl_DrawID')
    for (const [draw, count] of counts.entries()) {
      const [start = 0, instanceCount = 0] = [starts[draw], instances[draw]]
      gl.uniform1i(drawId, draw)
      if (type) gl.drawElementsInstanced(gl.TRIANGLES, count, type, start, instanceCount)
      else gl.drawArraysInstanced(gl.TRIANGLES, start, count, instanceCount)
    }
  }
}

function textureOf(draws: readonly Draw[]) {
  const length = draws.reduce((sum, { slots }) => sum + 1 + slots.length, 0)
  const [width, height] = [Math.min(length, ROW_TEXELS), Math.ceil(length / ROW_TEXELS)]
  const numbers = new Uint32Array(width * height)
  let next = draws.length
  for (const [draw, { slots }] of draws.entries()) {
    numbers[draw] = next
    numbers.set(slots, next)
    next += slots.length
  }
  const texture = new DataTexture(numbers, width, height, RedIntegerFormat, UnsignedIntType)
  texture.needsUpdate = true
  return texture
}
