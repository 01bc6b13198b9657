import { type PointerEvent as ReactPointerEvent, useEffect, useRef } from 'react'
import { swallowKey } from '../../ui/keys.ts'
import type { Scrub } from './values.ts'

const SLACK_PX = 3

/** Shift is finer, as it is on the gizmo. Ctrl or Cmd is coarser. */
export const paceOf = ({ shiftKey, ctrlKey, metaKey }: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>) =>
  (shiftKey ? 0.1 : 1) * (ctrlKey || metaKey ? 10 : 1)

/** Gives the `onPointerDown` of a label that is dragged sideways. A press that does not travel takes no lock. */
export function useScrubbing(start: () => Scrub, perPx: number, onClick: () => void) {
  const cancel = useRef<() => void>(undefined)
  useEffect(() => () => cancel.current?.(), [])

  return (press: ReactPointerEvent) => {
    if (press.button !== 0 || cancel.current) return
    // Whatever is half typed counts first.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur()
    press.currentTarget.setPointerCapture(press.pointerId)
    const stop = new AbortController()
    const options = { signal: stop.signal, capture: true }
    let scrub: Scrub | undefined
    let lastX = press.clientX
    let offset = 0

    function end(how: 'commit' | 'cancel') {
      stop.abort()
      cancel.current = undefined
      scrub?.[how]()
    }

    function onMove(event: PointerEvent) {
      if (event.pointerId !== press.pointerId || (!scrub && Math.abs(event.clientX - lastX) < SLACK_PX)) return
      scrub ??= start()
      const travelPx = Math.round(event.clientX - lastX)
      lastX += travelPx
      offset = Number((offset + travelPx * perPx * paceOf(event)).toFixed(6))
      scrub.move(offset)
    }

    function onRelease({ pointerId }: PointerEvent) {
      if (pointerId !== press.pointerId) return
      end('commit')
      if (!scrub) onClick()
    }

    function onKey(event: KeyboardEvent) {
      swallowKey(event)
      if (event.key === 'Escape') end('cancel')
    }

    cancel.current = () => end('cancel')
    addEventListener('pointermove', onMove, options)
    addEventListener('pointerup', onRelease, options)
    addEventListener('keydown', onKey, options)
    addEventListener('pointercancel', cancel.current, options)
    addEventListener('blur', cancel.current, { signal: stop.signal })
  }
}
