import type { Comparison } from '@manyhands/scene/review'
import { DoubleSide, MeshMatcapMaterial } from 'three'

export type Difference = keyof Comparison

export const GHOST_COLORS: Record<Difference, string> = {
  added: '#3fe05a',
  removed: '#ff4545',
  moved: '#ffd633',
  edited: '#4d9fff',
}

export const DIFFERENCES = Object.keys(GHOST_COLORS) as Difference[]

/** One see-through colour, shaded by the way that each face turns, so that it needs no lights. */
export function ghostMaterial(difference: Difference, opacity: number) {
  const material = new MeshMatcapMaterial({
    color: GHOST_COLORS[difference],
    opacity,
    transparent: true,
    flatShading: true,
    toneMapped: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    // A tint lies exactly on its entity, and has to win.
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -2,
  })
  material.onBeforeCompile = (shader) => {
    // The colours that a model gives its own instances must not tint it, and three's plain shading is too dark for a
    // colour code.
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <color_fragment>', '')
      .replace('mix( 0.2, 0.8, uv.y )', 'mix( 0.3, 1.1, uv.y * 0.7 + uv.x * 0.3 )')
  }
  return material
}
