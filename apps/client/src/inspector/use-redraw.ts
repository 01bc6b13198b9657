import { useEffect, useReducer } from 'react'
import { useEditor } from '../editor/use-editor.ts'

/** Digits cannot be read any faster, and a render costs a fair part of a frame. */
const DRAG_REDRAW_MS = 66

/** Renders again when that event is about something selected, or when the function that it returns is called. */
export function useRedraw(event: 'change' | 'drag' | undefined) {
  const { room, state } = useEditor()
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    if (!event) return
    let timer: ReturnType<typeof setTimeout> | undefined
    const redrawSoon = () => {
      timer ??= setTimeout(() => {
        timer = undefined
        redraw()
      }, DRAG_REDRAW_MS)
    }
    const stopListening = room.on(event, ({ ids }) => {
      const id = ids.find((each) => state.getState().selection.has(each))
      if (id === undefined) return
      if (event === 'drag' && room.livePose(id)) redrawSoon()
      else redraw()
    })
    return () => {
      stopListening()
      clearTimeout(timer)
    }
  }, [event, room, state])
  return () => redraw()
}
