import type { Comparison } from '@manyhands/scene/review'
import { DoubleSide, MeshMatcapMaterial } from 'three'
import { brightenMatcap, ignoreInstanceColors } from '../../render/three-internals/shader-patches.ts'

export type Difference = keyof Comparison

export const GHOST_COLORS: Record<Difference, string> = {
  added: '#3fe05a',
  removed: '#ff4545',
  moved: '#ffd633',
  edited: '#4d9fff',
}

export const DIFFERENCES = Object.keys(GHOST_COLORS) as Difference[]

/** One see-through colour, shaded by the way that each face turns, so that it needs no lights. */
export function ghostMaterial(color: string, opacity: number) {
  const material = new MeshMatcapMaterial({
    color,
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
    ignoreInstanceColors(shader)
    brightenMatcap(shader)
  }
  return material
}
