import { type Author, type EntityId, MAP_NAMES, MEMBER_PERSON, shownName, TITLE_KEY } from '@manyhands/protocol'
import { nameIn, type Scene } from '@manyhands/scene'
import { fullTime, shortTime } from '../ui/times.ts'

/** Also for one that is in the trash or gone for good, and for what else the history tells of: a model, or the scene. */
export function nameOfEntity(scene: Scene, id: EntityId) {
  const map = MAP_NAMES.find((each) => scene.value(each, id) !== undefined)
  return (map && nameIn(scene, map, id)) || (id === TITLE_KEY ? 'The scene' : 'Unnamed')
}

/** A guest may take any name, so the link is what tells namesakes apart. A member needs none. */
const linkOf = ({ person, link }: Author) =>
  person.startsWith(MEMBER_PERSON) ? [] : [`via ${link.label || `link ${link.id.slice(0, 6)}`}`]

export const nameWithLink = (author: Author) => [shownName(author), ...linkOf(author)].join(' ')

/** When, by which link and, unless that has been said, by whom. */
export function Byline({ at, author, isNamed }: { at: string | null; author: Author | null; isNamed?: boolean }) {
  const who = author ? (isNamed ? linkOf(author).join('') : nameWithLink(author)) : ''
  return (
    <span
      className={isNamed ? 'byline truncated' : 'byline'}
      title={[at && fullTime(at), who].filter(Boolean).join('\n')}
    >
      {at && <time dateTime={at}>{shortTime(at)}</time>}
      {at && who && ' · '}
      {who}
    </span>
  )
}
