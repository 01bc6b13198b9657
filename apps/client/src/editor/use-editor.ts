import { createContext, use, useSyncExternalStore } from 'react'
import { useShallow } from 'zustand/shallow'
import type { Editor } from './editor.ts'

export const EditorContext = createContext<Editor | undefined>(undefined)

export function useEditor(): Editor {
  const editor = use(EditorContext)
  if (!editor) throw new Error('This component belongs inside an EditorPage')
  return editor
}

/** Reads from the editor, and renders again when the result differs one level deep. */
export function useWatch<Value>(read: (editor: Editor) => Value): Value {
  const editor = useEditor()
  const readStable = useShallow(read)
  return useSyncExternalStore(editor.subscribeSettled, () => readStable(editor))
}
