// The geometry of one node, in the forms that `OMI_physics_shape` takes.
import type { Bounds, Mat4, Vec3 } from '@manyhands/gizmo-core'
import { transformPoint } from '@manyhands/gizmo-core/math'
import type { Entity } from '@manyhands/protocol'
import { isShape, sizeOf } from '@manyhands/scene'
import { readStored } from '../../models/accessors.ts'
import { skinsInOwnSpace } from '../../models/measure.ts'
import { fileNodeOf, type PlannedNode } from '../model-copy.ts'
import type { Output } from '../output.ts'
import { writeContent } from '../own-content.ts'
import type { Shapes } from '../shapes.ts'
import type { Source } from '../source.ts'
import { boundsOfPoints, writeTriangles } from '../write-geometry.ts'

const [TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN] = [4, 5, 6]

export interface Solid {
  /** It fills its bounds. */
  isBox: boolean
  bounds: Bounds
  /** Writes a mesh of one primitive of triangles, and gives its index. */
  mesh(): number
}

interface Primitive {
  attributes: Record<string, number>
  indices?: number
  mode?: number
}

export class Solids {
  readonly #shapes: Shapes
  readonly #output: Output
  readonly #known = new Map<string, Solid | undefined>()

  constructor(shapes: Shapes, output: Output) {
    this.#shapes = shapes
    this.#output = output
  }

  /** Undefined if it has no triangles. */
  of(node: PlannedNode): Solid | undefined {
    const { origin, entity } = node
    if (!origin) return entity && this.#ofShape(entity)
    const { source } = origin.copy
    const { mesh, skin } = fileNodeOf(node)
    if (mesh === undefined) return undefined
    const key = `${source.hash}/${mesh}/${skin === undefined ? '' : origin.index}/${node.isMeshless}`
    return this.#once(key, () => {
      const { name = source.name, primitives = [] } = source.gltf.meshes?.[mesh] ?? {}
      const [{ attributes = {}, mode = TRIANGLES } = {}, another]: Partial<Primitive>[] = primitives
      const { min, max } = source.gltf.accessors?.[attributes.POSITION ?? -1] ?? {}
      // Most meshes can collide as they are, and need not be read.
      if (min && max && !another && mode === TRIANGLES && skin === undefined && !node.isMeshless) {
        return { isBox: false, bounds: { min, max } as Bounds, mesh: () => source.copy('meshes', mesh) }
      }
      const matrix = skin === undefined ? undefined : skinsInOwnSpace(source).get(origin.index)
      const triangles = trianglesOf(source, primitives, matrix)
      if (triangles.indices.length === 0) return undefined
      const merged = () => ({ name: `${name} collider`, primitives: [writeTriangles(triangles, this.#output)] })
      return {
        isBox: false,
        bounds: boundsOfPoints(triangles.positions),
        mesh: () => this.#output.share('meshes', `collider/${key}`, merged),
      }
    })
  }

  #ofShape(entity: Entity) {
    const { content, shape } = entity
    const made = isShape(content) ? this.#shapes.meshOf(entity, content.kind) : undefined
    if (!made) return undefined
    // The key leaves out the colour, so shapes of all colours collide as the first one's mesh.
    return this.#once(made.key, () => {
      const isBox = content.kind === 'box' && !made.isCut
      const half = sizeOf(shape).map((metres) => metres / 2)
      const positions = isBox ? [...half, ...half.map((metres) => -metres)] : made.make().positions
      const mesh = () => writeContent(entity, this.#shapes, this.#output).mesh as number
      return positions.length > 0 ? { isBox, bounds: boundsOfPoints(positions), mesh } : undefined
    })
  }

  #once(key: string, make: () => Solid | undefined) {
    if (!this.#known.has(key)) this.#known.set(key, make())
    return this.#known.get(key)
  }
}

function trianglesOf(source: Source, primitives: readonly Primitive[], matrix: Mat4 | undefined) {
  const [positions, indices]: [number[], number[]] = [[], []]
  const read = (index = -1) => {
    const accessor = source.gltf.accessors?.[index]
    return accessor && readStored(source, accessor)
  }
  for (const { attributes, indices: accessor, mode = TRIANGLES } of primitives) {
    if (mode < TRIANGLES) continue
    const points = read(attributes.POSITION) ?? new Float64Array()
    const order = read(accessor) ?? Uint32Array.from({ length: points.length / 3 }, (_, at) => at)
    const first = positions.length / 3
    for (let at = 0; at < points.length; at += 3) {
      const point = [...points.subarray(at, at + 3)] as Vec3
      positions.push(...(matrix ? transformPoint(matrix, point) : point))
    }
    for (let at = 0; at + 2 < order.length; at += mode === TRIANGLES ? 3 : 1) {
      for (const corner of cornersAt(at, mode)) indices.push(first + (order[corner] ?? 0))
    }
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) }
}

function cornersAt(at: number, mode: number) {
  if (mode === TRIANGLE_FAN) return [at + 1, at + 2, 0]
  return mode === TRIANGLE_STRIP && at % 2 === 1 ? [at, at + 2, at + 1] : [at, at + 1, at + 2]
}
