import type { Author } from '@manyhands/protocol'
import { isOutdated, lineage } from '@manyhands/scene'
import { inTrash } from '@manyhands/scene/review'
import type { EditLog } from '../../rooms/edit-log.ts'
import type { Rooms } from '../../rooms/rooms.ts'

/** Who last deleted each entity, and when, as far as the log remembers. */
export async function findDeletions(log: EditLog, scene: string) {
  const deletions = new Map<string, { number: number; atMs: number; author: Author | null }>()
  for await (const { changes, ...deletion } of log.read(scene, { map: 'trashed' })) {
    for (const { map, id, after } of changes) if (map === 'trashed' && after) deletions.set(id, deletion)
  }
  return deletions
}

/** What can be brought back, the latest deletion first. What went along inside something else is not listed again. */
export async function listTrash(rooms: Rooms, log: EditLog, scene: string) {
  const trash = await rooms.with(scene, (room) =>
    room.read((now) =>
      inTrash(now)
        .filter((id) => !isOutdated(now, id))
        .map((id) => ({
          id,
          name: now.value('names', id) ?? '',
          ancestors: lineage(now, id)
            .slice(1)
            .filter((each) => now.value('trashed', each)),
        })),
    ),
  )
  const deletions = await findDeletions(log, scene)
  const editOf = (id: string) => deletions.get(id)?.number ?? 0
  return trash
    .filter(({ id, ancestors }) => editOf(id) === 0 || !ancestors.some((each) => editOf(each) === editOf(id)))
    .sort((a, b) => editOf(b.id) - editOf(a.id) || (a.id < b.id ? -1 : 1))
    .map(({ id, name }) => {
      const deletion = deletions.get(id)
      return {
        id,
        name,
        deletedAt: deletion ? new Date(deletion.atMs).toISOString() : null,
        author: deletion?.author ?? null,
        edit: deletion?.number ?? null,
      }
    })
}
