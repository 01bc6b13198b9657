// A Yjs update is, for each client, a count, its id, a clock and that many items; and then the deletions.
import { createDecoder, type Decoder, readUint8, readVarInt, readVarUint } from 'lib0/decoding'
import type { Sliced } from '../sliced.ts'
import { TAG } from './value-decoder.ts'

export interface Id {
  client: number
  clock: number
}

/** Items in a row by one client, from its id on. */
export interface Run extends Id {
  count: number
  /** Where their bytes are in the update. */
  start: number
  end: number
  /** Another client's item, which the first of them overwrites. The rest need nothing that it and earlier runs do not. */
  needs: Id | undefined
}

/** The bits of an item's first byte. */
const HAS = { origin: 0x80, rightOrigin: 0x40, key: 0x20, content: 0x1f }
const CONTENT = { deleted: 1, values: 8 }
const IN_ROOT = 1
const ITEMS_PER_STEP = 5_000

/** Finds an update's runs without decoding its values. Undefined if it holds anything but JSON written to root maps. */
export function* scanUpdate(update: Uint8Array, maxRunBytes: number) {
  const decoder = createDecoder(update)
  const runsByClient = new Map<number, Run[]>()
  for (let clients = readVarUint(decoder); clients > 0; clients--) {
    const [count, client, clock] = [readVarUint(decoder), readVarUint(decoder), readVarUint(decoder)]
    const runs = yield* scanItems(decoder, count, { client, clock }, maxRunBytes)
    if (!runs) return undefined
    runsByClient.set(client, runs)
  }
  return { runsByClient, deletions: update.subarray(decoder.pos) }
}

function* scanItems(
  decoder: Decoder,
  count: number,
  { client, clock }: Id,
  maxRunBytes: number,
): Sliced<Run[] | undefined> {
  const runs: Run[] = []
  /** The latest clock of each other client that an item so far has needed. */
  const needed = new Map<number, number>()
  let run: Run | undefined
  for (let left = count; left > 0; left--) {
    const start = decoder.pos
    const item = skipItem(decoder)
    if (!item) return undefined
    const { origin, length } = item
    const isNews = origin && origin.client !== client && origin.clock > (needed.get(origin.client) ?? -1)
    if (isNews) needed.set(origin.client, origin.clock)
    if (isNews || !run || start - run.start >= maxRunBytes) {
      run = { client, clock, count: 0, start, end: start, needs: isNews ? origin : undefined }
      runs.push(run)
    }
    run.count++
    run.end = decoder.pos
    clock += length
    if (left % ITEMS_PER_STEP === 0) yield
  }
  return runs
}

/** Gives what the item overwrites, and how many clocks it takes. */
function skipItem(decoder: Decoder): { origin: Id | undefined; length: number } | undefined {
  const info = readUint8(decoder)
  const content = info & HAS.content
  if (info & HAS.rightOrigin || (content !== CONTENT.deleted && content !== CONTENT.values)) return undefined
  const origin = info & HAS.origin ? { client: readVarUint(decoder), clock: readVarUint(decoder) } : undefined
  if (!origin) {
    if (readVarUint(decoder) !== IN_ROOT || !(info & HAS.key)) return undefined
    // The map's name, and the key.
    skipBytes(decoder)
    skipBytes(decoder)
  }
  const length = readVarUint(decoder)
  if (content === CONTENT.values) for (let left = length; left > 0; left--) skipValue(decoder)
  return { origin, length }
}

function skipValue(decoder: Decoder): void {
  const tag = readUint8(decoder)
  if (tag === TAG.integer) readVarInt(decoder)
  else if (tag === TAG.float32) decoder.pos += 4
  else if (tag === TAG.float64 || tag === TAG.bigint) decoder.pos += 8
  else if (tag === TAG.string || tag === TAG.bytes) skipBytes(decoder)
  else if (tag === TAG.array || tag === TAG.object) skipMembers(decoder, tag === TAG.object)
  // What is left is one byte: true, false, null or undefined.
  else if (decoder.pos > decoder.arr.length) throw new Error('The update is cut short.')
}

function skipMembers(decoder: Decoder, areNamed: boolean) {
  for (let left = readVarUint(decoder); left > 0; left--) {
    if (areNamed) skipBytes(decoder)
    skipValue(decoder)
  }
}

function skipBytes(decoder: Decoder) {
  const length = readVarUint(decoder)
  decoder.pos += length
}
