import type { EntityId } from '@manyhands/protocol'
import { componentTypeOf, placementsOf, type Scene } from '@manyhands/scene'
import { Vector3 } from 'three'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { isHidden } from '../../kernel/sight.ts'
import { type Marker, markerOf } from '../../render/world/markers.ts'

const MOST_NEARBY = 150
const MOST_SELECTED = 50
/** They are ranked again once the camera's target has moved by this share of the camera's distance. */
const RANKING_STEP = 0.2

export interface Marked extends Marker {
  id: EntityId
  isSelected: boolean
}

/** The entities that have components, their own or their model's, in the trash too. */
export function entitiesWithComponents(scene: Scene): EntityId[] {
  const models = [...scene.ids('assets')].filter((id) => scene.value('assets', id)?.components)
  return [...new Set([...scene.ids('components'), ...models.flatMap((id) => placementsOf(scene, id))])]
}

/** A whole kit may have default components that show nothing, and those must not crowd out what does. */
function hasMarks(scene: Scene, { icon, types, isHidden }: Marker) {
  const fields = types.flatMap((type) => componentTypeOf(scene, type)?.fields ?? [])
  const hasLines = types.includes('path') || types.includes('trigger')
  return !isHidden && (icon !== undefined || hasLines || fields.some(({ type, radius }) => radius || type === 'entity'))
}

/** The entities with components that are selected, or are nearest to the camera's target. Only these have marks. */
export class NearbyMarkers {
  readonly store = createStore<readonly Marked[]>(() => [])
  readonly #editor: Editor
  /** Whatever has something to draw, wherever it is. */
  #all: Map<EntityId, Marker> | undefined
  #rankedAround: Vector3 | undefined

  constructor(editor: Editor) {
    this.#editor = editor
    const { room, state } = editor
    room.scene.onChange(({ components, componentTypes, assets, contents }) => {
      if (componentTypes.size + assets.size > 0) this.#all = undefined
      else for (const id of [...components, ...contents]) this.#file(id)
      this.#rankedAround = undefined
    })
    state.subscribe(({ sight, selection }, before) => {
      if (sight !== before.sight) this.#all = undefined
      if (selection !== before.selection) this.#rankedAround = undefined
    })
  }

  current(): readonly Marked[] {
    const { room, viewport } = this.#editor
    const { target, distance } = viewport.rig
    if (!this.#all) {
      this.#all = new Map()
      this.#rankedAround = undefined
      for (const id of entitiesWithComponents(room.scene)) this.#file(id)
    }
    if (!this.#rankedAround || target.distanceTo(this.#rankedAround) > distance * RANKING_STEP) {
      this.#rankedAround = target.clone()
      const marked = [...this.#nearest(this.#all, target), ...this.#selected()]
      if (JSON.stringify(marked) !== JSON.stringify(this.store.getState())) this.store.setState(marked, true)
    }
    return this.store.getState()
  }

  #file(id: EntityId) {
    const { room, world } = this.#editor
    const marker = this.#all && markerOf(room.scene, id, world.sight.hiddenTypes)
    if (marker && hasMarks(room.scene, marker)) this.#all?.set(id, marker)
    else this.#all?.delete(id)
  }

  #nearest(all: ReadonlyMap<EntityId, Marker>, target: Vector3): Marked[] {
    const { world, state } = this.#editor
    const { selection, sight } = state.getState()
    const origin = new Vector3()
    const ranked = [...all].flatMap(([id, marker]) => {
      const matrix = selection.size <= MOST_SELECTED && selection.has(id) ? undefined : world.matrixOf(id)
      if (!matrix || origin.setFromMatrixPosition(matrix).y > (sight.cutHeight ?? Infinity)) return []
      return { id, marker, away: origin.distanceTo(target) }
    })
    const nearest: Marked[] = []
    for (const { id, marker } of ranked.sort((a, b) => a.away - b.away)) {
      if (isHidden(this.#editor, id)) continue
      if (nearest.push({ ...marker, id, isSelected: false }) === MOST_NEARBY) break
    }
    return nearest.reverse()
  }

  /** Whatever kinds are hidden. */
  #selected(): Marked[] {
    const { room, state } = this.#editor
    const { selection } = state.getState()
    return [...(selection.size <= MOST_SELECTED ? selection : [])].flatMap((id) => {
      const marker = room.scene.value('hidden', id) ? undefined : markerOf(room.scene, id)
      return marker ? { ...marker, id, isSelected: true } : []
    })
  }
}
