import { type Asset, type Content, type EntityId, type NodePath, UNITS } from '@manyhands/protocol'
import { assetOf, isShape, type Scene, type SceneView } from '@manyhands/scene'
import type { Matrix4 } from 'three'
import { Pool } from '../batching/pool.ts'
import { NO_RENDERABLE, type Renderable } from '../batching/renderable.ts'
import type { ModelLibrary } from '../models/model-library.ts'
import { PlacedModel, type PlacedModelHost } from '../models/placed-model.ts'
import { markerRenderable } from './marker-renderables.ts'
import { shapeRenderable } from './shape-renderable.ts'

/** Makes the renderable for an entity's content. A kind that it does not know draws nothing. */
export class Renderables<Shown extends SceneView = Scene> implements PlacedModelHost {
  /** Called with entities whose renderables must be made again, as when their model has loaded. */
  onStale: (ids: readonly EntityId[]) => void = () => {}
  readonly unposed = new Set<PlacedModel>()
  /** Where a part finds its model. */
  scene: Shown
  readonly #library: ModelLibrary
  readonly #placedModels = new Pool<PlacedModel>()

  constructor(scene: Shown, library: ModelLibrary) {
    this.scene = scene
    this.#library = library
  }

  create(id: EntityId, content: Content, matrix: Matrix4, marker?: Asset): Renderable {
    if (marker)
      return markerRenderable(this.#library.lease(marker), UNITS[marker.unit ?? 'm'], matrix, () => this.onStale([id]))
    if (isShape(content)) return shapeRenderable(content, this.scene.value('shapes', id), matrix)
    if (content.kind === 'model') return this.#partRenderable(id, id, [], matrix)
    if (content.kind === 'part') return this.#partRenderable(id, content.model, content.path, matrix)
    return NO_RENDERABLE
  }

  /** Has all that is drawn from a stored file made again. */
  renew(hash: string) {
    this.onStale([...this.scene.ids('contents')].filter((id) => assetOf(this.scene, id)?.hash === hash))
  }

  /** For when every matrix is up to date. */
  commit() {
    for (const model of this.unposed) model.poseSkins(this.scene)
    this.unposed.clear()
  }

  #partRenderable(id: EntityId, root: EntityId, path: NodePath, matrix: Matrix4): Renderable {
    const model = this.scene.value('contents', root)
    const asset = model?.kind === 'model' ? this.scene.value('assets', model.asset) : undefined
    if (!asset) return NO_RENDERABLE
    const place = () => new PlacedModel(this.#library.lease(asset), this)
    const placed = this.#placedModels.lease(`${root}/${this.#library.keyOf(asset)}`, place)
    return placed.value.renderableOf(id, path, matrix, placed.release)
  }
}
