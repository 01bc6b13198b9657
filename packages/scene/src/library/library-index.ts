import {
  type Borrowed,
  definitionOf,
  type Library,
  type Reference,
  type Resource,
  referencesOf,
  type Slot,
  SlotMap,
} from '@manyhands/protocol'

export const slotOf = ({ to, id }: Reference): Slot | undefined =>
  to === 'entity' || to === 'file' ? undefined : { map: to, id }

export function ownerOf({ map, value }: Resource): Slot | undefined {
  const owner = definitionOf(map).ownerOf?.(value)
  return owner && slotOf(owner)
}

/** A library's resources, or some of them, by slot. */
export class LibraryIndex {
  readonly scene: string
  /** Those that are not pieces of others. */
  readonly items: Resource[] = []
  readonly #resources = new SlotMap<Resource>()
  readonly #pieces = new SlotMap<Resource[]>()

  constructor({ scene, resources }: Pick<Library, 'scene' | 'resources'>) {
    this.scene = scene
    for (const resource of resources) {
      const owner = ownerOf(resource)
      this.#resources.set(resource, resource)
      if (!owner) this.items.push(resource)
      else if (!this.#pieces.get(owner)?.push(resource)) this.#pieces.set(owner, [resource])
    }
  }

  get(slot: Slot) {
    return this.#resources.get(slot)
  }

  piecesOf(item: Slot): readonly Resource[] {
    return this.#pieces.get(item) ?? []
  }

  /** An item with its pieces, and all that those refer to in turn. */
  borrowed(item: Resource): Borrowed {
    const needed = new Set([item])
    for (const resource of needed) {
      for (const piece of this.piecesOf(resource)) needed.add(piece)
      for (const slot of referencesOf(resource.map, resource.value).flatMap((each) => slotOf(each) ?? [])) {
        const used = this.get(slot)
        if (used) needed.add(used)
      }
    }
    return { scene: this.scene, resources: [...needed] }
  }
}
