import { type Author, type EntityId, MAP_NAMES, TITLE_KEY } from '@manyhands/protocol'
import { nameIn, type Scene } from '@manyhands/scene'
import { fullTime, shortTime } from '../ui/times.ts'

/** Also for one that is in the trash or gone for good, and for what else the history tells of: a model, or the scene. */
export function nameOfEntity(scene: Scene, id: EntityId) {
  const map = MAP_NAMES.find((each) => scene.value(each, id) !== undefined)
  return (map && nameIn(scene, map, id)) || (id === TITLE_KEY ? 'The scene' : 'Unnamed')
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
