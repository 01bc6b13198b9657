import type { Author, EntityId } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import { fullTime, shortTime } from '../ui/times.ts'

/** Also for one that is in the trash, or gone for good. */
export function nameOfEntity(scene: Scene, id: EntityId) {
  return scene.value('names', id) || scene.value('assets', id)?.name || 'Unnamed'
}

/** Anyone may take any name, so the link is what tells namesakes apart. */
const nameOfLink = ({ link }: Author) => link.label || `link ${link.id.slice(0, 6)}`

export const nameWithLink = (author: Author) => `${author.name} (${nameOfLink(author)})`

/** When, by which link and, unless that has been said, by whom. */
export function Byline({ at, author, isNamed }: { at: string | null; author: Author | null; isNamed?: boolean }) {
  const who = author ? [isNamed ? [] : author.name, `via ${nameOfLink(author)}`].flat().join(' ') : ''
  return (
    <span className="byline truncated" title={[at && fullTime(at), who].filter(Boolean).join('\n')}>
      {at && <time dateTime={at}>{shortTime(at)}</time>}
      {at && who && ' · '}
      {who}
    </span>
  )
}
