import type { View } from '@manyhands/gizmo-core'
import { createContext, use, useLayoutEffect, useState, useSyncExternalStore } from 'react'
import { useShallow } from 'zustand/shallow'
import type { Topic } from './changes.ts'
import { canEdit, type Editor } from './editor.ts'

export const EditorContext = createContext<Editor | undefined>(undefined)

export function useEditor(): Editor {
  const editor = use(EditorContext)
  if (!editor) throw new Error('This component belongs inside an EditorPage')
  return editor
}

/** Reads from the editor whenever one of the topics changes, and renders again if the result differs one level deep. */
export function useWatch<Value>(topics: readonly Topic[], read: (editor: Editor) => Value): Value {
  const editor = useEditor()
  const readStable = useShallow(read)
  // A component asks for the same topics all its life.
  const [subscribe] = useState(() => (listener: () => void) => editor.changes.subscribeSettled(topics, listener))
  return useSyncExternalStore(subscribe, () => readStable(editor))
}

export const useCanEdit = () => useWatch(['state', 'status'], canEdit)

/** For what follows the camera: runs after each render and on each frame, and writes to the DOM itself. */
export function useDraw(draw: (view: View) => void) {
  const { viewport } = useEditor()
  useLayoutEffect(() => {
    draw(viewport.view)
    return viewport.addOverlay(draw)
  })
}
