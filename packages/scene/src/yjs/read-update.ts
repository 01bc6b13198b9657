import { ManyhandsError } from '@manyhands/protocol'
import * as decoding from 'lib0/decoding'
import * as Y from 'yjs'
import { decodeUpdate } from './updates.ts'

export type DeleteSet = ReturnType<typeof Y.decodeUpdate>['ds']

/** An update that is made of nothing but writes to maps, each client's in order of clock. */
export interface WellFormedUpdate {
  itemsByClient: Map<number, Y.Item[]>
  deletions: DeleteSet
}

export const badUpdate = (why: string, cause?: unknown) =>
  new ManyhandsError('bad-request', `Bad update: ${why}.`, { cause })

/** Far beyond any honest client's count of writes, and far below where doubles stop being exact. */
const MAX_CLOCK = 2 ** 40
/** An honest update has the work of a few tabs. Yjs takes quadratic time over writes that race for one key. */
const MAX_CLIENTS = 200

/**
 * Decoding is not validation: Yjs decodes updates that then throw halfway through being applied, or that leave
 * a document which never loads again. This lets through only the shapes that writing to a root map can make.
 */
export function readUpdate(update: Uint8Array): WellFormedUpdate {
  const { structs, ds: deletions } = decode(update)
  for (const ranges of deletions.clients.values()) checkRanges(ranges)

  const itemsByClient = new Map<number, Y.Item[]>()
  const ends = new Map<number, number>()
  for (const struct of structs) {
    const { client, clock } = struct.id
    const inOrder = (ends.get(client) ?? clock) === clock && struct.length > 0 && clock + struct.length < MAX_CLOCK
    if (!inOrder || !Number.isSafeInteger(client)) throw badUpdate('its clocks are out of order')
    ends.set(client, clock + struct.length)

    if (struct instanceof Y.GC) throw badUpdate('nested Yjs types are not allowed')
    // What is left is a Skip: a gap in a merged update, which shows later as a missing clock.
    if (!(struct instanceof Y.Item)) continue
    checkItem(struct, deletions)
    const items = itemsByClient.get(client) ?? []
    items.push(struct)
    itemsByClient.set(client, items)
  }

  // Where a client is listed twice, Yjs decodes both lists but applies only the last.
  const listed = decoding.readVarUint(decoding.createDecoder(update))
  if (listed !== ends.size) throw badUpdate('its list of clients is wrong')
  if (listed > MAX_CLIENTS) throw badUpdate(`it has writes by more than ${MAX_CLIENTS} clients`)
  return { itemsByClient, deletions }
}

function decode(update: Uint8Array) {
  try {
    return decodeUpdate(update)
  } catch (cause) {
    throw badUpdate('it cannot be decoded', cause)
  }
}

function checkRanges(ranges: readonly { clock: number; len: number }[]) {
  let end = 0
  for (const { clock, len } of ranges) {
    if (!(clock >= end && len > 0 && clock + len < MAX_CLOCK)) throw badUpdate('its deletions are out of order')
    end = clock + len
  }
}

function checkItem({ id, length, content, origin, rightOrigin, parent, parentSub }: Y.Item, deletions: DeleteSet) {
  if (content instanceof Y.ContentType || content instanceof Y.ContentDoc || parent instanceof Y.ID) {
    throw badUpdate('nested Yjs types are not allowed')
  }
  const holdsValue = content instanceof Y.ContentAny || content instanceof Y.ContentBinary
  const inMap = rightOrigin === null && (origin !== null || parentSub !== null)
  if (!inMap || !(holdsValue || content instanceof Y.ContentDeleted))
    throw badUpdate('it writes to something not a map')
  if (origin && !(Number.isSafeInteger(origin.client) && origin.clock < MAX_CLOCK))
    throw badUpdate('an origin is wrong')

  // One item may carry a run of writes to one key. Only the last is judged, so the others must be gone.
  for (let clock = id.clock; holdsValue && clock < id.clock + length - 1; clock++) {
    if (!Y.isDeleted(deletions, Y.createID(id.client, clock))) throw badUpdate('it gives one key several values')
  }
}
