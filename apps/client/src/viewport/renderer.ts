import { NeutralToneMapping, WebGLRenderer } from 'three'

/** Undefined where there is no WebGL 2. */
export function createRenderer(): WebGLRenderer | undefined {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false, powerPreference: 'high-performance' })
  if (!context) return undefined

  const renderer = new WebGLRenderer({ canvas, context })
  renderer.autoClear = false
  renderer.toneMapping = NeutralToneMapping
  renderer.shadowMap.enabled = true
  renderer.shadowMap.autoUpdate = false
  return renderer
}
