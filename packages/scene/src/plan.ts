import { type EntityId, type Failure, fail, LIMITS, type Result, type Success } from '@manyhands/protocol'
import { Draft } from './draft.ts'
import type { Guard } from './lock-table.ts'
import { findViolations } from './rules.ts'
import type { Scene } from './scene.ts'
import type { Change, Step } from './step.ts'

/** An edit, to be run in a room. */
export interface Command {
  /** Names the undo step. */
  readonly label: string
  /** @internal */
  apply(draft: Draft): Result
}

export type Plan = { ok: true; result: Success; step: Step } | Failure

/** Its key and its place in Yjs, or a pose, on average. */
const BYTES_PER_CHANGE = 80
const TOO_LARGE = `One edit may hold at most ${LIMITS.messageBytes / 2 ** 20} MB. Make it in several parts.`

/** Only names and properties can make an edit too large to send: a whole scene's other values fit. */
const isTooLarge = (changes: readonly Change[]) =>
  bytesIn(changes, mostBytes) > LIMITS.messageBytes && bytesIn(changes, exactBytes) > LIMITS.messageBytes

const mostBytes = (text: string) => 3 * text.length
const exactBytes = (text: string) => new TextEncoder().encode(text).length

function bytesIn(changes: readonly Change[], bytesOf: (text: string) => number) {
  let bytes = BYTES_PER_CHANGE * changes.length
  for (const { after } of changes) if (typeof after === 'string') bytes += bytesOf(after)
  return bytes
}

/** Works out what some commands would write, all or nothing, without touching the scene. */
export function plan(scene: Scene, commands: readonly Command[], guard: Guard): Plan {
  const draft = new Draft(scene)
  const all: Success = { ok: true, ids: [] }
  for (const command of commands) {
    const result = command.apply(draft)
    if (draft.failure) return draft.failure
    if (!result.ok) return result
    addTo(all, result)
  }

  const { changes } = draft
  if (isTooLarge(changes)) return fail('limit', TOO_LARGE)
  const [violation] = findViolations(scene, changes, guard).values()
  if (violation) return violation

  return { ok: true, result: all, step: { label: commands[0]?.label ?? '', changes } }
}

function addTo(all: Success, result: Success) {
  for (const list of ['ids', 'skipped', 'trashed'] as const) {
    for (const id of result[list] ?? []) {
      all[list] ??= []
      all[list].push(id)
    }
  }
}

export const notFound = (id: EntityId) => fail('not-found', `There is no entity ${JSON.stringify(id)} in the scene.`)
