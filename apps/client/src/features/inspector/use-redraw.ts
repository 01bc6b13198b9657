import { useEffect, useEffectEvent, useReducer } from 'react'
import { useEditor } from '../../kernel/use-editor.ts'

/** Digits cannot be read any faster, and a render costs a fair part of a frame. */
const DRAG_REDRAW_MS = 100

/**
 * Renders again when the event concerns a selected entity and `isOutdated` says so. Returns a function that forces a
 * render.
 */
export function useRedraw(event: 'change' | 'drag' | undefined, isOutdated = () => true) {
  const { room, state } = useEditor()
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  const refresh = useEffectEvent(() => isOutdated() && redraw())
  useEffect(() => {
    if (!event) return
    let timer: ReturnType<typeof setTimeout> | undefined
    const redrawSoon = () => {
      timer ??= setTimeout(() => {
        timer = undefined
        refresh()
      }, DRAG_REDRAW_MS)
    }
    const stopListening = room.on(event, ({ ids }) => {
      const id = ids.find((each) => state.getState().selection.has(each))
      if (id === undefined) return
      if (event === 'drag' && room.livePose(id)) redrawSoon()
      else refresh()
    })
    return () => {
      stopListening()
      clearTimeout(timer)
    }
  }, [event, room, state])
  return () => redraw()
}
