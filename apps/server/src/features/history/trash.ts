import { exists, isOutdated, lineage, type SceneView, type Sliced } from '@manyhands/scene'
import type { EditLog } from '../../rooms/edit-log.ts'
import { readAuthor, readChanges } from '../../storage/history-records.ts'

const ENTITIES_PER_STEP = 500

/** An entity that was deleted in its own right, and those of its ancestors that were too. */
type Trashed = [id: string, name: string, ancestors: string[]]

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

/** What can be brought back, in lists as JSON, which cross to another thread at little cost. */
export function* findTrash(scene: SceneView): Sliced<string[]> {
  const lists = []
  const ids = [...scene.ids('trashed')]
  const isTrashed = (id: string) => scene.value('trashed', id)
  for (let at = 0; at < ids.length; at += ENTITIES_PER_STEP) {
    const found = ids
      .slice(at, at + ENTITIES_PER_STEP)
      .filter((id) => isTrashed(id) && exists(scene, id) && !isOutdated(scene, id))
    lists.push(
      JSON.stringify(
        found.map((id): Trashed => [id, scene.value('names', id) ?? '', lineage(scene, id).slice(1).filter(isTrashed)]),
      ),
    )
    yield
  }
  return lists
}

/** The latest deletion first. What went along inside something else is not listed again. */
export function listTrash(lists: readonly string[], deletions: ReturnType<typeof findDeletions>) {
  const editOf = (id: string) => deletions.get(id)?.number ?? 0
  return lists
    .flatMap((json): Trashed[] => JSON.parse(json))
    .filter(([id, , ancestors]) => editOf(id) === 0 || !ancestors.some((each) => editOf(each) === editOf(id)))
    .sort(([a], [b]) => editOf(b) - editOf(a) || (a < b ? -1 : 1))
    .map(([id, name]) => {
      const deletion = deletions.get(id)
      return {
        id,
        name,
        deletedAt: deletion ? new Date(deletion.atMs).toISOString() : null,
        author: readAuthor(deletion?.author ?? null),
        edit: deletion?.number ?? null,
      }
    })
}
