// A large edit is worked out on another thread, against a replica of the scene. The room only has to apply it.
import type { Change } from '@manyhands/protocol'
import {
  applyUpdate,
  atOnce,
  type Guard,
  type Lock,
  LockTable,
  markAsLocal,
  type Scene,
  type Sliced,
  splitUpdate,
} from '@manyhands/scene'
import * as Y from 'yjs'
import type { Ask } from '../../base/jobs.ts'
import { type EditContent, editContent } from '../../storage/history-records.ts'
import { type Aftermath, type PackedAftermath, packAftermath, unpackAftermath } from '../aftermath.ts'
import { updateOf } from '../documents/update-of.ts'
import { sceneNow } from './scene-copy.ts'

const PART_BYTES = 32 * 1024

/** Names the replica that the room's last such edit left behind, and the one that this edit will leave. */
export interface EditOrder {
  scene: string
  replica: { last: string; next: string }
}

/** What a job is told once the room takes no other edit. */
export interface Held<More> {
  /** What its replica lacks. */
  update: Uint8Array
  /** Those that stand in the author's way. */
  locks: Lock[]
  full: Guard['full']
  more: More
}

/** Without a state vector, a job asks for a copy of the scene. With its replica's, it asks for the room to be held. */
export type AskRoom<More> = Ask<{ stateVector?: Uint8Array }, Uint8Array | Held<More>>

export interface PreparedEdit {
  update: Uint8Array
  /** The same update in short pieces of work. */
  parts: Uint8Array[]
  aftermath: PackedAftermath
  /** Undefined if it changes no value, as when all of a stock client's writes are refused. */
  content: EditContent | undefined
  cause: string | null
}

export interface Prepared<Result> {
  /** Undefined if nothing was written. */
  edit: PreparedEdit | undefined
  result: Result
}

/** Writes to the scene in one transaction, and says what it wrote. To refuse, it throws a `ManyhandsError`. */
type Write<More, Result> = (
  scene: Scene,
  guard: Guard,
  more: More,
) => { changes: Change[]; cause?: string; result: Result }

/** Kept, so that a run of large edits loads its scene once. */
let replica: { name: string; scene: Scene } | undefined

export const copyOfScene = async <More>(order: EditOrder, ask: AskRoom<More>) =>
  sceneNow({ id: order.scene, updates: (await ask({})) as Uint8Array })

export async function prepareEdit<More, Result>(
  order: EditOrder,
  ask: AskRoom<More>,
  write: Write<More, Result>,
): Promise<Prepared<Result>> {
  const kept = replica?.name === order.replica.last ? replica.scene : undefined
  replica = undefined
  return prepareEditOn(kept ?? (await copyOfScene(order, ask)), order, ask, write)
}

/** `scene` is the room's, as it was at any time. */
export async function prepareEditOn<More, Result>(
  scene: Scene,
  order: EditOrder,
  ask: AskRoom<More>,
  write: Write<More, Result>,
): Promise<Prepared<Result>> {
  const held = (await ask({ stateVector: Y.encodeStateVector(scene.doc) })) as Held<More>
  applyOwn(scene, held.update)

  const locks = new LockTable(scene)
  for (const lock of held.locks) locks.add(lock)
  const guard = { ...locks.guard(), full: held.full }
  const { update, result: written } = updateOf(scene.doc, () => write(scene, guard, held.more))
  const { changes, cause = null, result } = written
  replica = { name: order.replica.next, scene }
  if (!update) return { edit: undefined, result }

  const parts = atOnce(splitUpdate(update, PART_BYTES))
  const content = changes.length > 0 ? editContent(scene, changes) : undefined
  return { edit: { update, parts, aftermath: packAftermath(scene, changes), content, cause }, result }
}

/** Until it ends, the scene holds only part of the edit, and nothing may read it. */
export function* applyPrepared(scene: Scene, { parts, aftermath }: PreparedEdit): Sliced<Aftermath> {
  for (const part of parts) {
    applyOwn(scene, part)
    yield
  }
  return yield* unpackAftermath(aftermath)
}

function applyOwn(scene: Scene, update: Uint8Array) {
  scene.trusting(() =>
    scene.doc.transact((transaction) => {
      applyUpdate(scene.doc, update)
      markAsLocal(transaction)
    }),
  )
}
