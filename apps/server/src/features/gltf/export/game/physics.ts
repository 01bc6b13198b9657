// Colliders and triggers, as `OMI_physics_body` and `OMI_physics_shape`.
import type { Vec3 } from '@manyhands/gizmo-core'
import { type EntityId, LIMITS, noteOn } from '@manyhands/protocol'
import { type Collision, isShape } from '@manyhands/scene'
import { instancePosesOf } from '../../models/measure.ts'
import { fileNodeOf, type PlannedNode } from '../model-copy.ts'
import type { NodeTree } from '../node-tree.ts'
import type { Output } from '../output.ts'
import type { Shapes } from '../shapes.ts'
import type { Level } from './level.ts'
import { type Solid, Solids } from './solids.ts'

/** Marks the nodes that are not to have their meshes. A lower level of detail goes as the node that it stands for. */
export function markMeshless({ nodes }: NodeTree, level: Level) {
  for (const node of nodes) {
    if (node.entity ? level.isMeshless(node.entity) : node.parent?.isMeshless) node.isMeshless = true
  }
}

/** Each collider is a child of its own, since an engine makes one object of a node, which is a mesh or a body. */
export function addPhysics(tree: NodeTree, level: Level, shapes: Shapes, output: Output) {
  const solids = new Solids(shapes, output)
  const triggers = new Map<EntityId, { node: PlannedNode; volumes: PlannedNode[] }>()
  const addChild = (parent: PlannedNode, fields: PlannedNode['fields']) => {
    const child: PlannedNode = { parent, bare: true, fields }
    tree.nodes.push(child)
    return child
  }

  for (const node of tree.nodes.filter(({ bare }) => !bare)) {
    const { entity } = node
    const [trigger, collision] = entity ? [level.triggerOf(entity), level.collisionOf(entity)] : []
    // A selection may take a piece of a trigger without the rest, and the piece is then a trigger itself.
    if (trigger && (trigger === entity?.id || !triggers.has(trigger))) triggers.set(trigger, { node, volumes: [] })
    const solid = trigger || collision ? solids.of(node) : undefined
    const instances = instancesOf(node)?.map((fields) => addChild(node, fields))
    if (instances) node.isMeshless = true
    if (!entity || !solid) continue

    for (const holder of instances ?? [node]) {
      if (collision) {
        const { shape, translation } = shapeOf(solid, collision)
        const child = addChild(holder, { name: `${entity.name} collider`.trim(), translation })
        child.body = { collider: writeShape(shape, output) }
        continue
      }
      // Triangles have no inside, so nothing could be in such a trigger.
      const { shape } = shapeOf(solid, 'convex')
      const { content } = entity
      const { size, middle } = boxOf(solid)
      const volume = isShape(content)
        ? { kind: content.kind, shape: entity.shape }
        : { kind: 'box', shape: { size }, position: middle }
      const body = { trigger: writeShape({ ...shape, extras: { manyhands: volume } }, output) }
      if (trigger === entity.id && isShape(content)) node.body = body
      else {
        const child = Object.assign(addChild(holder, { name: `${entity.name} volume`.trim() }), { body })
        const whole = triggers.get(trigger ?? '')
        if (whole && isInside(child, whole.node)) whole.volumes.push(child)
      }
    }
  }

  for (const { node, volumes } of triggers.values()) if (volumes.length > 0) node.body = { volumes }
  const empty = [...triggers].filter(([id, { node }]) => node.entity?.id === id && !node.body)
  const names = empty.map(([, { node }]) => node.entity?.name ?? '')
  output.notes.push(...noteOn('These triggers have no shape or model in them, so nothing can enter them', names))
}

/** Few engines read `EXT_mesh_gpu_instancing`, so each instance becomes a node. */
function instancesOf(node: PlannedNode): PlannedNode['fields'][] | undefined {
  const { name = '', mesh, extensions } = fileNodeOf(node)
  const source = node.origin?.copy.source
  if (!source || mesh === undefined || !extensions?.EXT_mesh_gpu_instancing) return undefined
  return instancePosesOf(source, fileNodeOf(node)).map(({ position, rotation, scale }, at) => ({
    name: `${name} ${at + 1}`.trim(),
    mesh: node.isMeshless ? undefined : source.copy('meshes', mesh),
    ...{ translation: position, rotation, scale },
  }))
}

function shapeOf(solid: Solid, collision: Collision): { shape: object; translation?: Vec3 } {
  if (collision !== 'box' && !solid.isBox) {
    const type = collision === 'mesh' ? 'trimesh' : 'convex'
    return { shape: { type, [type]: { mesh: solid.mesh() } } }
  }
  const { size, middle } = boxOf(solid)
  return { shape: { type: 'box', box: { size } }, translation: middle.some(Boolean) ? middle : undefined }
}

/** The box around a flat thing still has an inside. */
function boxOf({ bounds: { min, max } }: Solid) {
  const along = (measure: (from: number, to: number) => number) =>
    ([0, 1, 2] as const).map((axis) => measure(min[axis], max[axis])) as Vec3
  return {
    size: along((from, to) => Math.max(to - from, LIMITS.leastSize)),
    middle: along((from, to) => (from + to) / 2),
  }
}

const writeShape = (shape: object, output: Output) => output.share('shapes', JSON.stringify(shape), () => shape)

const isInside = ({ parent }: PlannedNode, outer: PlannedNode): boolean =>
  parent !== undefined && (parent === outer || isInside(parent, outer))

/** A node's `OMI_physics_body`. A collider without a motion is static. */
export function writeBody({ body }: PlannedNode, indexOf: (node: PlannedNode) => number) {
  if (!body) return undefined
  if ('collider' in body) return { collider: { shape: body.collider } }
  return { trigger: 'trigger' in body ? { shape: body.trigger } : { nodes: body.volumes.map(indexOf) } }
}
