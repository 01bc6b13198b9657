import type { EntityId } from '@manyhands/protocol'
import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing'
import type { Readable } from './tree.ts'

// A stock client may leave an order out, or write one that sorts well enough but is no fractional index.
// Two people who add at once write the same one.

/** Inserting at one spot again and again lengthens the orders there. Past this they are dealt afresh. */
const LONGEST_KEPT = 64
const LONGEST_ALLOWED = 1_024

export const orderOf = (scene: Readable, id: EntityId) => scene.value('orders', id) ?? ''

/** By order, and ties by id. */
export const inSiblingOrder = (scene: Readable, ids: readonly EntityId[]): EntityId[] =>
  ids
    .map((id) => ({ id, order: orderOf(scene, id) }))
    .sort((a, b) => compare(a.order, b.order) || compare(a.id, b.id))
    .map(({ id }) => id)

export function orderAfter(last: string): string {
  // With no room after it, a tie is better than a scene that nothing can be added to.
  if (last.length >= LONGEST_ALLOWED) return last
  try {
    return generateKeyBetween(last || null, null)
  } catch {
    return `${last}V`
  }
}

/**
 * The orders to write so that siblings sort as in `sequence`, where all but the `moved` already do.
 * Of the others, only neighbours that leave no room get a new one.
 */
export function ordersFor(scene: Readable, sequence: readonly EntityId[], moved: ReadonlySet<EntityId>) {
  const orders = new Map<EntityId, string>()
  let low: string | null = null
  let run: EntityId[] = []
  const closeRun = (high: string | null) => {
    if (run.some((id) => moved.has(id))) {
      const dealt = generateNKeysBetween(low, high, run.length)
      for (const [index, id] of run.entries()) orders.set(id, dealt[index] ?? '')
    }
    low = high
    run = []
  }

  for (const id of sequence) {
    const order = orderOf(scene, id)
    if (!moved.has(id) && order > (low ?? '') && isSound(order)) closeRun(order)
    else run.push(id)
  }
  closeRun(null)
  return orders
}

function isSound(order: string): boolean {
  try {
    generateKeyBetween(order, null)
    return order.length <= LONGEST_KEPT
  } catch {
    return false
  }
}

const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b))
