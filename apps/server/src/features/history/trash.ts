import { isOutdated, lineage, type SceneView } from '@manyhands/scene'
import { inTrash } from '@manyhands/scene/review'
import type { EditLog } from '../../rooms/edit-log.ts'
import { readAuthor, readChanges } from '../../storage/history-records.ts'

export type DeletingEdit = Awaited<ReturnType<EditLog['deletions']>>[number]

/** Who last deleted each entity, and when, as far as the log remembers. */
export function findDeletions(edits: readonly DeletingEdit[]) {
  const deletions = new Map<string, { number: number; atMs: number; author: string | null }>()
  for (const { number, made_at, author, changes } of edits) {
    const deletion = { number, atMs: made_at, author }
    for (const { map, id, after } of readChanges(changes)) if (map === 'trashed' && after) deletions.set(id, deletion)
  }
  return deletions
}

/** What can be brought back, the latest deletion first. What went along inside something else is not listed again. */
export function listTrash(scene: SceneView, deletions: ReturnType<typeof findDeletions>) {
  const editOf = (id: string) => deletions.get(id)?.number ?? 0
  const wentAlong = (id: string) =>
    lineage(scene, id).some((each) => each !== id && scene.value('trashed', each) && editOf(each) === editOf(id))
  return inTrash(scene)
    .filter((id) => !isOutdated(scene, id) && (editOf(id) === 0 || !wentAlong(id)))
    .sort((a, b) => editOf(b) - editOf(a) || (a < b ? -1 : 1))
    .map((id) => {
      const deletion = deletions.get(id)
      return {
        id,
        name: scene.value('names', id) ?? '',
        deletedAt: deletion ? new Date(deletion.atMs).toISOString() : null,
        author: readAuthor(deletion?.author ?? null),
        edit: deletion?.number ?? null,
      }
    })
}
