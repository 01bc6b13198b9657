import { useEffect, useReducer } from 'react'
import { useEditor } from '../editor/use-editor.ts'

/** Renders again when that event is about something selected, or when the function that it returns is called. */
export function useRedraw(event: 'change' | 'drag' | undefined) {
  const { room, state } = useEditor()
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(
    () => event && room.on(event, ({ ids }) => ids.some((id) => state.getState().selection.has(id)) && redraw()),
    [event, room, state],
  )
  return () => redraw()
}
