import type { Borrowed, ComponentType } from '@manyhands/protocol'
import { Copier, LibraryIndex, ownComponentTypes, type TypeEntry } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'

export interface OfferedType extends TypeEntry {
  /** While it is only in a library: that library's name, and what copies it in. */
  library?: string
  borrowed?: Borrowed
}

/** The team's types: the scene's own, and then those that only its libraries have. */
export function offeredTypes({ room, placeables }: Editor): OfferedType[] {
  const scene = room.scene.withoutPreviews
  const offered = new Map<string, OfferedType>(ownComponentTypes(scene).map((type) => [type.id, type]))
  for (const library of placeables.libraries.getState()) {
    const copier = new Copier(scene, new LibraryIndex(library))
    for (const item of copier.library.items.filter(({ map }) => map === 'componentTypes')) {
      const { id } = copier.slotHere(item)
      const borrowed = copier.library.borrowed(item)
      if (!offered.has(id)) offered.set(id, { ...(item.value as ComponentType), id, library: library.name, borrowed })
    }
  }
  return [...offered.values()]
}
