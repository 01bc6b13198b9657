import type { Pose } from '@manyhands/gizmo-core'
import { composeMatrix, IDENTITY, multiplyMatrices, nearestPose } from '@manyhands/gizmo-core/math'
import {
  type Asset,
  type Entity,
  type EntityId,
  listOf,
  ManyhandsError,
  type NodePath,
  type PlainScene,
} from '@manyhands/protocol'

export interface Choice {
  /** Only these entities, with all that is inside them. */
  select?: readonly EntityId[]
  /** Whether hidden entities go too. */
  hidden?: boolean
  /** False leaves them out. */
  animations?: boolean
  /** Left out without a word, with all that is inside them. */
  absent?: ReadonlySet<EntityId>
  /** Parts that go as empty nodes, so that others keep their paths. With these, no node is put around the rest. */
  spacers?: ReadonlySet<EntityId>
}

/** Which of a scene's entities an export takes. */
export class Selection {
  /** Depth first. */
  readonly taken: Entity[] = []
  /** The top-most of those that are left out only for being hidden. */
  readonly hidden: Entity[] = []
  readonly #scene: PlainScene
  readonly #entities: Map<EntityId, Entity>

  /** A node that its own file hides, such as a collider or what an animation shows, stays in the export, invisible. */
  constructor(
    scene: PlainScene,
    { select, hidden = false, absent }: Choice,
    isHiddenByFile: (asset: Asset, path: NodePath) => boolean,
  ) {
    this.#scene = scene
    this.#entities = new Map(scene.entities.map((entity) => [entity.id, entity]))
    const unknown = select?.filter((id) => !this.#entities.has(id)) ?? []
    if (unknown.length > 0) throw new ManyhandsError('not-found', `The scene has no entity ${listOf(unknown)}.`)

    const children = new Map<EntityId | null, Entity[]>()
    for (const entity of scene.entities) {
      if (!children.get(entity.parent)?.push(entity)) children.set(entity.parent, [entity])
    }
    const selected = new Set(select)
    const isLeftOut = (entity: Entity) => {
      if (hidden || !entity.hidden) return false
      const asset = this.assetOf(entity)
      return !(asset && entity.content.kind === 'part' && isHiddenByFile(asset, entity.content.path))
    }
    const visit = (parent: EntityId | null, above: { chosen: boolean; concealed: boolean }) => {
      for (const entity of children.get(parent) ?? []) {
        if (absent?.has(entity.id)) continue
        const chosen = above.chosen || selected.has(entity.id)
        const concealed = above.concealed || isLeftOut(entity)
        if (chosen) (concealed ? this.hidden : this.taken).push(entity)
        if (!(chosen && concealed)) visit(entity.id, { chosen, concealed })
      }
    }
    visit(null, { chosen: !select, concealed: false })
    if (select && this.taken.length === 0) {
      const why = absent?.size ? 'hidden, editor only or a hole' : 'hidden'
      throw new ManyhandsError('bad-request', `There is nothing to export: all that is selected is ${why}.`)
    }
  }

  get(id: EntityId | null) {
    return id === null ? undefined : this.#entities.get(id)
  }

  /** The file of a model's root, or of one of its parts. */
  assetOf({ id, content }: Entity) {
    const model = content.kind === 'part' ? content.model : id
    const root = this.get(model)?.content
    const asset = root?.kind === 'model' ? root.asset : own(this.#scene.deletedModels, model)
    return asset === undefined ? undefined : own(this.#scene.assets, asset)
  }

  /** The pose that keeps an entity in its place without its ancestors, unless they shear it. */
  worldPose(entity: Entity): Pose | undefined {
    let world = IDENTITY
    for (let at: Entity | undefined = entity; at; at = this.get(at.parent)) {
      world = multiplyMatrices(composeMatrix(at), world)
    }
    const pose = nearestPose(world, entity)
    const tolerance = 1e-6 * Math.max(...pose.scale.map(Math.abs))
    return composeMatrix(pose).every((value, at) => Math.abs(value - (world[at] ?? 0)) <= tolerance) ? pose : undefined
  }
}

/** An id may be `constructor`. */
const own = <T>(record: Record<string, T>, key: string) => (Object.hasOwn(record, key) ? record[key] : undefined)
