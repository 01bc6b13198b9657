import type { Action, LoggedChange, Placement } from '@manyhands/protocol'
import { isSameValue, parentIn } from '../step.ts'
import type { Readable } from '../tree.ts'

const MAX_IDS = 100

/** What some changes amount to, as a person would tell it. `scene` gives the names, and is as it was before or after. */
export function actionsOf(scene: Readable, changes: readonly LoggedChange[]): Action[] {
  const whole = new Set(changes.filter(isArrivalOrPurge).map(({ id }) => id))
  const reparented = new Set(changes.filter(isReparent).map(({ id }) => id))
  const newNames = new Map(
    changes.filter(({ map }) => map === 'names').map(({ id, before, after }) => [id, after ?? before]),
  )
  const nameOf = (id: string) =>
    String(newNames.get(id) ?? scene.value('names', id) ?? scene.value('assets', id)?.name ?? '')

  const idsByVerb = new Map<Action['verb'], Set<string>>()
  for (const change of changes) {
    const { map, id, before, after } = change
    // The rest of a new entity, and all that came inside it, go without saying. So does the order of one that is reparented.
    if (whole.has(id) && (map !== 'placements' || whole.has(parentIn(after ?? before) ?? ''))) continue
    if (map === 'orders' && reparented.has(id)) continue
    const verb = verbOf(change)
    if (verb) idsByVerb.set(verb, (idsByVerb.get(verb) ?? new Set<string>()).add(id))
  }

  return [...idsByVerb].map(([verb, set]) => {
    const ids = [...set]
    const name = nameOf(ids[0] ?? '')
    const series = seriesOf(name)
    const shared = ids.every((id) => seriesOf(nameOf(id)) === series)
    return { verb, count: ids.length, ids: ids.slice(0, MAX_IDS), name, series: shared ? series : '' }
  })
}

/** `Chair`, for Chair, Chair 2, Chair_03, Chair.001 and Chair (4). */
const seriesOf = (name: string) => name.replace(/[ ._-]?\(?\d{1,9}\)?$/, '')

const isArrivalOrPurge = ({ map, before, after }: LoggedChange) => map === 'placements' && !(before && after)
const isReparent = ({ map, before, after }: LoggedChange) =>
  map === 'placements' && parentIn(before) !== parentIn(after)

function verbOf({ map, before, after }: LoggedChange): Action['verb'] | undefined {
  switch (map) {
    case 'placements':
      if (!before || !after) return after ? 'added' : 'purged'
      return poseVerb(before as Placement, after as Placement)
    case 'trashed':
      return after ? 'deleted' : 'brought back'
    case 'hidden':
      return after ? 'hid' : 'showed'
    case 'pinned':
      return after ? 'pinned' : 'unpinned'
    case 'names':
      return 'renamed'
    case 'orders':
      return 'reordered'
    case 'contents':
    case 'properties':
      return 'edited'
    case 'assets':
      return before && after ? 'replaced' : undefined
  }
}

/** Turning or scaling about a pivot moves an entity too, so the position is asked last. */
function poseVerb(before: Placement, after: Placement): Action['verb'] {
  const differs = (field: keyof Placement) => !isSameValue('placements', before[field], after[field])
  if (differs('parent')) return 'reparented'
  if (differs('scale')) return 'scaled'
  return differs('rotation') ? 'rotated' : 'moved'
}
