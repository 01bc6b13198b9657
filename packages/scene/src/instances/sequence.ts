import type { EntityId } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { linkOf, ownsWhole } from '../prefabs/links.ts'
import { withPartValues } from '../prefabs/parts.ts'
import { parentsOf } from '../walk.ts'

/** Copies are dealt new orders. Members among them take their parts' instead, and the rest keep their places between. */
export function keepSequence(draft: Draft, copies: readonly EntityId[]) {
  const parts = withPartValues(draft)
  function orderOfPart(id: EntityId) {
    const link = linkOf(draft, id)
    return link && !ownsWhole(link, 'orders') ? parts.value('orders', link.part) : undefined
  }

  const strays = copies.filter((id) => (orderOfPart(id) ?? draft.value('orders', id)) !== draft.value('orders', id))
  for (const parent of parentsOf(draft, strays)) {
    const sequence = draft.childrenOf(parent)
    const others = sequence.filter((id) => orderOfPart(id) === undefined)
    for (const id of sequence) draft.pencil({ map: 'orders', id, after: orderOfPart(id) ?? draft.value('orders', id) })
    draft.arrange(parent, sequence, new Set(others))
  }
}
