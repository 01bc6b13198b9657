import type { Content, EntityId } from '@manyhands/protocol'
import type { SceneView } from '@manyhands/scene'
import { Matrix4 } from 'three'
import type { Renderable } from '../../render/batching/renderable.ts'
import type { ModelLibrary } from '../../render/models/model-library.ts'
import { Renderables } from '../../render/world/renderables.ts'
import { matrixIn } from './places.ts'

const MARKER_M = 0.6

export const hasNoBody = (content: Content | undefined) => content?.kind === 'light' || content?.kind === 'camera'

/**
 * Renderables for entities that the world does not draw: those of an earlier scene, or hidden ones. A light or a camera
 * is a ball. Each is made when it is first asked for, and again once it has changed.
 */
export class StandIns {
  readonly scene: SceneView
  readonly #renderables: Renderables<SceneView>
  readonly #made = new Map<EntityId, { renderable: Renderable; content: Content; matrix: Matrix4 }>()
  readonly #stale = new Set<EntityId>()

  constructor(scene: SceneView, models: ModelLibrary, onStale: () => void) {
    this.scene = scene
    this.#renderables = new Renderables(scene, models)
    this.#renderables.onStale = (ids) => {
      for (const id of ids) this.#stale.add(id)
      onStale()
    }
  }

  renderablesOf(ids: readonly EntityId[]): Renderable[] {
    const renderables = ids.flatMap((id) => this.#renderableOf(id) ?? [])
    this.#renderables.commit()
    return renderables
  }

  dispose() {
    for (const { renderable } of this.#made.values()) renderable.dispose()
  }

  #renderableOf(id: EntityId) {
    const content = this.scene.value('contents', id)
    if (!content) return undefined
    const matrix = matrixIn(this.scene, id)
    const made = this.#made.get(id)
    if (!this.#stale.delete(id) && made?.content === content && made.matrix.equals(matrix)) return made.renderable

    const renderable = hasNoBody(content)
      ? this.#renderables.create(id, { kind: 'sphere' }, markerAt(matrix))
      : this.#renderables.create(id, content, matrix)
    renderable.onMove?.()
    // Dispose of the old one afterwards, or its model would be freed just as it is needed again.
    made?.renderable.dispose()
    this.#made.set(id, { renderable, content, matrix })
    return renderable
  }
}

const markerAt = (matrix: Matrix4) => new Matrix4().makeScale(MARKER_M, MARKER_M, MARKER_M).copyPosition(matrix)
