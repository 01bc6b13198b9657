import type { EntityId } from '@manyhands/protocol'
import { isAlive, remove } from '@manyhands/scene'
import { Redo2, Trash2, Undo2 } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { attemptEdit, canEditSelection, editMovable, report } from '../../kernel/edits.ts'
import { select } from '../../kernel/selection.ts'
import { toast } from '../../ui/toasts.ts'

export function installEditing(editor: Editor) {
  const { commands, room } = editor
  const origins = watchOrigins(editor)
  commands.add(
    {
      id: 'edit.undo',
      title: 'Undo',
      icon: Undo2,
      keys: ['Mod+Z'],
      repeats: true,
      isEnabled: () => canEdit(editor) && room.history.next('undo') !== undefined,
      run: () => undoOrRedo(editor, 'undo', origins),
    },
    {
      id: 'edit.redo',
      title: 'Redo',
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      isEnabled: () => canEdit(editor) && room.history.next('redo') !== undefined,
      run: () => undoOrRedo(editor, 'redo', origins),
    },
    {
      id: 'edit.delete',
      title: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      isEnabled: () => canEditSelection(editor),
      run: () => editMovable(editor, (ids) => ids.map((id) => remove(id))),
    },
  )
}

/** For each entity that I have made, what was selected as I made it. For a copy, that is its original. */
type Origins = ReadonlyMap<EntityId, ReadonlySet<EntityId>>

function watchOrigins({ room, state }: Editor): Origins {
  const origins = new Map<EntityId, ReadonlySet<EntityId>>()
  room.scene.onChange(({ contents }, { isPending, isPreview, arrivals }) => {
    if (!isPending || isPreview) return
    for (const id of arrivals) if (contents.has(id) && !origins.has(id)) origins.set(id, state.getState().selection)
  })
  return origins
}

/** Undoes or redoes a step. It selects whatever that brings back from the trash, or else what its entities were made from. */
function undoOrRedo(editor: Editor, direction: 'undo' | 'redo', origins: Origins) {
  const { room } = editor
  const { scene } = room
  const trashed = new Set([...scene.ids('trashed')].filter((id) => scene.value('trashed', id)))
  const result = attemptEdit(editor, () => room[direction]())
  if (!report(result)) return
  const returned = result.ids.filter((id) => trashed.has(id) && isAlive(scene, id))
  const unmade = direction === 'undo' ? result.ids.find((id) => origins.has(id) && !isAlive(scene, id)) : undefined
  const next = returned.length > 0 ? returned : origins.get(unmade ?? '')
  if (next) select(editor, next)
  const count = result.skipped?.length ?? 0
  if (count === 0) return
  const left = count === 1 ? 'One entity was left as it is' : `${count} entities were left as they are`
  toast({ tone: 'info', text: `${left}, having been changed by someone since.` })
}
