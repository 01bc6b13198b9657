import type { Pixel } from '@manyhands/gizmo-core'
import { useRef } from 'react'
import { useEditor } from '../../editor/use-editor.ts'
import { useDraw } from '../../overlay/use-draw.ts'
import { pixelInView, type Spot, worldPointOf } from './spots.ts'

/** A ref that keeps its element's `--x` and `--y` on a spot. */
export function useAnchor<Anchored extends HTMLElement>(
  spot: Spot,
  onPlaced?: (element: Anchored, pixel: Pixel) => void,
) {
  const editor = useEditor()
  const element = useRef<Anchored>(null)
  useDraw((view) => {
    const pixel = pixelInView(view, worldPointOf(editor, spot))
    element.current?.toggleAttribute('data-out-of-view', !pixel)
    if (!pixel || !element.current) return
    element.current.style.setProperty('--x', `${Math.round(pixel[0])}px`)
    element.current.style.setProperty('--y', `${Math.round(pixel[1])}px`)
    onPlaced?.(element.current, pixel)
  })
  return element
}
