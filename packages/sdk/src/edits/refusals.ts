// From what the server said of each step, to the questions that its author is asked.
import {
  bySlot,
  type Change,
  definitionOf,
  type MergeConflict,
  type Outcome,
  SlotMap,
  shownName,
} from '@manyhands/protocol'
import {
  changedFields,
  entitiesOf,
  isSameValue,
  NetChanges,
  reasonFor,
  type SceneView,
  type Step,
  touchesField,
  withField,
} from '@manyhands/scene'
import { type NumberedStep, REFUSED, type StoredRefusal } from '../offline/offline-store.ts'

export interface Answered extends NumberedStep {
  outcome: Outcome | undefined
}

type Question = Omit<StoredRefusal, 'key'>

/** `later` are the steps still pending. Only what the author has come to want, after all of them, is asked about. */
export function findRefusals(
  scene: SceneView,
  steps: readonly Answered[],
  later: readonly NumberedStep[],
): StoredRefusal[] {
  const wanted = new Wanted([...steps, ...later].map(({ step }) => step))
  /** Those that one answer settles are asked together. */
  const questions = new Map<string, Question>()

  for (const { step, outcome, number } of steps) {
    const [first] = outcome?.conflicts ?? []
    if (!outcome || !first) continue
    const changes = bySlot(step.changes)
    const ask = (topic: string, conflict: MergeConflict, refused: Change[]) => {
      const earlier = questions.get(topic)?.step
      const joined = bySlot([...(earlier?.changes ?? []), ...refused]).values()
      const parents = [...(earlier?.seen.parents ?? []), ...(step.seen.parents ?? [])]
      questions.set(topic, {
        reason: reasonFor(scene, conflict, changes.get(conflict), 'Yours was'),
        ids: entitiesOf(joined),
        remedy: remedyFor(conflict, step),
        step: { label: step.label, changes: joined, seen: { ...step.seen, parents } },
      })
    }

    if (outcome.isRefusedWhole) {
      // That a model has been replaced says more than what this did to one of its parts.
      const cause = outcome.conflicts.find(({ map }) => map === 'assets') ?? first
      if (step.changes.some((change) => wanted.matters(change))) ask(`step/${number}`, cause, step.changes)
      continue
    }
    for (const conflict of outcome.conflicts) {
      const { kind, map, id, field, cause = id, reason } = conflict
      const own =
        kind === 'deleted' ? step.changes.filter((each) => each.id === id) : [changes.get(conflict) ?? []].flat()
      const refused = own
        .filter((change) => wanted.isLastWord(change, field))
        .map((change) => wanted.net(change, field))
      if (refused.length === 0) continue
      if (kind === 'field') ask(`field/${map}/${id}/${field}`, conflict, refused)
      else
        ask(
          kind === 'deleted' ? `deleted/${cause}` : `${reason?.code}/${reason?.holder && shownName(reason.holder)}`,
          conflict,
          refused,
        )
    }
  }

  const { writer, number } = steps.at(-1) ?? {}
  return [...questions].map(([topic, question]) => ({ ...question, key: `${REFUSED}${writer}/${number}/${topic}` }))
}

/** The changes of a step that the server took. */
export function changesTaken({ changes }: Step, { isRefusedWhole, conflicts }: Outcome): Change[] {
  if (isRefusedWhole) return []
  const taken = bySlot(changes)
  for (const conflict of conflicts) {
    const change = conflict.kind === 'deleted' ? undefined : taken.get(conflict)
    if (change)
      taken.set(change, { ...change, after: withField(change.map, change.after, conflict.field, change.before) })
  }
  return taken.values().filter(({ map, before, after }) => !isSameValue(map, before, after))
}

function remedyFor({ kind }: MergeConflict, { changes, seen }: Step): Question['remedy'] {
  if (kind === 'deleted') return 'bring back'
  if (kind === 'field') return 'overwrite'
  const isPlainDeletion = kind === 'unseen' && !seen.takeBack && changes.every(({ map }) => map === 'trashed')
  return isPlainDeletion ? 'delete' : 'repeat'
}

/** What some steps come to together. */
class Wanted {
  readonly #net: SlotMap<Change>
  readonly #writes = new SlotMap<Change[]>()

  constructor(steps: readonly Step[]) {
    this.#net = bySlot(new NetChanges(steps.map(({ changes }) => changes)).written)
    for (const change of steps.flatMap(({ changes }) => changes)) {
      if (this.#writes.has(change)) this.#writes.get(change)?.push(change)
      else this.#writes.set(change, [change])
    }
  }

  /** False if later steps have taken it back, or have deleted what it added. */
  matters(change: Change, field?: string) {
    const [net, { id }] = [this.#net.get(change) ?? change, change]
    const placement = this.#net.get({ map: 'placements', id })
    if (placement && !placement.before && this.#net.get({ map: 'trashed', id })?.after) return false
    return !isSameValue(net.map, net.before, net.after) && touchesField(net, field)
  }

  /** Of that field or, without one, of any that it changed. */
  isLastWord(change: Change, only: string | undefined) {
    const lastTo = (field: string) => this.#writes.get(change)?.findLast((each) => touchesField(each, field))
    const fields = only === undefined ? changedFields(change) : [only]
    return fields.some((field) => this.matters(change, field) && lastTo(field) === change)
  }

  /** The change of one field, or of the whole value, from before the first step. */
  net(change: Change, field: string | undefined): Change {
    const { map, before, after } = change
    // An entity that those steps added had no placement or content to take a field from.
    const first = this.#net.get(change)?.before ?? (definitionOf(map).isRequired ? before : undefined)
    return { ...change, before: withField(map, after, field, first) }
  }
}
