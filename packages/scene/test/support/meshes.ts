import type { Vec3 } from '@manyhands/gizmo-core'
import { cross, dot, length, subtract } from '@manyhands/gizmo-core/math'
import { edgesOf } from '@manyhands/protocol'
import { expect } from 'vitest'
import type { ShapeMesh } from '../../src/index.ts'

function trianglesOf({ positions, normals, uvs, indices }: ShapeMesh) {
  const vertex = (index: number) => ({
    at: [...positions.subarray(3 * index, 3 * index + 3)] as Vec3,
    normal: [...normals.subarray(3 * index, 3 * index + 3)] as Vec3,
    uv: [...uvs.subarray(2 * index, 2 * index + 2), 0] as Vec3,
  })
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const corners = [...indices.subarray(3 * triangle, 3 * triangle + 3)].map(vertex)
    const [a, b, c] = corners.map(({ at }) => at) as [Vec3, Vec3, Vec3]
    return { corners, first: a, twiceArea: cross(subtract(b, a), subtract(c, a)) }
  })
}

export const volumeOf = (mesh: ShapeMesh) =>
  trianglesOf(mesh).reduce((sum, { first, twiceArea }) => sum + dot(first, twiceArea) / 6, 0)

export const areaOf = (mesh: ShapeMesh) =>
  trianglesOf(mesh).reduce((sum, { twiceArea }) => sum + length(twiceArea) / 2, 0)

/** It is closed, its normals are whole and point outwards, and each edge is as long in its UVs as in metres. */
export function expectSound(mesh: ShapeMesh, { isClosed = true } = {}) {
  const unpaired = new Map<string, number>()
  const count = (key: string, by: number) => unpaired.set(key, (unpaired.get(key) ?? 0) + by)
  const faults = new Set<string>()
  for (const { corners, twiceArea } of trianglesOf(mesh)) {
    for (const [from, to] of edgesOf(corners)) {
      count(`${from.at}/${to.at}`, 1)
      count(`${to.at}/${from.at}`, -1)
      if (!(Math.abs(length(from.normal) - 1) < 1e-5)) faults.add('a normal is not of length 1')
      if (dot(from.normal, twiceArea) < -1e-5) faults.add('a normal points inwards')
      const stretch = length(subtract(to.uv, from.uv)) - length(subtract(to.at, from.at))
      if (!(Math.abs(stretch) < 1e-3)) faults.add('UVs are not in metres')
    }
  }
  if (isClosed && [...unpaired.values()].some(Boolean)) faults.add('it is not closed')
  expect([...faults]).toEqual([])
}
