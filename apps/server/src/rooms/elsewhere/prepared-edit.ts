// A large edit is worked out on another thread, against a replica of the scene. The room only has to apply it.
import type { Change, MapName } from '@manyhands/protocol'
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
import { updateOf } from '../documents/update-of.ts'
import { sceneNow } from './scene-copy.ts'

const SLOTS_PER_STEP = 1_000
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
  /** What it writes, in lists of `[map, id]` as JSON. */
  slots: string[]
  content: EditContent
  cause: string | null
}

export interface Prepared<Result> {
  /** Undefined if nothing was written. */
  edit: PreparedEdit | undefined
  result: Result
}

/** Writes to the scene, and says what it wrote. To refuse, it throws a `ManyhandsError`. */
type Write<More, Result> = (
  scene: Scene,
  guard: Guard,
  more: More,
) => { changes: Change[]; cause?: string; result: Result }

/** Kept, so that a run of large edits loads its scene once. */
let replica: { name: string; scene: Scene } | undefined

export async function prepareEdit<More, Result>(
  order: EditOrder,
  ask: AskRoom<More>,
  write: Write<More, Result>,
): Promise<Prepared<Result>> {
  const kept = replica?.name === order.replica.last ? replica.scene : undefined
  replica = undefined
  const scene = kept ?? sceneNow({ id: order.scene, updates: (await ask({})) as Uint8Array })
  const held = (await ask({ stateVector: Y.encodeStateVector(scene.doc) })) as Held<More>
  applyOwn(scene, held.update)

  const locks = new LockTable(scene)
  for (const lock of held.locks) locks.add(lock)
  const guard = { ...locks.guard(), full: held.full }
  const { update, result: written } = updateOf(scene.doc, () => scene.transact(() => write(scene, guard, held.more)))
  const { changes, cause = null, result } = written
  replica = { name: order.replica.next, scene }
  if (!update) return { edit: undefined, result }

  const slots = []
  for (let at = 0; at < changes.length; at += SLOTS_PER_STEP) {
    slots.push(JSON.stringify(changes.slice(at, at + SLOTS_PER_STEP).map(({ map, id }) => [map, id])))
  }
  const parts = atOnce(splitUpdate(update, PART_BYTES))
  return { edit: { update, parts, slots, content: editContent(scene, changes), cause }, result }
}

/** Gives its changes. Until it ends, the scene holds only part of the edit, and nothing may read it. */
export function* applyPrepared(scene: Scene, { parts, slots }: PreparedEdit): Sliced<Change[]> {
  const changes: Change[] = []
  for (const list of slots) {
    for (const [map, id] of JSON.parse(list) as [MapName, string][]) {
      changes.push({ map, id, before: scene.value(map, id), after: undefined })
    }
    yield
  }
  for (const part of parts) {
    applyOwn(scene, part)
    yield
  }
  for (const [at, change] of changes.entries()) {
    change.after = scene.value(change.map, change.id)
    if (at % SLOTS_PER_STEP === 0) yield
  }
  return changes
}

function applyOwn(scene: Scene, update: Uint8Array) {
  scene.trusting(() =>
    scene.doc.transact((transaction) => {
      applyUpdate(scene.doc, update)
      markAsLocal(transaction)
    }),
  )
}
