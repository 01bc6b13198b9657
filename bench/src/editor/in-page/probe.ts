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
  /** In WebGL textures that have not been deleted, at 4 bytes a texel, or 16 where they are floats. */
  textureBytes: number
  imageUploads: number
  /** How many distinct meshes indexed multi-draw calls have drawn. */
  readonly batchedMeshes: number
  /** Set this to false before the page's own scripts run, for a browser without the extension. */
  hasMultiDraw: boolean
  /** Waits until the GPU has done all that it was asked, and gives the time. */
  finish(): number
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
/** By index buffer, how many meshes the latest call drew from it. */
const meshesIn = new Map<WebGLBuffer | null, number>()
let context: WebGL2RenderingContext | undefined

const probe: Probe = {
  frames: 0,
  drawCalls: 0,
  bufferBytes: 0,
  drawnAtMs,
  progressMs: 0,
  textureBytes: 0,
  imageUploads: 0,
  hasMultiDraw: true,
  get batchedMeshes() {
    return [...meshesIn.values()].reduce((sum, count) => sum + count, 0)
  },
  finish() {
    context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4))
    return performance.now()
  },
}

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

const NO_VERTICES = new Int32Array(10_000)
const getExtension: (name: string) => unknown = gl.getExtension
gl.getExtension = function (this: WebGL2RenderingContext, name: string) {
  // Merely asking for it changes how shaders are compiled.
  if (name === 'WEBGL_multi_draw' && !probe.hasMultiDraw) return null
  const extension = getExtension.call(this, name)
  if (name !== 'WEBGL_multi_draw' || !extension) return extension
  const multi = extension as WEBGL_multi_draw
  return {
    multiDrawArraysInstancedWEBGL(mode, firsts, firstsAt, _counts, _countsAt, instances, instancesAt, count) {
      countCall(count)
      multi.multiDrawArraysInstancedWEBGL(mode, firsts, firstsAt, NO_VERTICES, 0, instances, instancesAt, count)
    },
    multiDrawElementsInstancedWEBGL: (
      mode,
      _counts,
      _countsAt,
      type,
      offsets,
      offsetsAt,
      instances,
      instancesAt,
      count,
    ) => {
      countCall(count)
      meshesIn.set(this.getParameter(this.ELEMENT_ARRAY_BUFFER_BINDING), count)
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
  meshesIn.delete(buffer)
  deleteBuffer.call(this, buffer)
}

const { texStorage2D, texSubImage2D, deleteTexture } = gl
const textureSizes = new WeakMap<WebGLTexture, number>()
gl.texStorage2D = function (target, levels, format, width, height) {
  const bytes = width * height * (format === this.RGBA32F ? 16 : 4) * (levels > 1 ? 4 / 3 : 1)
  context = this
  probe.textureBytes += bytes
  if (target === this.TEXTURE_2D) textureSizes.set(this.getParameter(this.TEXTURE_BINDING_2D), bytes)
  texStorage2D.call(this, target, levels, format, width, height)
}
gl.texSubImage2D = function (this: WebGL2RenderingContext, ...args: unknown[]) {
  if (args.at(-1) instanceof ImageBitmap) probe.imageUploads++
  Reflect.apply(texSubImage2D, this, args)
}
gl.deleteTexture = function (texture) {
  probe.textureBytes -= (texture && textureSizes.get(texture)) ?? 0
  deleteTexture.call(this, texture)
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
