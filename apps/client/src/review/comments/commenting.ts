import { hasTravelled, type Tool, type ToolState } from '../../tools/tool-state.ts'
import { toast } from '../../ui/toasts.ts'
import { isNavigation } from '../../viewport/navigation.ts'
import { raycast, toThreeRay } from '../../world/raycast.ts'
import { review } from '../state.ts'
import { spotAt } from './spots.ts'

/** Waits for a click on an entity, and begins a comment there. The camera can be steered meanwhile. */
export function commenting({ editor, rest }: Tool): ToolState {
  let press: PointerEvent | undefined
  return {
    name: 'commenting',
    cursor: () => 'crosshair',
    onPress(event) {
      press = event.isPrimary && !isNavigation(event) ? event : undefined
    },
    onMove(event) {
      if (press && hasTravelled(press, event)) press = undefined
    },
    onRelease(event) {
      if (!press) return
      press = undefined
      const hit = raycast(editor.world, toThreeRay(editor.viewport.rayAt(event)))
      if (!hit) return void toast({ tone: 'info', text: 'A comment is pinned to an entity. Click on one.' })
      rest()
      review.setState({ draft: spotAt(editor, hit.id, hit.point) })
    },
    onKey(event) {
      if (event.type !== 'keydown' || event.key !== 'Escape') return
      event.stopPropagation()
      rest()
    },
  }
}
