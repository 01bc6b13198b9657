import type { EntityId } from '@manyhands/protocol'
import { CornerLeftUp, CornerRightDown, SquareDashed, SquareDashedMousePointer, SquarePlus } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { isPinned } from '../../kernel/pins.ts'
import { containerOf, enteredContainer, select } from '../../kernel/selection.ts'
import { isHidden } from '../../kernel/sight.ts'
import { installOutlines } from './outlines.ts'
import { installSelectTool } from './select-tool.ts'

/** Selecting by click, by marquee and by command, and the outlines of what is selected. */
export function activate(editor: Editor) {
  installSelectTool(editor)
  installOutlines(editor)
  installCommands(editor)
}

function installCommands(editor: Editor) {
  const { commands, room, state } = editor
  const { scene } = room
  const selected = () => [...state.getState().selection]
  const hasSelection = () => state.getState().selection.size > 0
  const reachableIn = (parent: EntityId | null) =>
    scene.childrenOf(parent).filter((id) => !isHidden(editor, id) && !isPinned(editor, id))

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
      isEnabled: hasSelection,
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
