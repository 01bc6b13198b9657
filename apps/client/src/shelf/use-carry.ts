import type { Vec3 } from '@manyhands/gizmo-core'
import { type PointerEvent, useEffect, useRef, useState } from 'react'
import { useEditor } from '../editor/use-editor.ts'
import { spotUnder } from '../models/resting.ts'

/** A card on its way from the shelf. It has a spot while it is over the viewport. */
export interface Carry {
  left: number
  top: number
  spot: Vec3 | undefined
}

/** Past this, a press is a drag and no longer a click. */
const SLOP_PX = 5

/** Lets a mouse, a pen or a finger carry something to a surface. Escape puts it back. */
export function useCarry(onDrop: (spot: Vec3) => void) {
  const editor = useEditor()
  const [carry, setCarry] = useState<Carry>()
  const gesture = useRef<AbortController>(undefined)
  /** The browser follows a drag with a click, which must not place a second copy. */
  const wasCarried = useRef(false)
  useEffect(() => () => gesture.current?.abort(), [])

  function end() {
    gesture.current?.abort()
    setCarry(undefined)
  }

  function onPointerDown({ button, currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>) {
    if (button !== 0) return
    end()
    wasCarried.current = false
    gesture.current = new AbortController()
    const options = { signal: gesture.current.signal, capture: true }

    const move = (event: MouseEvent) => {
      wasCarried.current ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PX
      if (wasCarried.current) setCarry({ left: event.clientX, top: event.clientY, spot: spotUnder(editor, event) })
    }
    const release = (event: MouseEvent) => {
      const spot = wasCarried.current && spotUnder(editor, event)
      end()
      if (spot) onDrop(spot)
    }
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      end()
    }

    currentTarget.setPointerCapture(pointerId)
    currentTarget.addEventListener('pointermove', move, options)
    currentTarget.addEventListener('pointerup', release, options)
    currentTarget.addEventListener('lostpointercapture', end, options)
    addEventListener('keydown', cancelOnEscape, options)
  }

  return { carry, onPointerDown, wasCarried }
}
