import type { EntityId } from '@manyhands/protocol'
import { CornerLeftUp, CornerRightDown, SquareDashed, SquareDashedMousePointer, SquarePlus } from 'lucide-react'
import type { Editor } from '../editor/editor.ts'
import { containerOf } from './depth.ts'
import { isPinned } from './pins.ts'
import { activeEntity, select } from './selection.ts'

export function installSelection(editor: Editor) {
  const { commands, room, state } = editor
  const { scene } = room
  const selected = () => [...state.getState().selection]
  const hasSelection = () => state.getState().selection.size > 0
  const reachableIn = (parent: EntityId | null) =>
    scene.childrenOf(parent).filter((id) => !scene.value('hidden', id) && !isPinned(editor, id))

  commands.add(
    {
      id: 'select.all',
      title: 'Select all',
      icon: SquareDashedMousePointer,
      keys: ['Mod+A'],
      run: () => select(editor, reachableIn(enteredContainer(editor))),
    },
    {
      id: 'select.none',
      title: 'Select nothing',
      icon: SquareDashed,
      keys: ['Shift+D'],
      isEnabled: hasSelection,
      run: () => select(editor, []),
    },
    {
      id: 'select.adding',
      title: 'Select several',
      icon: SquarePlus,
      isActive: () => state.getState().addsToSelection,
      run: () => state.setState(({ addsToSelection }) => ({ addsToSelection: !addsToSelection })),
    },
    {
      id: 'select.inside',
      title: 'Select what is inside',
      icon: CornerRightDown,
      isEnabled: () => selected().some((id) => scene.childrenOf(id).length > 0),
      run: () => select(editor, selected().flatMap(reachableIn)),
    },
    {
      id: 'select.out',
      title: 'Go out of the group, or deselect',
      icon: CornerLeftUp,
      keys: ['Escape'],
      // In a preview, Esc leaves it.
      isEnabled: () => hasSelection() && !state.getState().isPreviewing,
      run: () =>
        select(
          editor,
          selected().flatMap((id) => containerOf(scene, id) ?? []),
        ),
    },
  )

  scene.onChange(({ trashed, placements }) => {
    if (trashed.size + placements.size > 0) select(editor, state.getState().selection)
  })
}

/** The group or model that the active entity is in. */
export function enteredContainer(editor: Editor): EntityId | null {
  const active = activeEntity(editor)
  return (active === undefined ? undefined : containerOf(editor.room.scene, active)) ?? null
}
