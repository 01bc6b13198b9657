import { CONTENT_DEFAULTS, type Content, SHAPE_KINDS, type ShapeContent, type ShapeKind } from '@manyhands/protocol'
import { shapeGeometry } from '@manyhands/scene'
import { BufferAttribute, BufferGeometry, Color, DoubleSide, FrontSide, type Material, type Matrix4 } from 'three'
import { GreyboxMaterial } from './greybox-material.ts'
import type { Look } from './look.ts'
import { Pool } from './pool.ts'

/** Each roughness is a material, and so a draw call. The eye tells no more apart than this. */
const ROUGHNESS_STEPS = 20

const geometries = new Pool<BufferGeometry>()
const materials = new Pool<Material>()

export const isShape = (content: Content): content is ShapeContent => SHAPE_KINDS.some((kind) => kind === content.kind)

export function shapeLook(content: ShapeContent, matrix: Matrix4): Look {
  const { kind, color = CONTENT_DEFAULTS.shape.color, roughness: exact = CONTENT_DEFAULTS.shape.roughness } = content
  const roughness = Math.round(exact * ROUGHNESS_STEPS) / ROUGHNESS_STEPS
  const side = kind === 'plane' ? DoubleSide : FrontSide
  const geometry = geometries.lease(kind, () => geometryOf(kind))
  const material = materials.lease(`${roughness}/${side}`, () => new GreyboxMaterial({ roughness, side }))
  return {
    instances: [{ geometry: geometry.value, material: material.value, matrix, color: new Color(color) }],
    objects: [],
    dispose() {
      geometry.release()
      material.release()
    },
  }
}

function geometryOf(kind: ShapeKind): BufferGeometry {
  const { positions, normals, indices } = shapeGeometry(kind)
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1))
}
