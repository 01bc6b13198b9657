import type { Author, EntityId } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'

/** Also for one that is in the trash, or gone for good. */
export function nameOfEntity(scene: Scene, id: EntityId) {
  return scene.value('names', id) || scene.value('assets', id)?.name || 'Unnamed'
}

/** Anyone may take any name, so the link is what tells namesakes apart. */
export const nameOfLink = ({ link }: Author) => link.label || `link ${link.id.slice(0, 6)}`

export const nameWithLink = (author: Author) => `${author.name} (${nameOfLink(author)})`
