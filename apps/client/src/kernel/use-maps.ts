import type { MapName } from '@manyhands/protocol'
import { useEffect, useReducer } from 'react'
import { useEditor } from './use-editor.ts'

/** Renders again when any value of these maps changes. The list must be a constant. */
export function useMaps(maps: readonly MapName[]) {
  const { scene } = useEditor().room
  const [version, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => scene.onChange((change) => maps.some((map) => change[map].size > 0) && redraw()), [scene, maps])
  return version
}
