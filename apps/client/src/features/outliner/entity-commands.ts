import { Eye, EyeOff, Pin, Search, SearchCheck, TextCursorInput } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { type Flag, setFlag } from '../../kernel/edits.ts'
import { openPanel } from '../../kernel/panels.ts'
import { activeEntity, select } from '../../kernel/selection.ts'
import { outlineOf } from './outline.ts'

export function installEntityCommands(editor: Editor) {
  const { commands, room, state } = editor
  const outline = outlineOf(editor)
  const selected = () => [...state.getState().selection]
  const isEnabled = () => canEdit(editor) && state.getState().selection.size > 0
  const hidden = () => [...room.scene.ids('hidden')].filter((id) => room.scene.get(id)?.hidden)

  /** Where only some have the flag, all get it. */
  const toggle = (flag: Flag) => {
    const isActive = () => state.getState().selection.size > 0 && selected().every((id) => room.scene.value(flag, id))
    return { isEnabled, isActive, run: () => setFlag(editor, selected(), flag, !isActive()) }
  }

  commands.add(
    { id: 'entity.rename', title: 'Rename', icon: TextCursorInput, keys: ['F2'], isEnabled, run: () => rename(editor) },
    { id: 'entity.hide', title: 'Hide', icon: EyeOff, keys: ['H'], ...toggle('hidden') },
    { id: 'entity.pin', title: 'Pin in place', icon: Pin, keys: ['L'], ...toggle('pinned') },
    {
      id: 'entity.show-all',
      title: 'Show all that is hidden',
      icon: Eye,
      keys: ['Alt+H'],
      isEnabled: () => canEdit(editor) && hidden().length > 0,
      run: () => setFlag(editor, hidden(), 'hidden', false),
    },
    {
      id: 'select.found',
      title: 'Select all that the search found',
      icon: SearchCheck,
      keys: ['Mod+A'],
      keyPriority: 10,
      order: 11,
      isEnabled: () => outline.tree.isSearching && outline.store.getState().isShowing === true,
      run: () => select(editor, outline.tree.found().reverse()),
    },
    {
      id: 'select.search',
      title: 'Search the scene',
      icon: Search,
      keys: ['Mod+F'],
      order: 10,
      run() {
        openPanel(editor, 'scene')
        outline.store.setState({ wantsSearch: true })
      },
    },
  )
}

/** Turns the entity's row into a field. */
export function rename(editor: Editor, id = activeEntity(editor)) {
  const { tree, store } = outlineOf(editor)
  if (id === undefined || !canEdit(editor)) return
  openPanel(editor, 'scene')
  if (tree.reveal(id) < 0) tree.search('')
  store.setState({ renaming: id })
}
