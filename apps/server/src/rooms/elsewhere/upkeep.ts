// The server's own edits, which make copies follow their sources, where a copy is too large for the rooms' thread.
import type { Change, EntityId } from '@manyhands/protocol'
import { type Guard, NO_LOCKS, type Scene } from '@manyhands/scene'
import { type AskRoom, copyOfScene, type EditOrder, type Prepared, prepareEditOn } from './prepared-edit.ts'

/** What came of making some roots follow. */
export interface Upkept {
  /** Those that a lock holds back. */
  held: EntityId[]
  /** Why others cannot follow at all. */
  problems: string[]
}

/** Mostly there is nothing to do. So `plan`, which must write nothing, is first tried without holding the room. */
export async function prepareUpkeep<Result extends Upkept>(
  order: EditOrder,
  ask: AskRoom<undefined>,
  cause: string,
  plan: (scene: Scene, guard: Guard) => { changes: Change[]; result: Result },
): Promise<Prepared<Result>> {
  const copy = await copyOfScene(order, ask)
  const tried = plan(copy, NO_LOCKS)
  if (tried.changes.length === 0) return { edit: undefined, result: tried.result }
  return prepareEditOn(copy, order, ask, (scene, guard) => {
    const planned = plan(scene, guard)
    scene.write(planned.changes)
    return { ...planned, cause }
  })
}
