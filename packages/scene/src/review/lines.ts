import { type Action, type LoggedEdit, TITLE_KEY } from '@manyhands/protocol'

/** A longer pause starts a new line. */
const SAME_LINE_MS = 5 * 60_000

/** Some edits that read as one: the same person doing the same kind of thing. */
export interface ActivityLine {
  /** Newest first. */
  edits: [LoggedEdit, ...LoggedEdit[]]
  actions: Action[]
}

/** Takes edits newest first, as the server lists them. */
export function groupIntoLines(edits: readonly LoggedEdit[]): ActivityLine[] {
  const lines: ActivityLine[] = []
  for (const edit of edits) {
    const line = lines.at(-1)
    const joined = line && goesOn(line, edit) && joinActions(line.actions, edit.actions)
    if (line && joined) {
      line.edits.push(edit)
      line.actions = [joined]
    } else if (edit.actions.length > 0) {
      lines.push({ edits: [edit], actions: edit.actions })
    }
  }
  return lines
}

function goesOn({ edits }: ActivityLine, earlier: LoggedEdit) {
  const later = edits.at(-1) ?? edits[0]
  const soon = Date.parse(later.at) - Date.parse(earlier.at) <= SAME_LINE_MS
  return soon && later.author?.person === earlier.author?.person && later.cause === null && earlier.cause === null
}

function joinActions([later, ...moreLater]: Action[], [earlier, ...moreEarlier]: Action[]): Action | undefined {
  if (!later || later.verb !== earlier?.verb || moreLater.length + moreEarlier.length > 0) return undefined
  // Without all their ids, there is no telling how many entities two actions share.
  if (later.ids.length < later.count || earlier.ids.length < earlier.count) return undefined
  const ids = [...new Set([...later.ids, ...earlier.ids])]
  const names = [...new Set([...(later.names ?? []), ...(earlier.names ?? [])])]
  return { ...later, ids, names, count: ids.length, series: later.series === earlier.series ? later.series : '' }
}

/** Such as `moved 4 chairs and deleted “Lamp”`. */
export const describeActions = (actions: readonly Action[]) =>
  new Intl.ListFormat('en-GB').format(actions.map((action) => `${action.verb} ${objectOf(action)}`))

/** Such as `“Lamp”, “Desk” and 12 more`. */
export function namesIn(action: Action) {
  if (action.count === 1 || !action.names) return objectOf(action)
  const names = action.names.map((name) => `“${name || 'Unnamed'}”`)
  const more = action.count - names.length
  return new Intl.ListFormat('en-GB').format(more > 0 ? [...names, `${more.toLocaleString('en')} more`] : names)
}

function objectOf({ verb, count, ids, name, series }: Action) {
  if (count === 1 && name) return `“${name}”`
  if (count === 1) return ids[0] === TITLE_KEY ? 'the scene' : 'an entity'
  const many = count.toLocaleString('en')
  if (verb === 'applied changes to') return `${many} prefabs`
  if (/^[A-Za-z][a-z]+( [a-z]+)?$/.test(series)) return `${many} ${plural(series.toLowerCase())}`
  return series ? `${many} × “${series}”` : `${many} entities`
}

function plural(noun: string) {
  if (/(ss|us|x|ch|sh)$/.test(noun)) return `${noun}es`
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`
  if (noun.endsWith('lf')) return `${noun.slice(0, -1)}ves`
  return noun.endsWith('s') ? noun : `${noun}s`
}
