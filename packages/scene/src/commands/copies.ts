import type { Content, EntityId } from '@manyhands/protocol'
import { Numbering } from '../numbering.ts'
import type { Readable } from '../tree.ts'

/** A part belongs to the copy of its model. Where that was not copied, it goes on drawing from the original. */
export const repointed = (content: Content, copies: ReadonlyMap<EntityId, EntityId>): Content =>
  content.kind === 'part' ? { ...content, model: copies.get(content.model) ?? content.model } : content

export const numberingOf = (scene: Readable, siblings: readonly EntityId[]) =>
  new Numbering(siblings.map((id) => scene.value('names', id) ?? ''))
