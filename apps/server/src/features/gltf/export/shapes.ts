import type { Mat4 } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, multiplyMatrices } from '@manyhands/gizmo-core/math'
import { type Entity, type EntityId, ManyhandsError, type PlainScene, type ShapeKind } from '@manyhands/protocol'
import {
  type Cutter,
  cutterOn,
  formOf,
  type HoleTree,
  holesOver,
  isShape,
  keyOfRecipe,
  recipeOf,
  recipeProblem,
  type ShapeMesh,
  type Solid,
  sizeOf,
  stretching,
  wholeMesh,
} from '@manyhands/scene'

const isHole = ({ content, shape }: Entity) => isShape(content) && shape?.hole === true

let loaded: Promise<Cutter> | undefined

/** The meshes of a scene's shapes. A hole cuts whether or not the export takes it. */
export class Shapes {
  readonly #entities: Map<EntityId | null, Entity>
  readonly #cutter: Cutter | undefined
  readonly #worlds = new Map<Entity, Mat4>()
  readonly #holes = new Map<Entity, Solid>()
  readonly #tree: HoleTree<Entity>

  static async of({ entities }: PlainScene) {
    if (!entities.some(isHole)) return new Shapes(entities)
    loaded ??= import('manifold-3d').then(async ({ default: load }) => cutterOn(await load()))
    return new Shapes(entities, await loaded)
  }

  /** Without a cutter, there must be no holes. */
  constructor(entities: readonly Entity[], cutter?: Cutter) {
    this.#entities = new Map(entities.map((entity) => [entity.id, entity]))
    this.#cutter = cutter
    const holesIn = new Map<EntityId | null, Entity[]>()
    for (const hole of entities) {
      if (!isHole(hole) || hole.hidden || !isShape(hole.content)) continue
      if (!holesIn.get(hole.parent)?.push(hole)) holesIn.set(hole.parent, [hole])
      this.#holes.set(hole, this.#solidOf(hole, hole.content.kind))
    }
    this.#tree = {
      parentOf: ({ parent }) => this.#entities.get(parent),
      isGroup: ({ content }) => content.kind === 'group',
      holesIn: ({ id }) => holesIn.get(id) ?? [],
    }
  }

  /** Undefined for a hole. Shapes with the same key have the same mesh. */
  meshOf(entity: Entity, kind: ShapeKind) {
    if (isHole(entity)) return undefined
    const holes = holesOver(this.#tree, entity).flatMap((hole) => this.#holes.get(hole) ?? [])
    const recipe = recipeOf(this.#solidOf(entity, kind), holes)
    const problem = recipeProblem(recipe)
    if (problem) throw new ManyhandsError('too-large', `“${entity.name || entity.id}” cannot be cut: ${problem}.`)
    const size = sizeOf(entity.shape)
    const isCut = recipe.holes.length > 0
    const meshOf = (isCut && this.#cutter) || wholeMesh
    return {
      key: `${size}/${keyOfRecipe(recipe)}`,
      isFlat: recipe.form.isFlat,
      isCut,
      make: (): ShapeMesh => meshOf(recipe, size),
    }
  }

  #solidOf(entity: Entity, kind: ShapeKind): Solid {
    const { shape } = entity
    return { form: formOf(kind, shape), cube: multiplyMatrices(this.#worldOf(entity), stretching(sizeOf(shape))) }
  }

  #worldOf(entity: Entity | undefined): Mat4 {
    if (!entity) return IDENTITY
    const known = this.#worlds.get(entity)
    const world = known ?? multiplyMatrices(this.#worldOf(this.#entities.get(entity.parent)), composeMatrix(entity))
    this.#worlds.set(entity, world)
    return world
  }
}
