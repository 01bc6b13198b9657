import { RETENTION_DAYS } from '@manyhands/protocol'
import { filesIn, filesOf } from '@manyhands/scene'
import { changesToPurge, inTrash } from '@manyhands/scene/review'
import type { Core } from '../../http/plugin.ts'
import { findDeletions } from '../history/trash.ts'

/** Erases the entities that were deleted before a time. */
export async function purgeTrash({ rooms, editLog }: Pick<Core, 'rooms' | 'editLog'>, scene: string, untilMs: number) {
  // Asked first, so that whatever is deleted from here on is known to be new.
  const trashBefore = new Set(await rooms.with(scene, (room) => room.read(inTrash)))
  const deletions = await findDeletions(editLog, scene)
  await rooms.with(scene, (room) =>
    room.read((now) => {
      const expired = inTrash(now).filter((id) => trashBefore.has(id) && (deletions.get(id)?.atMs ?? 0) < untilMs)
      room.write(changesToPurge(now, expired), null, `Purged what was deleted over ${RETENTION_DAYS.trash} days ago`)
    }),
  )
}

/** Takes from a scene the files that it was given before a time, and that neither it nor its history names. */
export async function withdrawUnusedModels(
  { rooms, editLog, assets }: Pick<Core, 'rooms' | 'editLog' | 'assets'>,
  scene: string,
  untilMs: number,
) {
  const hashes = new Set(await rooms.with(scene, (room) => room.read(filesOf)))
  for await (const { changes } of editLog.read(scene, {})) {
    for (const { map, before, after } of changes) for (const hash of filesIn(map, [before, after])) hashes.add(hash)
  }
  await assets.withdraw(scene, untilMs, (hash) => !hashes.has(hash))
}
