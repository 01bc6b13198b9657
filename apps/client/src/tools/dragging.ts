import type { DragUpdate, Modifiers } from '@manyhands/gizmo-core'
import { keyOf } from '../commands/keys.ts'
import { selectAt } from '../selection/picking.ts'
import { unpinnedRoots } from '../selection/pins.ts'
import { select } from '../selection/selection.ts'
import { report } from '../ui/toasts.ts'
import { hasTravelled, type Tool, type ToolState } from './tool-state.ts'

type Ending = 'commit' | 'cancel'

const RIGHT_BUTTON = 2

const modifiersOf = ({ ctrlKey, metaKey, shiftKey }: PointerEvent | KeyboardEvent): Modifiers => ({
  ctrlKey: ctrlKey || metaKey,
  shiftKey,
})

/** A handle is held. The drag shows at once, while the lock is still being asked for. */
export function startDragging({ editor, gizmo, enter, rest }: Tool, press: PointerEvent, what: 'originals' | 'copies') {
  const { room, viewport } = editor
  const handle = gizmo.current().begin(viewport.rayAt(press), { ...modifiersOf(press), pointerType: press.pointerType })
  if (!handle) return undefined
  const originals = unpinnedRoots(editor)
  const grab = what === 'copies' ? room.grabCopies(originals) : room.grab(originals)
  if (what === 'copies') select(editor, grab.ids)
  let ending: Ending | undefined
  let isClick = true

  function follow(update: DragUpdate | null) {
    if (update) grab.move(update.delta, update)
    viewport.invalidate()
  }

  function finish(how: Ending) {
    if (ending) return
    ending = how
    gizmo.current()[how === 'commit' ? 'end' : 'cancel']()
    grab[how]()
    if (what === 'copies' && how === 'cancel') select(editor, originals)
    rest()
  }

  // The server may refuse the lock or take it away, and the target may be deleted.
  grab.ended.then((result) => {
    if (ending !== 'cancel') report(result)
    finish('cancel')
  })

  const dragging: ToolState = {
    name: 'dragging',
    isExclusive: true,
    pointerId: press.pointerId,
    cursor: () => 'grabbing',
    onInterrupt: () => finish('cancel'),
    onMove(event) {
      if (event.pointerType === 'mouse' && event.buttons & RIGHT_BUTTON) return finish('cancel')
      isClick &&= !hasTravelled(press, event)
      follow(gizmo.current().update(viewport.rayAt(event), modifiersOf(event)))
    },
    onRelease() {
      // The trackball is not drawn, so a click on it is meant for what shows through.
      const selects = isClick && handle === 'rotate-free'
      finish(selects ? 'cancel' : 'commit')
      if (selects) selectAt(editor, press)
    },
    onKey(event) {
      const isDown = event.type === 'keydown'
      if (isDown && event.key === 'Escape') return finish('cancel')
      if (isDown && event.key === 'Enter') return finish('commit')
      const typed = isDown ? gizmo.current().pressKey(keyOf(event), modifiersOf(event)) : null
      if (typed) event.preventDefault()
      isClick &&= !typed
      follow(typed ?? gizmo.current().update(null, modifiersOf(event)))
    },
  }
  enter(dragging)
  follow(gizmo.current().update(null))
  return dragging
}
