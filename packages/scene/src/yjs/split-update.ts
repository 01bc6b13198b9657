import * as encoding from 'lib0/encoding'
import { type Id, type Run, scanUpdate } from './scan-update.ts'

const NONE = 0

/**
 * Updates of about `maxBytes` that together do what this one does, each building only on those before it. Yjs applies an
 * update in one piece, and a large scene takes seconds.
 */
export function splitUpdate(update: Uint8Array, maxBytes: number): Uint8Array[] {
  const scanned = update.length > maxBytes ? scanUpdate(update, maxBytes) : undefined
  if (!scanned) return [update]

  const parts: Uint8Array[] = []
  const byClient = new Map<number, Run>()
  let bytes = 0
  for (const run of inCausalOrder(scanned.runsByClient)) {
    const earlier = byClient.get(run.client)
    byClient.set(run.client, earlier ? { ...earlier, count: earlier.count + run.count, end: run.end } : run)
    bytes += run.end - run.start
    if (bytes < maxBytes) continue
    parts.push(encodePart(update, byClient, Uint8Array.of(NONE)))
    byClient.clear()
    bytes = 0
  }
  return [...parts, encodePart(update, byClient, scanned.deletions)]
}

/** Yjs would take them in any order, but encodes all that it cannot place yet again for each update. */
function* inCausalOrder(runsByClient: ReadonlyMap<number, Run[]>): Generator<Run> {
  const left = new Map([...runsByClient].map(([client, runs]) => [client, runs.toReversed()]))
  const goals: Id[] = [...left.keys()].map((client) => ({ client, clock: Number.POSITIVE_INFINITY }))
  const begun = new Set<Run>()
  for (let goal = goals.at(-1); goal; goal = goals.at(-1)) {
    const runs = left.get(goal.client)
    const run = runs?.at(-1)
    if (!run || run.clock > goal.clock) {
      goals.pop()
    } else if (run.needs && !begun.has(run)) {
      begun.add(run)
      goals.push(run.needs)
    } else {
      runs?.pop()
      yield run
    }
  }
}

function encodePart(update: Uint8Array, byClient: ReadonlyMap<number, Run>, deletions: Uint8Array) {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, byClient.size)
    for (const { count, client, clock, start, end } of byClient.values()) {
      for (const number of [count, client, clock]) encoding.writeVarUint(encoder, number)
      encoding.writeUint8Array(encoder, update.subarray(start, end))
    }
    encoding.writeUint8Array(encoder, deletions)
  })
}
