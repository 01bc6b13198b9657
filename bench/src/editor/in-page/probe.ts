// Runs first in every page, ours and the peers' alike.

export interface Probe {
  frames: number
  drawCalls: number
  /** In WebGL buffers that have not been deleted. */
  bufferBytes: number
  /** Since navigation began, once the first frame with the scene's meshes has been drawn. */
  drawnAtMs: Promise<number>
  /** For how long before that a progress bar was on screen. */
  progressMs: number
}

/** The big scene has this many distinct meshes, and nothing else comes near as many draws. */
const DRAWS_WITH_MESHES = 200

let draws = 0
let isDrawn = false
let isInFrame = false
let onDrawn = (_atMs: number) => {}
const drawnAtMs = new Promise<number>((resolve) => {
  onDrawn = resolve
})
const probe: Probe = { frames: 0, drawCalls: 0, bufferBytes: 0, drawnAtMs, progressMs: 0 }

function countCall(drawsInCall = 1) {
  const drawsBefore = draws
  draws += drawsInCall
  probe.drawCalls++
  if (isInFrame) return
  isInFrame = true
  queueMicrotask(() => {
    isInFrame = false
    probe.frames++
    isDrawn ||= draws - drawsBefore >= DRAWS_WITH_MESHES
    if (isDrawn) onDrawn(performance.now())
  })
}

// In software, one frame of the big scene takes seconds to rasterise. So every draw call is still made, with all its
// state and uploads, but for no vertices.
const gl = WebGL2RenderingContext.prototype
const { drawArrays, drawArraysInstanced, drawElements, drawElementsInstanced, bufferData, deleteBuffer } = gl
gl.drawArrays = function (mode, first) {
  countCall()
  drawArrays.call(this, mode, first, 0)
}
gl.drawArraysInstanced = function (mode, first, _count, instances) {
  countCall()
  drawArraysInstanced.call(this, mode, first, 0, instances)
}
gl.drawElements = function (mode, _count, type, offset) {
  countCall()
  drawElements.call(this, mode, 0, type, offset)
}
gl.drawElementsInstanced = function (mode, _count, type, offset, instances) {
  countCall()
  drawElementsInstanced.call(this, mode, 0, type, offset, instances)
}

const NO_VERTICES = new Int32Array(4 * DRAWS_WITH_MESHES)
const getExtension: (name: string) => unknown = gl.getExtension
gl.getExtension = function (this: WebGL2RenderingContext, name: string) {
  const extension = getExtension.call(this, name)
  if (name !== 'WEBGL_multi_draw' || !extension) return extension
  const multi = extension as WEBGL_multi_draw
  return {
    multiDrawArraysInstancedWEBGL(mode, firsts, firstsAt, _counts, _countsAt, instances, instancesAt, count) {
      countCall(count)
      multi.multiDrawArraysInstancedWEBGL(mode, firsts, firstsAt, NO_VERTICES, 0, instances, instancesAt, count)
    },
    multiDrawElementsInstancedWEBGL(mode, _counts, _countsAt, type, offsets, offsetsAt, instances, instancesAt, count) {
      countCall(count)
      multi.multiDrawElementsInstancedWEBGL(
        mode,
        NO_VERTICES,
        0,
        type,
        offsets,
        offsetsAt,
        instances,
        instancesAt,
        count,
      )
    },
  } satisfies Partial<WEBGL_multi_draw>
} as typeof gl.getExtension

const sizes = new WeakMap<WebGLBuffer, number>()
function resize(buffer: WebGLBuffer | null, bytes: number) {
  if (!buffer) return
  probe.bufferBytes += bytes - (sizes.get(buffer) ?? 0)
  sizes.set(buffer, bytes)
}
gl.bufferData = function (this: WebGL2RenderingContext, target: number, data: ArrayBufferView, usage: number) {
  const binding = target === this.ARRAY_BUFFER ? this.ARRAY_BUFFER_BINDING : this.ELEMENT_ARRAY_BUFFER_BINDING
  resize(this.getParameter(binding), data.byteLength)
  Reflect.apply(bufferData, this, [target, data, usage])
} as typeof gl.bufferData
gl.deleteBuffer = function (buffer) {
  resize(buffer, 0)
  deleteBuffer.call(this, buffer)
}

/** What one frame shows stays on screen until the next, however long the page is busy in between. */
function watchProgress(shownSinceMs?: number) {
  requestAnimationFrame(() => {
    const nowMs = performance.now()
    probe.progressMs += nowMs - (shownSinceMs ?? nowMs)
    if (!isDrawn) watchProgress(document.querySelector('progress') ? nowMs : undefined)
  })
}
watchProgress()

Object.assign(window, { probe })
