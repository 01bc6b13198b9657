import type { EntityId } from '@manyhands/protocol'
import type { AskRoom, EditOrder } from '../../rooms/elsewhere/prepared-edit.ts'
import { prepareUpkeep } from '../../rooms/elsewhere/upkeep.ts'
import { FOLLOWED_PREFABS, followPrefabs } from './follow-prefabs.ts'

export const JOBS = {
  follow: ({ order, roots }: { order: EditOrder; roots: EntityId[] }, ask: AskRoom<undefined>) =>
    prepareUpkeep(order, ask, FOLLOWED_PREFABS, (scene, guard) =>
      followPrefabs(scene, guard, new Map(roots.map((root) => [root, 'all']))),
    ),
}
