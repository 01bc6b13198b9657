import {
  type Components,
  type ComponentValue,
  type Entity,
  type EntityId,
  type ExportPreset,
  noteOn,
  type PlainScene,
  type Slot,
} from '@manyhands/protocol'
import {
  collisionOf,
  componentsAt,
  entitySlot,
  isEditorOnly,
  isHole,
  lineage,
  linksFrom,
  ownComponentTypes,
  prefabAt,
  SCENE_SLOT,
  type SceneView,
  specOf,
  triggerOf,
} from '@manyhands/scene'
import { type Choice, Selection } from '../selection.ts'

/** A scene as a game is to have it: what each entity is there, and its `extras.manyhands`. */
export class Level {
  readonly preset: ExportPreset | undefined
  /** What a preset leaves out, with all that is inside it. */
  readonly absent = new Set<EntityId>()
  readonly #view: SceneView
  /** What the whole scene's export has. A selection's references may lead into the rest of it. */
  readonly #present: Set<EntityId>
  readonly #referredTo: Set<EntityId>
  readonly #usedTypes = new Set<string>()
  readonly #broken: string[] = []

  constructor(view: SceneView, scene: PlainScene, { preset, hidden }: Choice & { preset?: ExportPreset }) {
    this.preset = preset
    this.#view = view
    // Children come first, since a hole stays as an empty node for a door that hangs in it.
    const holders = new Set<EntityId | null>()
    for (const { id, parent } of preset ? scene.entities.toReversed() : []) {
      if (isEditorOnly(view, id) || (isHole(view, id) && !holders.has(id))) this.absent.add(id)
      else holders.add(parent)
    }
    const { taken } = new Selection(scene, { hidden, absent: this.absent }, () => false)
    this.#present = new Set(taken.map(({ id }) => id))
    const slots = [SCENE_SLOT, ...taken.map(({ id }) => entitySlot(id))]
    this.#referredTo = new Set(slots.flatMap((slot) => linksFrom(view, slot).map(({ to }) => to)))
  }

  /** Once the export's own entities are known. They may include parts that their files hide. */
  include(taken: readonly Entity[]) {
    for (const { id } of taken) this.#present.add(id)
  }

  get notes() {
    return noteOn('These refer to entities that are deleted or left out, so they are written as empty', this.#broken)
  }

  /** As in walking, what is hidden stops nothing. */
  collisionOf({ id, content }: Entity) {
    if (this.preset === 'layout' && content.kind === 'part') return undefined
    const isHidden = lineage(this.#view, id).some((each) => this.#view.value('hidden', each))
    return isHidden ? undefined : collisionOf(this.#view, id)
  }

  triggerOf({ id }: Entity) {
    return this.preset && triggerOf(this.#view, id)
  }

  isMeshless(entity: Entity) {
    return this.triggerOf(entity) !== undefined || (this.preset === 'layout' && entity.content.kind === 'part')
  }

  hasData({ id }: Entity) {
    return Boolean(this.preset || this.#referredTo.has(id) || componentsAt(this.#view, entitySlot(id)))
  }

  dataOf(entity: Entity) {
    if (!this.hasData(entity)) return undefined
    const [{ id, name, content }, view] = [entity, this.#view]
    const prefab = prefabAt(view, id)?.prefab
    return {
      id,
      model: content.kind === 'model' ? view.value('assets', content.asset)?.name : undefined,
      prefab: prefab && view.value('prefabs', prefab)?.name,
      components: this.#componentsAt(entitySlot(id), name),
    }
  }

  /** Once every node is written: the scene's own components, and the types that the file uses. */
  dataOfScene() {
    const components = this.#componentsAt(SCENE_SLOT, 'The scene')
    const used = ownComponentTypes(this.#view).filter(({ name }) => this.#usedTypes.has(name))
    const types =
      used.length > 0 ? Object.fromEntries(used.map(({ id: _, ...type }) => [type.name, specOf(type)])) : undefined
    return this.preset || components || types ? { preset: this.preset, components, types } : undefined
  }

  /** A game can follow every reference that it finds. */
  #componentsAt(slot: Slot, holder: string): Components | undefined {
    const components = componentsAt(this.#view, slot)
    for (const name of Object.keys(components ?? {})) this.#usedTypes.add(name)
    for (const { type, field, to } of linksFrom(this.#view, slot)) {
      const values = components?.[type.name]
      if (!values || this.#present.has(to)) continue
      const value = values[field.name]
      values[field.name] = Array.isArray(value) ? value.filter((item: ComponentValue) => item !== to) : null
      this.#broken.push(`${holder}: ${type.name}.${field.name}`)
    }
    return components
  }
}
