import type { WebGLRenderer } from 'three'

/** One item of each list for each draw. */
export interface Draws {
  /** Undefined where there is no index. */
  readonly bytesPerIndex: number | undefined
  /** In bytes of the index, or in vertices where there is none. */
  readonly starts: Int32Array
  readonly counts: Int32Array
  readonly instances: Int32Array
}

/** Draws triangles with the program, the buffers and the textures that are bound. */
export function multiDraw(renderer: WebGLRenderer, { bytesPerIndex: bytes, starts, counts, instances }: Draws) {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const type = bytes && (bytes === 1 ? gl.UNSIGNED_BYTE : bytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT)

  if (renderer.extensions.has('WEBGL_multi_draw')) {
    const multi = renderer.extensions.get('WEBGL_multi_draw') as WEBGL_multi_draw
    const { length } = counts
    if (type) multi.multiDrawElementsInstancedWEBGL(gl.TRIANGLES, counts, 0, type, starts, 0, instances, 0, length)
    else multi.multiDrawArraysInstancedWEBGL(gl.TRIANGLES, starts, 0, counts, 0, instances, 0, length)
    return
  }

  const drawId = drawIdIn(gl, gl.getParameter(gl.CURRENT_PROGRAM))
  for (const [draw, count] of counts.entries()) {
    const [start = 0, instanceCount] = [starts[draw], instances[draw]]
    if (!instanceCount) continue
    gl.uniform1i(drawId, draw)
    if (type) gl.drawElementsInstanced(gl.TRIANGLES, count, type, start, instanceCount)
    else gl.drawArraysInstanced(gl.TRIANGLES, start, count, instanceCount)
  }
}

const drawIds = new WeakMap<WebGLProgram, WebGLUniformLocation | null>()

/** Without the extension, three's shader has a uniform in the place of gl_DrawID. */
function drawIdIn(gl: WebGL2RenderingContext, program: WebGLProgram) {
  if (!drawIds.has(program)) drawIds.set(program, gl.getUniformLocation(program, '_gl_DrawID'))
  return drawIds.get(program) ?? null
}
