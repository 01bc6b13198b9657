import type { EntityId } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import type { ModelLibrary } from '../../models/model-library.ts'
import type { Look } from '../../world/look.ts'
import { Looks } from '../../world/looks.ts'
import { matrixIn } from '../places.ts'

/** The looks of entities as they were and where they were. Only those that are asked for are ever made. */
export class OldPoses {
  readonly scene: Scene
  readonly #looks: Looks
  readonly #made = new Map<EntityId, Look>()
  readonly #stale = new Set<EntityId>()

  constructor(scene: Scene, models: ModelLibrary, onStale: () => void) {
    this.scene = scene
    this.#looks = new Looks(scene, models)
    this.#looks.onStale = (ids) => {
      for (const id of ids) this.#stale.add(id)
      onStale()
    }
  }

  looksOf(ids: readonly EntityId[]): Look[] {
    const looks = ids.flatMap((id) => (this.#stale.delete(id) ? undefined : this.#made.get(id)) ?? this.#make(id) ?? [])
    this.#looks.commit()
    return looks
  }

  dispose() {
    for (const look of this.#made.values()) look.dispose()
  }

  #make(id: EntityId) {
    const content = this.scene.value('contents', id)
    if (!content) return undefined
    const look = this.#looks.create(id, content, matrixIn(this.scene, id))
    look.onMove?.()
    // The old one goes last, or its model would be freed just as it is needed.
    this.#made.get(id)?.dispose()
    this.#made.set(id, look)
    return look
  }
}
