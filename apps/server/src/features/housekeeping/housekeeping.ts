import { type Asset, RETENTION_DAYS } from '@manyhands/protocol'
import { changesToPurge, inTrash, NetChanges } from '@manyhands/scene/review'
import { sweepSpool } from '../../http/spool.ts'
import type { Checkpoints } from '../../rooms/checkpoints.ts'
import type { EditLog, StoredEdit } from '../../rooms/edit-log.ts'
import { DAY_MS } from '../../rooms/history-reader.ts'
import type { Rooms } from '../../rooms/rooms.ts'
import type { RoomContext } from '../../rooms/settings.ts'
import type { AssetStore } from '../../storage/asset-store.ts'
import type { SceneCatalog } from '../../storage/scene-catalog.ts'
import type { Transact } from '../../storage/tables.ts'
import { findDeletions } from '../history/trash.ts'
import { expiredCheckpoints } from './thinning.ts'

/** Not at once, so that a restart is over, and everyone is back, before it begins. */
const FIRST_RUN_MS = 10 * 60_000

interface Parts {
  catalog: SceneCatalog
  rooms: Rooms
  editLog: EditLog
  checkpoints: Checkpoints
  assets: AssetStore
  log: RoomContext['log']
}

/** Once a day, lets go of what has been kept for its stated time. */
export class Housekeeping {
  readonly #parts: Parts
  #timer: NodeJS.Timeout | undefined
  #running: Promise<void> | undefined

  constructor(parts: Parts) {
    this.#parts = parts
  }

  start(delayMs = FIRST_RUN_MS) {
    this.#timer = setTimeout(() => {
      this.start(DAY_MS)
      this.#running = this.run().catch((err) => this.#parts.log.error({ err }, 'Housekeeping failed'))
    }, delayMs)
  }

  async stop() {
    clearTimeout(this.#timer)
    await this.#running
  }

  async run() {
    const { catalog, rooms, assets, log } = this.#parts
    await sweepSpool().catch((err) => log.warn({ err }, 'Cannot look for abandoned uploads'))
    const nowMs = Date.now()
    const trashUntilMs = nowMs - RETENTION_DAYS.trash * DAY_MS
    for (const { id, createdAt } of await catalog.list()) {
      try {
        await rooms.ifOurs(id, async (fence) => {
          await this.#thin(id, nowMs, fence)
          // A copy of a scene starts with the trash of its original, and no record of when that was deleted.
          if (Date.parse(createdAt) < trashUntilMs) await this.#purge(id, trashUntilMs)
        })
      } catch (err) {
        log.warn({ err, scene: id }, 'Cannot tidy a scene; it is tried again tomorrow')
      }
    }
    await assets.deleteUnused(trashUntilMs)
  }

  /** Old edits are needed only for getting back to a checkpoint, so those between one and the next become one. */
  async #thin(scene: string, nowMs: number, fence?: Transact) {
    const { checkpoints, editLog } = this.#parts
    for (const { id } of expiredCheckpoints(await checkpoints.all(scene), nowMs)) await checkpoints.delete(id, fence)

    const horizon = await editLog.numberAt(scene, nowMs - RETENTION_DAYS.activity * DAY_MS)
    const marks = (await checkpoints.all(scene)).map(({ edit }) => edit).filter((edit) => edit < horizon)
    const [first = horizon, ...rest] = [...marks, horizon]
    await editLog.replace(scene, 0, first, undefined, fence)

    let after = first
    for (const through of rest) {
      const net = new NetChanges()
      let [last, isDigest]: [StoredEdit | undefined, boolean] = [undefined, false]
      for await (const edit of editLog.read(scene, { after, through })) {
        isDigest = !last && edit.author === null && edit.number === through
        last = edit
        net.add(edit.changes)
      }
      if (last && !isDigest)
        await editLog.replace(scene, after, through, { ...last, author: null, changes: net.all }, fence)
      after = through
    }
  }

  async #purge(scene: string, untilMs: number) {
    const { rooms, editLog, assets } = this.#parts
    // Asked first, so that whatever is deleted from here on is known to be new.
    const trashBefore = new Set(await rooms.with(scene, (room) => room.read(inTrash)))
    const deletions = await findDeletions(editLog, scene)
    const hashes = await rooms.with(scene, (room) =>
      room.read((now) => {
        const expired = inTrash(now).filter((id) => trashBefore.has(id) && (deletions.get(id)?.atMs ?? 0) < untilMs)
        room.write(changesToPurge(now, expired), null, `Purged what was deleted over ${RETENTION_DAYS.trash} days ago`)
        return new Set([...now.ids('assets')].map((id) => now.value('assets', id)?.hash))
      }),
    )

    await (await rooms.inMemory(scene))?.closeIfEmpty()

    for await (const { changes } of editLog.read(scene, { map: 'assets' })) {
      for (const { map, before, after } of changes) {
        if (map === 'assets') for (const asset of [before, after]) hashes.add((asset as Asset | undefined)?.hash)
      }
    }
    await assets.withdraw(scene, untilMs, (hash) => !hashes.has(hash))
  }
}
