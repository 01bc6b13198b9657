import { CONTENT_DEFAULTS, type ShapeContent, type ShapeKind } from '@manyhands/protocol'
import { KINDS, shapeGeometry } from '@manyhands/scene'
import { BufferAttribute, BufferGeometry, Color, DoubleSide, FrontSide, type Material, type Matrix4 } from 'three'
import { type DrawRange, fullRangeOf, Instance } from '../batching/instance.ts'
import { Pool } from '../batching/pool.ts'
import type { Renderable } from '../batching/renderable.ts'
import { GreyboxMaterial } from './greybox-material.ts'

/** Each roughness is a material, and so a draw call. The eye tells no more apart than this. */
const ROUGHNESS_STEPS = 20

/** There are few of these, and they are small, so they are kept for good. */
const ranges = new Map<ShapeKind, DrawRange>()
const materials = new Pool<Material>()

export function shapeRenderable(content: ShapeContent, matrix: Matrix4): Renderable {
  const { kind, color = CONTENT_DEFAULTS.shape.color, roughness: exact = CONTENT_DEFAULTS.shape.roughness } = content
  const roughness = Math.round(exact * ROUGHNESS_STEPS) / ROUGHNESS_STEPS
  const side = KINDS[kind].solid?.isFlat ? DoubleSide : FrontSide
  const range = ranges.get(kind) ?? fullRangeOf(geometryOf(kind))
  ranges.set(kind, range)
  const material = materials.lease(`${roughness}/${side}`, () => new GreyboxMaterial({ roughness, side }))
  const prototype = { geometry: range.buffers, range, material: material.value, color: new Color(color) }
  return { instances: [new Instance(prototype, matrix)], objects: [], dispose: material.release }
}

function geometryOf(kind: ShapeKind): BufferGeometry {
  const { positions, normals, indices } = shapeGeometry(kind)
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1))
}
