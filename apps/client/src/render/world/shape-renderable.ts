import type { Vec3 } from '@manyhands/gizmo-core'
import { CONTENT_DEFAULTS, type Shape, type ShapeContent } from '@manyhands/protocol'
import { formOf, sizeOf, wholeMesh } from '@manyhands/scene'
import { Color, DoubleSide, FrontSide, type Material, Matrix4, MeshBasicMaterial, Vector3 } from 'three'
import { Instance } from '../batching/instance.ts'
import { Pool } from '../batching/pool.ts'
import type { Renderable } from '../batching/renderable.ts'
import { GreyboxMaterial } from './greybox-material.ts'
import { leaseGeometry, type ShapeGeometry } from './shape-geometries.ts'

/** Each roughness is a material, and so a draw call. The eye tells no more apart than this. */
const ROUGHNESS_STEPS = 20
export const UNIT_SIZE: Vec3 = [1, 1, 1]

/** Just enough to find and click a hole. */
export const HOLE_MATERIAL = new MeshBasicMaterial({
  color: '#ff9d5c',
  transparent: true,
  opacity: 0.14,
  depthWrite: false,
  toneMapped: false,
  // A cut-away paints the insides of all else.
  allowOverride: false,
})

const materials = new Pool<Material>()
const stretch = new Vector3()

/** `cut` is its geometry once holes have been at it. The caller keeps that for as long as this is drawn. */
export function shapeRenderable(
  content: ShapeContent,
  shape: Shape | undefined,
  matrix: Matrix4,
  cut?: ShapeGeometry,
): Renderable {
  const { kind, color = CONTENT_DEFAULTS.shape.color, roughness: exact = CONTENT_DEFAULTS.shape.roughness } = content
  const form = formOf(kind, shape)
  const own = cut
    ? { value: cut, release() {} }
    : leaseGeometry(form.key, () => wholeMesh({ form, metres: UNIT_SIZE }, UNIT_SIZE))
  const { geometry, range } = own.value

  const roughness = Math.round(exact * ROUGHNESS_STEPS) / ROUGHNESS_STEPS
  const side = form.isFlat ? DoubleSide : FrontSide
  const solid = materials.lease(`${roughness}/${side}`, () => new GreyboxMaterial({ roughness, side }))
  const material = shape?.hole ? HOLE_MATERIAL : solid.value

  // The size goes into the instance's matrix, so that shapes of all sizes share their triangles.
  const size = shape && sizeOf(shape)
  const cube = size ? new Matrix4() : matrix
  const onMove = size && (() => void cube.copy(matrix).scale(stretch.fromArray(size)))
  onMove?.()
  return {
    instances: range ? [new Instance({ geometry, range, material, color: new Color(color) }, cube)] : [],
    objects: [],
    isHole: shape?.hole,
    onMove,
    dispose() {
      solid.release()
      own.release()
    },
  }
}
