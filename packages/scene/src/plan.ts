import { type Change, type EntityId, type Failure, fail, LIMITS, type Result, type Success } from '@manyhands/protocol'
import { Draft, draftOf } from './draft.ts'
import type { Guard } from './lock-table.ts'
import { noteSeen } from './merge/seen.ts'
import { settle } from './merge/settle.ts'
import { findViolations } from './rules.ts'
import { entitiesOf, type Step } from './step.ts'
import type { SceneView } from './walk.ts'

/** An edit, to be run in a room. */
export interface Command {
  /** Names the undo step. */
  readonly label: string
  /** @internal It is an undo or a redo, which the room merges by further rules. */
  readonly isTakeBack?: boolean
  /** @internal Its changes are from the history, as a revert's are. */
  readonly isRewind?: boolean
  /** @internal */
  apply(draft: Draft): Result
}

export type Plan = { ok: true; result: Success; step: Step } | Failure

/** Its key, and a pose before and after, on average. */
const BYTES_PER_CHANGE = 120
const TOO_LARGE = `One edit may hold at most ${LIMITS.messageBytes / 2 ** 20} MB. Make it in several parts.`

/** Only names and properties can make an edit too large to send: a whole scene's other values fit. */
const isTooLarge = (changes: readonly Change[]) =>
  bytesOfStep(changes) > LIMITS.messageBytes && bytesIn(changes, exactBytes) > LIMITS.messageBytes

/** At most, on the wire. */
export const bytesOfStep = (changes: readonly Change[]) => bytesIn(changes, mostBytes)

const mostBytes = (text: string) => 6 * text.length
const exactBytes = (text: string) => new TextEncoder().encode(JSON.stringify(text)).length

function bytesIn(changes: readonly Change[], bytesOf: (text: string) => number) {
  let bytes = BYTES_PER_CHANGE * changes.length
  for (const { before, after } of changes) {
    if (typeof before === 'string') bytes += bytesOf(before)
    if (typeof after === 'string') bytes += bytesOf(after)
  }
  return bytes
}

/** Works out what some commands would write, all or nothing, without touching the scene. The server's own edits are not sent. */
export function plan(scene: SceneView, commands: readonly Command[], guard: Guard, { isSent = true } = {}): Plan {
  const draft = new Draft(scene)
  const { label = '', isTakeBack, isRewind } = commands[0] ?? {}
  const all = inTurn(label, commands).apply(draft)
  if (!all.ok) return all

  const { changes } = draft
  if (isSent && isTooLarge(changes)) return fail('limit', TOO_LARGE)
  const [violation] = findViolations(scene, changes, guard).values()
  if (violation) return violation

  const settled = settle(scene, changes, guard, { isRewind })
  if (!settled.ok) return settled
  const { ok, ...written } = settled
  const after = written.changes === changes ? draft : draftOf(scene, written.changes)
  return { ok, result: all, step: { label, ...written, seen: noteSeen(scene, after, written.changes, isTakeBack) } }
}

function addTo(all: Success, result: Success) {
  if (result.prefab) all.prefab = result.prefab
  for (const list of ['ids', 'skipped', 'trashed', 'ambiguous', 'reshaped'] as const) {
    for (const id of result[list] ?? []) {
      all[list] ??= []
      all[list].push(id)
    }
  }
}

/** Several commands as one. It stops at the first that fails. */
export const inTurn = (label: string, commands: readonly Command[]): Command => ({
  label,
  apply(draft) {
    const all: Success = { ok: true, ids: [] }
    for (const command of commands) {
      const result = command.apply(draft)
      if (draft.failure) return draft.failure
      if (!result.ok) return result
      addTo(all, result)
    }
    return all
  },
})

export const notFound = (id: EntityId) => fail('not-found', `There is no entity ${JSON.stringify(id)} in the scene.`)

/** Writes each change's `after`, whatever is there now. */
export const overwrite = (label: string, changes: readonly Change[]): Command => ({
  label,
  apply(draft) {
    for (const change of changes) {
      if (change.after === undefined) draft.pencil(change)
      else draft.set(change.map, change.id, change.after)
    }
    return { ok: true, ids: entitiesOf(changes) }
  },
})

/** A misspelt option would otherwise be passed over in silence. */
export function unknownOption(command: string, options: object, known: readonly string[]): Failure | undefined {
  const unknown = Object.keys(options).find((key) => !known.includes(key))
  if (unknown === undefined) return undefined
  return fail('invalid', `${command}() does not take ${JSON.stringify(unknown)}. It takes ${known.join(', ')}.`)
}
