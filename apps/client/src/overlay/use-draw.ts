import type { View } from '@manyhands/gizmo-core'
import { useLayoutEffect } from 'react'
import { useEditor } from '../editor/use-editor.ts'

/** For what follows the camera: runs after each render and on each frame, and writes to the DOM itself. */
export function useDraw(draw: (view: View) => void) {
  const { viewport } = useEditor()
  useLayoutEffect(() => {
    draw(viewport.view)
    return viewport.addOverlay(draw)
  })
}
