// Runs first in every page, ours and the peers' alike.

export interface Probe {
  frames: number
  drawCalls: number
  /** WebGL buffers that have been made and not yet deleted. */
  buffers: number
  /** Since navigation began, once the first frame with the scene's meshes has been drawn. */
  drawnAtMs: Promise<number>
  /** For how long before that a progress bar was on screen. */
  progressMs: number
}

/** The big scene has this many distinct meshes, and nothing else comes near as many calls. */
const CALLS_WITH_MESHES = 200

let isDrawn = false
let isInFrame = false
let onDrawn = (_atMs: number) => {}
const drawnAtMs = new Promise<number>((resolve) => {
  onDrawn = resolve
})
const probe: Probe = { frames: 0, drawCalls: 0, buffers: 0, drawnAtMs, progressMs: 0 }

function countCall() {
  const callsBefore = probe.drawCalls++
  if (isInFrame) return
  isInFrame = true
  queueMicrotask(() => {
    isInFrame = false
    probe.frames++
    isDrawn ||= probe.drawCalls - callsBefore >= CALLS_WITH_MESHES
    if (isDrawn) onDrawn(performance.now())
  })
}

// In software, one frame of the big scene takes seconds to rasterise. So every draw call is still made, with all its
// state and uploads, but for no vertices.
const gl = WebGL2RenderingContext.prototype
const { drawArrays, drawArraysInstanced, drawElements, drawElementsInstanced, createBuffer, deleteBuffer } = gl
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

gl.createBuffer = function () {
  probe.buffers++
  return createBuffer.call(this)
}
gl.deleteBuffer = function (buffer) {
  probe.buffers--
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
