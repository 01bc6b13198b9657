import { LayoutGrid, TextCursorInput } from 'lucide-react'
import { createStore } from 'zustand'
import { HOME_URL } from '../app/address.ts'
import { canEdit, type Editor } from './editor.ts'

/** Whether the scene's name in the top bar is a field. */
export const sceneNaming = createStore(() => ({ isRenaming: false }))

export function installSceneCommands(editor: Editor) {
  editor.commands.add(
    { id: 'scene.home', title: 'Go to all scenes', icon: LayoutGrid, run: () => location.assign(HOME_URL) },
    {
      id: 'scene.rename',
      title: 'Rename the scene',
      icon: TextCursorInput,
      isEnabled: () => canEdit(editor),
      run: () => sceneNaming.setState({ isRenaming: true }),
    },
  )
}
