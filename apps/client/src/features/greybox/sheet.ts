import type { EntityId, Vec2 } from '@manyhands/protocol'
import { Box3, MathUtils, Matrix4, Plane, Ray, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { preferences } from '../../kernel/preferences.ts'
import { boxOfShape } from '../../render/world/bounds.ts'
import { raycast, raycastOrGround, toThreeRay } from '../../render/world/raycast.ts'

const UP = new Vector3(0, 1, 0)
const FLAT = new Plane(UP)
const EDGE_REACH_PX = 8
/** The step while Ctrl frees the pointer from the grid. */
const FINE_STEP = 0.01

type Pointer = Pick<PointerEvent, 'clientX' | 'clientY' | 'ctrlKey' | 'metaKey'>

export const stepFor = ({ ctrlKey, metaKey }: Pointer) =>
  ctrlKey || metaKey ? FINE_STEP : preferences.getState().moveStep

/** To a micrometre, which drops what a mesh's 32-bit floats have added. */
export const neat = (metres: number) => Math.round(metres * 1e6) / 1e6 + 0
export const snapped = (metres: number, step: number) => neat(Math.round(metres / step) * step)

/** The plane that a drawing lies in. Its own Y is out of the surface, and on a wall its Z points down. */
export class Sheet {
  readonly toWorld: Matrix4
  readonly normal: Vector3
  /** The shape that it lies on, and the box around that in the sheet's space. */
  readonly on: { id: EntityId; box: Box3 } | undefined
  /** It is on the bare ground. */
  readonly isGround: boolean
  readonly #editor: Editor
  readonly #fromWorld: Matrix4

  /** On the surface under the pointer or, if it must be level, at the height of that spot. */
  static under(editor: Editor, pointer: Pointer, mustBeLevel = false): Sheet | undefined {
    const ray = toThreeRay(editor.viewport.rayAt(pointer))
    const met = raycast(editor.world, ray)
    const hit = met ?? raycastOrGround(editor.world, ray)
    if (!hit) return undefined
    if (!mustBeLevel || hit.normal.y > 0.9999) return new Sheet(editor, hit.point, hit.normal, met?.id)
    // Pointing at a wall means its foot.
    const beside = new Ray(hit.point.clone().addScaledVector(hit.normal, 0.01), UP.clone().negate())
    const floor = raycast(editor.world, beside)
    return new Sheet(editor, floor?.point ?? hit.point.setY(0), UP, floor?.id)
  }

  private constructor(editor: Editor, point: Vector3, normal: Vector3, id: EntityId | undefined) {
    const { world } = editor
    const [matrix, bounds] = id === undefined ? [] : [world.matrixOf(id), boxOfShape(world, id)]
    const isLevel = Math.abs(normal.y) > 0.9999
    this.normal = isLevel ? UP.clone().multiplyScalar(Math.sign(normal.y)) : normal.clone()
    const right = isLevel ? levelAxisOf(bounds && matrix) : UP.clone().cross(normal).normalize()
    this.toWorld = new Matrix4().makeBasis(right, this.normal, right.clone().cross(this.normal))

    const boxIn = (space: Matrix4) =>
      matrix &&
      bounds &&
      new Box3().setFromArray([...bounds.min, ...bounds.max]).applyMatrix4(space.clone().multiply(matrix))
    // The grid is the world's, but on a turned shape it counts from that shape's corner.
    const unturn = this.toWorld.clone().transpose()
    const isSquare = this.toWorld.elements.every((value) => Math.abs(value - Math.round(value)) < 1e-6)
    const turnedBox = isSquare ? undefined : boxIn(unturn)
    const origin = new Vector3(turnedBox?.min.x, neat(point.dot(this.normal)), turnedBox?.max.z)
    this.toWorld.setPosition(origin.applyMatrix4(this.toWorld))
    this.#fromWorld = this.toWorld.clone().invert()

    const box = boxIn(this.#fromWorld)
    this.on = box && id !== undefined ? { id, box } : undefined
    this.isGround = id === undefined
    this.#editor = editor
  }

  get isUpright() {
    return Math.abs(this.normal.y) < 0.7
  }

  worldOf([x, z]: Vec2, y = 0) {
    return new Vector3(x, y, z).applyMatrix4(this.toWorld)
  }

  /** Where the pointer is on it: on the grid, or on an edge of the shape beneath. */
  pointAt(pointer: Pointer): Vec2 | undefined {
    const { viewport } = this.#editor
    const ray = toThreeRay(viewport.rayAt(pointer)).applyMatrix4(this.#fromWorld)
    const point = ray.intersectPlane(FLAT, new Vector3())
    if (!point) return undefined
    const reach = EDGE_REACH_PX * viewport.metresPerPixelAt(point.distanceTo(ray.origin))
    const along = (axis: 'x' | 'z') => {
      const onGrid = snapped(point[axis], stepFor(pointer))
      const edges = this.on ? [this.on.box.min[axis], this.on.box.max[axis]] : []
      const within = Math.min(reach, Math.abs(onGrid - point[axis]))
      return neat(edges.find((edge) => Math.abs(edge - point[axis]) < within) ?? onGrid)
    }
    return [along('x'), along('z')]
  }

  /** The nearest point that is over the shape beneath. */
  clamped([x, z]: Vec2): Vec2 {
    if (!this.on) return [x, z]
    const { min, max } = this.on.box
    return [neat(MathUtils.clamp(x, min.x, max.x)), neat(MathUtils.clamp(z, min.z, max.z))]
  }

  /** How far over a point the pointer is. Undefined when the view is straight down on it. */
  heightAt(pointer: Pointer, [x, z]: Vec2): number | undefined {
    const { origin, direction } = toThreeRay(this.#editor.viewport.rayAt(pointer)).applyMatrix4(this.#fromWorld)
    const level = direction.x ** 2 + direction.z ** 2
    if (level < 0.05) return undefined
    return origin.y + (direction.y * ((x - origin.x) * direction.x + (z - origin.z) * direction.z)) / level
  }
}

/** The level axis of a shape that is nearest to the world's X. */
function levelAxisOf(matrix: Matrix4 | undefined): Vector3 {
  const axes = matrix ? [0, 1, 2].map((column) => new Vector3().setFromMatrixColumn(matrix, column).normalize()) : []
  const level = axes.filter(({ y }) => Math.abs(y) < 1e-4).flatMap((axis) => [axis, axis.clone().negate()])
  return level.sort((a, b) => b.x - a.x)[0]?.setY(0) ?? new Vector3(1, 0, 0)
}
