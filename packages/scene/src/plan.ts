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
function isTooLarge(changes: readonly Change[]) {
  const texts = changes.flatMap(({ after }) => (typeof after === 'string' ? after : []))
  const exceeds = (bytesOf: (text: string) => number) =>
    texts.reduce((sum, text) => sum + bytesOf(text), BYTES_PER_CHANGE * changes.length) > LIMITS.messageBytes
  return exceeds(({ length }) => 3 * length) && exceeds((text) => new TextEncoder().encode(text).length)
}

/** Works out what some commands would write, all or nothing, without touching the scene. */
export function plan(scene: Scene, commands: readonly Command[], guard: Guard): Plan {
  const draft = new Draft(scene)
  const results: Success[] = []
  for (const command of commands) {
    const result = command.apply(draft)
    if (draft.failure) return draft.failure
    if (!result.ok) return result
    results.push(result)
  }

  const { changes } = draft
  if (isTooLarge(changes)) return fail('limit', TOO_LARGE)
  const [violation] = findViolations(scene, changes, guard).values()
  if (violation) return violation

  const ids = results.flatMap((result) => result.ids)
  const skipped = results.flatMap((result) => result.skipped ?? [])
  const trashed = results.flatMap((result) => result.trashed ?? [])
  return {
    ok: true,
    result: { ok: true, ids, ...(skipped.length > 0 && { skipped }), ...(trashed.length > 0 && { trashed }) },
    step: { label: commands[0]?.label ?? '', changes },
  }
}

export const notFound = (id: EntityId) => fail('not-found', `There is no entity ${JSON.stringify(id)} in the scene.`)
