import { addScaled, cross, dot, length, normalize, subtract, times } from '../math/vec3.ts'
import type { Color, Vec3 } from '../types.ts'
import type { Camera } from '../view/camera.ts'
import { isInFront } from '../view/project.ts'

const AMBIENT = 0.25
/** How far the light reaches round past the side that faces it. Thin shapes are mostly rim, and would look dull. */
const WRAP = 0.9
const GLINT = 0.22

/** Collects the triangles of one mark, wound anticlockwise as the eye sees them. */
export class MeshWriter {
  readonly positions: number[] = []
  readonly colors: number[] = []
  readonly indices: number[] = []
  readonly #camera: Camera
  readonly #color: Color
  readonly #alpha: number
  /** The key light follows the camera, from over its left shoulder. */
  readonly #toLight: Vec3

  constructor(camera: Camera, color: Color, alpha: number) {
    this.#camera = camera
    this.#color = color
    this.#alpha = alpha
    const toLight = addScaled(addScaled(times(camera.forward, -1), camera.axes[0], -0.45), camera.axes[1], 0.7)
    this.#toLight = times(toLight, 1 / length(toLight))
  }

  /** An unlit fan of triangles, seen from either side. */
  flat(corners: Vec3[], alpha: number): void {
    const seen = alpha > 0 && this.#asSeen(corners)
    if (seen) this.#fan(seen, undefined, alpha)
  }

  /** The opaque, unlit band between a flat polygon's edge and that edge moved inwards, seen from either side. */
  rim(corners: Vec3[], inset: (corner: Vec3) => Vec3): void {
    const seen = this.#asSeen(corners)
    if (!seen) return
    const first = this.positions.length / 3
    for (let i = 0; i < seen.length; i++) {
      const from = this.#vertex(seen[i] as Vec3, undefined, 1)
      const to = first + 2 * ((i + 1) % seen.length)
      this.#vertex(inset(seen[i] as Vec3), undefined, 1)
      this.indices.push(from, to, to + 1, from, to + 1, from + 1)
    }
  }

  /** A lit convex polygon, anticlockwise from outside. */
  facet(corners: Vec3[]): void {
    const normal = normalOf(corners)
    if (normal && this.#facesEye(corners[0] as Vec3, normal)) this.#fan(corners, normal, 1)
  }

  /** The lit quads between cross-sections. Neighbours share vertices, and a vertex that no quad uses is left out. */
  roundSides(sections: Vec3[][], normals: Vec3[][]): void {
    const sides = sections[0]?.length ?? 0
    const written = new Int32Array(sections.length * sides).fill(-1)
    const at = (rows: Vec3[][], row: number, side: number) => rows[row]?.[side] as Vec3
    const vertex = (row: number, side: number) => {
      const slot = row * sides + side
      if (written[slot] === -1) written[slot] = this.#vertex(at(sections, row, side), at(normals, row, side), 1)
      return written[slot] as number
    }
    for (let row = 0; row + 1 < sections.length; row++) {
      for (let side = 0; side < sides; side++) {
        const next = (side + 1) % sides
        const corner = at(sections, row, side)
        const normal = cross(subtract(at(sections, row, next), corner), subtract(at(sections, row + 1, next), corner))
        if (!this.#facesEye(corner, normal)) continue
        this.indices.push(vertex(row, side), vertex(row, next), vertex(row + 1, next))
        this.indices.push(vertex(row, side), vertex(row + 1, next), vertex(row + 1, side))
      }
    }
  }

  /** A flat polygon, anticlockwise from the eye. Undefined if it has no area, or is not wholly in front. */
  #asSeen(corners: Vec3[]): Vec3[] | undefined {
    const normal = normalOf(corners)
    if (!normal || !corners.every((corner) => isInFront(this.#camera, corner))) return undefined
    return this.#facesEye(corners[0] as Vec3, normal) ? corners : corners.toReversed()
  }

  #facesEye(point: Vec3, normal: Vec3): boolean {
    const { isPerspective, apex, forward } = this.#camera
    return isPerspective ? dot(normal, subtract(apex, point)) > 0 : dot(normal, forward) < 0
  }

  #fan(corners: Vec3[], normal: Vec3 | undefined, alpha: number): void {
    const first = this.positions.length / 3
    for (const corner of corners) this.#vertex(corner, normal, alpha)
    for (let i = 2; i < corners.length; i++) this.indices.push(first, first + i - 1, first + i)
  }

  #vertex(position: Vec3, normal: Vec3 | undefined, alpha: number): number {
    const facing = normal ? dot(normal, this.#toLight) : 1
    const light = AMBIENT + (1 - AMBIENT) * Math.min(1, Math.max(0, (facing + WRAP) / (0.9 + WRAP)))
    const glint = normal && facing > 0 ? GLINT * facing ** 12 : 0
    const color = this.#color
    const share = light * (1 - glint)
    this.colors.push(color[0] * share + glint, color[1] * share + glint, color[2] * share + glint, alpha * this.#alpha)
    this.positions.push(position[0], position[1], position[2])
    return this.positions.length / 3 - 1
  }
}

/** Undefined for a polygon without area, such as the tip of a cone. */
function normalOf([a, b, c]: Vec3[]): Vec3 | undefined {
  return a && b && c && normalize(cross(subtract(b, a), subtract(c, a)))
}
