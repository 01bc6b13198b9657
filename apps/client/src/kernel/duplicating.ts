import type { EntityId } from '@manyhands/protocol'
import { type Command, duplicate, transform } from '@manyhands/scene'
import { Vector3 } from 'three'
import type { Editor } from './editor.ts'
import { restructure } from './restructure.tsx'
import { select, selectedRoots } from './selection.ts'
import { freed } from './tree-edits.ts'

/** Less than this is rounding. */
const LEAST_OFFSET_M = 1e-6

/** The copies that I made last, and where the first of them started out. */
let latest: { ids: ReadonlySet<EntityId>; first: EntityId | undefined; start: Vector3 | undefined } | undefined

function originOf({ room }: Editor, id: EntityId | undefined) {
  const matrix = id === undefined ? undefined : room.scene.worldMatrix(id)
  return matrix && new Vector3().fromArray(matrix, 12)
}

/** For copies that have just been made. Unless told otherwise, they have not moved yet. */
export function noteCopies(editor: Editor, ids: readonly EntityId[], start = originOf(editor, ids[0])) {
  latest = { ids: new Set(ids), first: ids[0], start }
}

/** Copies of my last copies go as far again as those have gone, so that a row is one move and a key for each more. */
export function duplicateSelection(editor: Editor) {
  const ids = selectedRoots(editor)
  const offset = offsetOf(editor, ids)
  const start = originOf(editor, ids[0])
  restructure(editor, freed(offset ? duplicateBy(ids, offset) : duplicate(ids)), (copies) => {
    noteCopies(editor, copies, start)
    select(editor, copies)
  })
}

function offsetOf(editor: Editor, ids: readonly EntityId[]) {
  if (!latest?.start || ids.length !== latest.ids.size || !ids.every((id) => latest?.ids.has(id))) return undefined
  const offset = originOf(editor, latest.first)?.sub(latest.start)
  return offset && offset.length() > LEAST_OFFSET_M ? offset : undefined
}

const duplicateBy = (ids: readonly EntityId[], offset: Vector3): Command => ({
  label: 'Duplicate',
  apply(draft) {
    const made = duplicate(ids).apply(draft)
    return made.ok ? transform(made.ids, { translation: offset.toArray() }).apply(draft) : made
  },
})
