import { type EntityId, type Model, parseExact } from '@manyhands/protocol'
import { WithParts } from '@manyhands/scene'
import type { AskRoom, EditOrder } from '../../rooms/elsewhere/prepared-edit.ts'
import { prepareUpkeep } from '../../rooms/elsewhere/upkeep.ts'
import { FOLLOWED_FILES, filesFor, followFiles } from './follow-files.ts'

interface Input {
  order: EditOrder
  roots: EntityId[]
  /** By hash: each file's `Model` as JSON text, or undefined if the scene has no such file. */
  texts: Map<string, string | undefined>
}

export const FOLLOWING = {
  /** If it needs other files too, it writes nothing and names them. */
  follow({ order, roots, texts }: Input, ask: AskRoom<undefined>) {
    const files = new Map([...texts].map(([hash, text]) => [hash, text ? (parseExact(text) as Model) : undefined]))
    return prepareUpkeep(order, ask, FOLLOWED_FILES, (scene, guard) => {
      const view = new WithParts(scene)
      const unread = [...new Set(roots.flatMap((root) => filesFor(view, root)))].filter((hash) => !files.has(hash))
      const { changes, result } = followFiles(scene, guard, unread.length > 0 ? [] : roots, (hash) => files.get(hash))
      return { changes, result: { ...result, unread } }
    })
  },
}
