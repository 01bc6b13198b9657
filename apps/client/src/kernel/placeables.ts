import type { Bounds } from '@manyhands/gizmo-core'
import type { Borrowed, EntityId, Library, MapName, Slot } from '@manyhands/protocol'
import {
  borrow,
  type Command,
  Copier,
  draftOf,
  hasCard,
  LibraryIndex,
  type Listed,
  listingOf,
  type PlaceOptions,
  type Scene,
  type SceneView,
  withBorrowed,
} from '@manyhands/scene'
import type { LucideIcon } from 'lucide-react'
import type { Object3D } from 'three'
import { createStore } from 'zustand'
import { OrderedRegistry } from './registries.ts'

/** Something that can be placed, as its card shows it. `id` is the one that it has in this scene, or will have. */
export interface Placeable extends Slot {
  /** The same before and after it is copied in from a library. */
  key: string
  name: string
  /** Empty if it has none. */
  category: string
  /** The linked scene that it is from. */
  library?: string
  /** Only while this scene has no copy of it. */
  borrowed?: Borrowed
}

/** A placeable that is ready for use in a gesture. */
export interface Piece {
  /** In metres, about its origin. Null if it shows nothing. */
  bounds: Bounds | null
  /** The command gives its root. At a scale of 1, it has those bounds. */
  place(options: PlaceOptions): Command
}

export interface PlaceableAction {
  id: string
  title: string
  icon: LucideIcon
  isAllowed(item: Placeable): boolean
  run(item: Placeable): void
}

/** One sort of placeable, such as models. Each `scene` has the resource `id`, even while it is only in a library. */
export interface PlaceableKind {
  map: MapName
  /** Of the kinds that an entity is a placement of, the first counts. */
  order: number
  /** Marks its cards. */
  icon?: LucideIcon
  /** The root of each that is not in the trash. */
  placementsOf(scene: SceneView, id: string): EntityId[]
  /** The placement that an entity is, or is a part of. */
  placedAt(scene: SceneView, entity: EntityId): { root: EntityId; id: string } | undefined
  load(scene: SceneView, id: string): Promise<Piece>
  /** Changes when its picture would. */
  versionOf(scene: SceneView, id: string): string
  /** What its thumbnail is drawn from. */
  picture(scene: SceneView, id: string): Promise<{ object: Object3D; release(): void }>
  /** Its licence and its makers, in one line. */
  creditOf?(scene: SceneView, id: string): Promise<string>
  /** For a library's update: what makes its placements follow in the same step, and what that changes, in words. */
  follow?(before: SceneView, after: SceneView, id: string): Promise<{ commands: Command[]; changes: string[] }>
  /** For its card's menu, beside what every card has. */
  actions: PlaceableAction[]
}

/** All that can be placed in the scene: its own resources, and those of its libraries. */
export class Placeables {
  /** What the user has chosen to lay out. */
  readonly chosen = createStore<readonly Placeable[]>(() => [])
  readonly libraries = createStore<readonly Library[]>(() => [])
  readonly #kinds = new OrderedRegistry<PlaceableKind>()
  readonly #scene: Scene

  constructor(scene: Scene) {
    this.#scene = scene
  }

  addKind(kind: PlaceableKind) {
    this.#kinds.add(kind)
  }

  kindOf({ map }: Slot) {
    return this.#kinds.all.find((kind) => kind.map === map) as PlaceableKind
  }

  choose(items: readonly Placeable[]) {
    if (items.length + this.chosen.getState().length > 0) this.chosen.setState(items, true)
  }

  all(): Placeable[] {
    const scene = this.#scene.withoutPreviews
    const own = this.#kinds.all.flatMap(({ map }) => [...scene.ids(map)].map((id) => ({ map, id })))
    const items = new Map(own.filter((slot) => hasCard(scene, slot)).map((slot) => this.#entry(slot)))
    for (const library of this.libraries.getState()) {
      const copier = new Copier(scene, new LibraryIndex(library))
      for (const item of copier.library.items.filter((each) => this.kindOf(each))) {
        const slot = copier.slotHere(item)
        const [key, card] = this.#entry(slot, listingOf(scene, slot) ?? (item.value as Listed))
        const borrowed = listingOf(scene, slot) ? undefined : copier.library.borrowed(item)
        if (!items.has(key)) items.set(key, { ...card, library: library.scene, borrowed })
      }
    }
    return [...items.values()]
  }

  /** What an entity is a placement of, whole or as one of its parts. */
  at(entity: EntityId, scene = this.#scene.withoutPreviews): { root: EntityId; item: Placeable } | undefined {
    for (const kind of this.#kinds.all) {
      const placed = kind.placedAt(scene, entity)
      if (placed) return { root: placed.root, item: this.#entry({ map: kind.map, id: placed.id })[1] }
    }
    return undefined
  }

  placementsOf(item: Placeable): EntityId[] {
    return this.kindOf(item).placementsOf(this.#scene.withoutPreviews, item.id)
  }

  /** The scene as it would be with the item copied in. */
  sceneWith({ borrowed }: Placeable): SceneView {
    const draft = draftOf(this.#scene.withoutPreviews, [])
    if (borrowed) borrow(draft, borrowed)
    return draft
  }

  async load(item: Placeable): Promise<Piece> {
    const piece = await this.kindOf(item).load(this.sceneWith(item), item.id)
    return { ...piece, place: (options) => withBorrowed(item.borrowed, piece.place(options)) }
  }

  #entry({ map, id }: Slot, listing = listingOf(this.#scene, { map, id })): [string, Placeable] {
    const { name = '', category = '', source } = listing ?? {}
    const library = this.libraries.getState().find(({ scene }) => scene === source?.scene)?.scene
    const key = `${map}/${id}`
    return [key, { key, map, id, name, category, library }]
  }
}
