import type { Author } from '@manyhands/protocol'
import { inTrash } from '@manyhands/scene/review'
import type { EditLog } from '../../rooms/edit-log.ts'
import type { Rooms } from '../../rooms/rooms.ts'

/** Who last deleted each entity, and when, as far as the log remembers. */
export async function findDeletions(log: EditLog, scene: string) {
  const deletions = new Map<string, { atMs: number; author: Author | null }>()
  for await (const { atMs, author, changes } of log.read(scene, { map: 'trashed' })) {
    for (const { map, id, after } of changes) if (map === 'trashed' && after) deletions.set(id, { atMs, author })
  }
  return deletions
}

/** The latest deletion first. */
export async function listTrash(rooms: Rooms, log: EditLog, scene: string) {
  const trash = await rooms.with(scene, (room) =>
    room.read((now) => inTrash(now).map((id) => ({ id, name: now.value('names', id) ?? '' }))),
  )
  const deletions = await findDeletions(log, scene)
  const timeOf = (id: string) => deletions.get(id)?.atMs ?? 0
  return trash
    .sort((a, b) => timeOf(b.id) - timeOf(a.id) || (a.id < b.id ? -1 : 1))
    .map(({ id, name }) => {
      const deletion = deletions.get(id)
      return {
        id,
        name,
        deletedAt: deletion ? new Date(deletion.atMs).toISOString() : null,
        author: deletion?.author ?? null,
      }
    })
}
