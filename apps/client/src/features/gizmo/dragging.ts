import type { DragUpdate, Modifiers } from '@manyhands/gizmo-core'
import { noteCopies } from '../../kernel/duplicating.ts'
import type { Editor } from '../../kernel/editor.ts'
import { report } from '../../kernel/edits.ts'
import { isNavigation } from '../../kernel/input.ts'
import { unpinnedRoots } from '../../kernel/pins.ts'
import { hasTravelled, type ToolState } from '../../kernel/pointer-tools.ts'
import { select } from '../../kernel/selection.ts'
import { describeKeys, keyOf } from '../../ui/keys.ts'
import { toast } from '../../ui/toasts.ts'
import { selectAt } from '../selection/picking.ts'
import { passPivotToTwin } from './placed-pivot.ts'
import type { SelectionGizmo } from './selection-gizmo.ts'

/** Handles light up under the pointer, and a press on one begins a drag. */
export function installHandleTool(editor: Editor, gizmo: SelectionGizmo) {
  const { viewport, tools } = editor

  function hover(event?: PointerEvent) {
    const handles = gizmo.current()
    const before = handles.handle
    if (handles.hover(event ? viewport.rayAt(event) : null, event) !== before) viewport.invalidate()
  }

  tools.add({
    order: 10,
    cursor: () => (gizmo.obstacle && gizmo.current().handle ? 'not-allowed' : gizmo.current().cursor),
    onMove: (event) => hover(event.buttons === 0 ? event : undefined),
    onLeave: () => hover(),

    onPress(event) {
      if (event.button !== 0 || !event.isPrimary) return false
      const handle = gizmo.current().pick(viewport.rayAt(event), event)
      // Alt orbits, but for on a handle. The trackball is not drawn, and so does not count as one.
      const copies = event.altKey && handle !== null && handle !== 'rotate-free'
      if (handle === null || (isNavigation(event) && !copies)) return false
      if (gizmo.obstacle) report(gizmo.obstacle)
      else if (copies) tools.enter(aboutToCopy(editor, gizmo, event))
      else startDragging(editor, gizmo, event, 'originals')
      return true
    },
  })
}

/** Down on a handle with Alt. Nothing is copied until it travels, or a click would leave a twin hidden in place. */
function aboutToCopy(editor: Editor, gizmo: SelectionGizmo, press: PointerEvent): ToolState {
  return {
    name: 'pressing',
    isExclusive: true,
    pointerId: press.pointerId,
    cursor: () => 'copy',
    onInterrupt: editor.tools.rest,
    onRelease: editor.tools.rest,
    onMove: (event) => hasTravelled(press, event) && startDragging(editor, gizmo, press, 'copies')?.onMove?.(event),
  }
}

type Ending = 'commit' | 'cancel'

const RIGHT_BUTTON = 2
const HINTS = {
  Esc: 'cancel',
  [describeKeys('Mod')]: 'invert snap',
  Shift: 'slow',
  'X Y Z': 'axis',
  '0–9': 'type an amount',
}

const modifiersOf = ({ ctrlKey, metaKey, shiftKey }: PointerEvent | KeyboardEvent): Modifiers => ({
  ctrlKey: ctrlKey || metaKey,
  shiftKey,
})

/** A handle is held. The drag shows at once, while the lock is still being asked for. */
function startDragging(editor: Editor, gizmo: SelectionGizmo, press: PointerEvent, what: 'originals' | 'copies') {
  const { room, viewport, tools } = editor
  const handle = gizmo.current().begin(viewport.rayAt(press), { ...modifiersOf(press), pointerType: press.pointerType })
  if (!handle) return undefined
  const originals = unpinnedRoots(editor)
  const grab = what === 'copies' ? room.grabCopies(originals) : room.grab(originals)
  if (what === 'copies') {
    noteCopies(editor, grab.ids)
    select(editor, grab.ids)
  }
  passPivotToTwin(editor)
  let ending: Ending | undefined
  let isClick = true

  function follow(update: DragUpdate | null) {
    if (update) grab.move(update.delta, update)
    viewport.invalidate()
  }

  /** Says whether there is a typed amount that cannot be used, and tells the user why. */
  function refuseTyped() {
    const { text, problem } = gizmo.current().readout ?? {}
    if (problem) toast({ tone: 'problem', text: `“${text}” was not applied. ${problem}` })
    return problem !== undefined
  }

  function finish(asked: Ending) {
    if (ending) return
    const how = asked === 'commit' && !refuseTyped() ? 'commit' : 'cancel'
    ending = how
    gizmo.current()[how === 'commit' ? 'end' : 'cancel']()
    grab[how]()
    if (what === 'copies' && how === 'cancel') select(editor, originals)
    tools.rest()
  }

  // The server may refuse the lock or take it away, and the target may be deleted.
  grab.ended.then((result) => {
    if (ending !== 'cancel') report(result)
    finish('cancel')
  })

  const dragging: ToolState = {
    name: 'dragging',
    hints: HINTS,
    isDrag: true,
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
      // The drag goes on after a refusal, so that the amount can be corrected.
      if (isDown && event.key === 'Enter') return refuseTyped() || finish('commit')
      const typed = isDown ? gizmo.current().pressKey(keyOf(event), modifiersOf(event)) : null
      if (typed || event.ctrlKey || event.metaKey) event.preventDefault()
      isClick &&= !typed
      follow(typed ?? gizmo.current().update(null, modifiersOf(event)))
    },
  }
  tools.enter(dragging)
  follow(gizmo.current().update(null))
  return dragging
}
