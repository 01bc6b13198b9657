import type { Content, Shape, ShapeContent, ShapeKind } from '@manyhands/protocol'
import type { Kind } from './kind.ts'
import { camera, light } from './lights-and-cameras.ts'
import { SHAPES } from './shapes.ts'

export { outlineOf, sizeOf } from './shapes.ts'

/** The one list of what an entity can be. Drawing, measuring, the inspector and exports all go by it. */
export const KINDS: Record<Content['kind'], Kind> = {
  ...SHAPES,
  group: { title: 'Group', icon: 'folder' },
  light,
  camera,
  model: { title: 'Model', icon: 'package', isFromFile: true },
  part: { title: 'Part', icon: 'piece', isFromFile: true },
}

export const isShape = (content: Content | undefined): content is ShapeContent =>
  content !== undefined && KINDS[content.kind].solid !== undefined

export const formOf = (kind: ShapeKind, shape: Shape = {}) => SHAPES[kind].solid.form(shape)
