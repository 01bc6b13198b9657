// The lines that components draw over the scene.
import { BUILT_IN_TYPES, type EntityId } from '@manyhands/protocol'
import { collisionOf, type EntityLink, entitySlot, linksFrom, linksTo, triggerOf } from '@manyhands/scene'
import { Matrix4, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { surfacesOf } from '../../render/geometry/surfaces.ts'
import type { Segment } from '../../render/viewport/project.ts'
import { circle, placed, rings } from '../../render/viewport/wires.ts'
import { USUAL_MARKER } from '../../render/world/markers.ts'
import type { World } from '../../render/world/world.ts'
import { edgesOf } from './edges.ts'
import type { Marked } from './nearby.ts'
import { anchorOf, originOf, pathOf, radiiOf } from './places.ts'

/** Of one entity. A collider around a whole level shows only its first meshes. */
const MOST_EDGES = 4_000
const MOST_ARROWS_IN = 100
/** Of the marked entities, only the nearest show their radii. More would be a tangle. */
const MOST_RINGED = 24
const FACING_M = 1

export interface Stroke {
  style: 'edge' | 'path' | 'arrow' | 'ring'
  color: string
  isBright: boolean
  segments: Segment[]
  /** The entity that a click on it means. */
  picks?: EntityId
}

/** `marked` has the nearest last. */
export function strokesOf(editor: Editor, marked: readonly Marked[]): Stroke[] {
  const { world, state } = editor
  const { selection } = state.getState()
  const { scene } = world
  const listed = new Set(marked.map(({ id }) => id))
  const inward = [...(selection.size === 1 ? selection : [])]
    .flatMap((id) => linksTo(scene, id))
    .filter(({ from }) => !listed.has(from.id))
    .slice(0, MOST_ARROWS_IN)
  const outward = marked.flatMap(({ id, types }) =>
    linksFrom(scene, entitySlot(id)).filter(({ type }) => types.includes(type.id)),
  )
  return [
    ...marked.flatMap((each) => ownStrokes(world, each, selection)),
    ...marked
      .filter(({ isSelected }, at) => isSelected || at >= marked.length - MOST_RINGED)
      .flatMap((each) => ringsOf(world, each)),
    ...[...outward, ...inward].flatMap((link) => arrowOf(world, link, selection)),
  ]
}

function arrowOf(world: World, { from, to, type }: EntityLink, selection: ReadonlySet<EntityId>): Stroke[] {
  const [tail, head] = [anchorOf(world, from.id), anchorOf(world, to)]
  const [color, isBright] = [type.color ?? USUAL_MARKER.color, selection.has(from.id) || selection.has(to)]
  return tail && head ? [{ style: 'arrow', color, isBright, segments: [[tail, head]] }] : []
}

function ownStrokes(world: World, marked: Marked, selection: ReadonlySet<EntityId>): Stroke[] {
  const { id, types, color, isSelected } = marked
  const [{ scene }, origin, matrix] = [world, originOf(world, id), world.matrixOf(id)]
  if (!origin || !matrix) return []
  const common = { color, isBright: isSelected }
  const strokes: Stroke[] = []

  if (types.includes('trigger')) {
    const segments = edgesWithin(world, id, (each) => (triggerOf(scene, each) === id ? 'mesh' : undefined))
    strokes.push({ ...common, style: 'edge', segments, picks: id })
  }
  if (types.includes('path')) {
    const { points, legs } = pathOf(world, id)
    const isBright = isSelected || points.some((point) => selection.has(point.id))
    strokes.push({ color, isBright, style: 'path', segments: legs, picks: id })
  }
  if (isSelected && types.includes('collider')) {
    const segments = edgesWithin(world, id, (each) => collisionOf(scene, each))
    strokes.push({ ...common, color: BUILT_IN_TYPES.get('collider')?.color ?? color, style: 'edge', segments })
  }
  if (isSelected && marked.icon && scene.childrenOf(id).length === 0 && scene.value('contents', id)?.kind === 'group') {
    const ahead = new Vector3(0, 0, -1).transformDirection(matrix).multiplyScalar(FACING_M).add(origin)
    strokes.push({ ...common, style: 'path', segments: [[origin, ahead]] })
  }
  return strokes
}

/** A level ring for each radius and, while it is selected, the ball. */
function ringsOf(world: World, marked: Marked): Stroke[] {
  const { id, isSelected } = marked
  const origin = originOf(world, id)
  if (!origin) return []
  return radiiOf(world, marked).flatMap(({ type, metres }) => {
    const ring = { style: 'ring', color: type.color ?? marked.color } as const
    const level = placed(circle(metres), new Matrix4().makeRotationX(Math.PI / 2).setPosition(origin))
    const ball = isSelected ? placed(rings(metres), new Matrix4().setPosition(origin)) : []
    return [
      { ...ring, isBright: false, segments: ball },
      { ...ring, isBright: isSelected, segments: level },
    ]
  })
}

function edgesWithin(world: World, root: EntityId, shapeOf: (id: EntityId) => ReturnType<typeof collisionOf>) {
  const edges: Segment[] = []
  for (const id of world.subtrees([root])) {
    const surfaces = surfacesOf(world.renderableOf(id))
    const shape = surfaces.length > 0 ? shapeOf(id) : undefined
    if (shape) edges.push(...surfaces.flatMap((surface) => edgesOf(surface, shape)))
    if (edges.length > MOST_EDGES) break
  }
  return edges
}
