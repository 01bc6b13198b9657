import { acrossOnScreen } from '../draw/across.ts'
import { MeshWriter } from '../draw/mesh-writer.ts'
import type { Gizmo } from '../gizmo.ts'
import type { Handle } from '../handles.ts'
import { type Loft, loftOf } from '../layout/loft.ts'
import { loop, type Sheet, type Stroke } from '../layout/shapes.ts'
import { lerp, mean } from '../math/vec3.ts'
import type { Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { clipSegment } from '../view/clip.ts'
import { drawingOf, type WatchedDrag } from './source.ts'

export interface Solid {
  /** Null for what only guides the eye. */
  handle: Handle | null
  /** World x, y, z for each vertex. */
  positions: number[]
  /** sRGB red, green, blue and straight alpha for each vertex, from 0 to 1, with the shading already in. */
  colors: number[]
  /** Three for each triangle. */
  indices: number[]
}

/**
 * Triangles for a gizmo, or for someone else's drag. Draw them last and in order, blended, with no depth test:
 * they come bottom first, and faces that look away from the eye are already gone.
 */
export function buildSolid(source: Gizmo | WatchedDrag): Solid[] {
  const drawing = drawingOf(source)
  if (!drawing) return []
  const { camera, marks, opacity } = drawing
  const solids = marks.map(({ handle, shapes, color, alpha, isLit }): Solid => {
    const mesh = new MeshWriter(camera, color, alpha * opacity)
    for (const shape of shapes) {
      if (shape.kind === 'sheet') writeSheet(mesh, shape, isLit)
      else if (shape.kind === 'stroke') writeStroke(mesh, shape, camera)
      else writeLoft(mesh, loftOf(shape))
    }
    return { handle, positions: mesh.positions, colors: mesh.colors, indices: mesh.indices }
  })
  return solids.filter(({ indices }) => indices.length > 0)
}

function writeLoft(mesh: MeshWriter, { sections, normals }: Loft): void {
  mesh.facet(sections[0]?.toReversed() ?? [])
  mesh.facet(sections.at(-1) ?? [])
  if (normals) {
    mesh.roundSides(sections, normals)
    return
  }
  const [bottom = [], top = []] = sections
  for (const [i, j] of loop([...bottom.keys()])) mesh.facet([bottom[i], bottom[j], top[j], top[i]] as Vec3[])
}

function writeSheet(mesh: MeshWriter, { corners, rim, fill }: Sheet, isLit: boolean): void {
  const middle = mean(corners)
  const inset = (corner: Vec3) => lerp(corner, middle, rim)
  mesh.flat(corners.map(inset), fill[isLit ? 1 : 0])
  if (rim > 0) mesh.rim(corners, inset)
}

function writeStroke(mesh: MeshWriter, stroke: Stroke, camera: Camera): void {
  const ends = clipSegment(camera, stroke.from, stroke.to)
  const shift = ends && acrossOnScreen(camera, ...ends)
  if (!shift) return
  const [from, to] = ends
  const halfPx = stroke.widthPx / 2
  mesh.flat([shift(from, -halfPx), shift(to, -halfPx), shift(to, halfPx), shift(from, halfPx)], 1)
}
