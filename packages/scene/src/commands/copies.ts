import type { EntityId, Reference } from '@manyhands/protocol'
import { Numbering } from '../numbering.ts'
import type { Readable } from '../tree.ts'

/** A copy refers to what was copied with it, and otherwise to the original. */
export const amongCopies =
  (copies: ReadonlyMap<EntityId, EntityId>) =>
  ({ to, id }: Reference) =>
    (to === 'entity' && copies.get(id)) || id

export const numberingOf = (scene: Readable, siblings: readonly EntityId[]) =>
  new Numbering(siblings.map((id) => scene.value('names', id) ?? ''))
