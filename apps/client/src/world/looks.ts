import type { Content, EntityId, NodePath } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import type { Matrix4 } from 'three'
import type { ModelLibrary } from '../models/model-library.ts'
import { PlacedModel, type PlacedModelHost } from '../models/placed-model.ts'
import { type Look, NO_LOOK } from './look.ts'
import { Pool } from './pool.ts'
import { isShape, shapeLook } from './shape-look.ts'

/** Says what each kind of content looks like. A kind that it does not know shows nothing. */
export class Looks implements PlacedModelHost {
  /** Called with entities that could now look better, as when a model has loaded. */
  onStale: (ids: readonly EntityId[]) => void = () => {}
  readonly unposed = new Set<PlacedModel>()
  /** Where a part finds its model. */
  scene: Scene
  readonly #library: ModelLibrary
  readonly #placedModels = new Pool<PlacedModel>()

  constructor(scene: Scene, library: ModelLibrary) {
    this.scene = scene
    this.#library = library
  }

  create(id: EntityId, content: Content, matrix: Matrix4): Look {
    if (isShape(content)) return shapeLook(content, matrix)
    if (content.kind === 'model') return this.#partLook(id, id, [], matrix)
    if (content.kind === 'part') return this.#partLook(id, content.model, content.path, matrix)
    return NO_LOOK
  }

  /** For when every matrix is up to date. */
  commit() {
    for (const model of this.unposed) model.poseSkins()
    this.unposed.clear()
  }

  #partLook(id: EntityId, root: EntityId, path: NodePath, matrix: Matrix4): Look {
    const model = this.scene.value('contents', root)
    const asset = model?.kind === 'model' ? this.scene.value('assets', model.asset) : undefined
    if (!asset) return NO_LOOK
    const place = () => new PlacedModel(this.#library.lease(asset), this)
    const placed = this.#placedModels.lease(`${root}/${asset.hash}`, place)
    return placed.value.lookOf(id, path, matrix, placed.release)
  }
}
