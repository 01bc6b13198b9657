import type { Editor } from '../../kernel/editor.ts'
import { isNavigation } from '../../kernel/input.ts'
import { type Hints, hasTravelled, type ToolState } from '../../kernel/pointer-tools.ts'
import { toThreeRay } from '../../render/world/raycast.ts'
import { keyOf } from '../../ui/keys.ts'
import { surfaceOrGrid } from './brush.ts'
import { eraser, markPiece } from './eraser.ts'
import { Gesture } from './gesture.ts'
import type { Neighbour } from './neighbours.ts'
import { scatter, scatterEraser } from './scatter.ts'
import { heightOf, stamp } from './stamp.ts'
import { type Action, inHand, marks, settings } from './state.ts'

export const TOOL_NAME = 'laying-out'

const BRUSHES = { stamp: { lay: stamp, erase: eraser }, scatter: { lay: scatter, erase: scatterEraser } }

const HINTS: Record<keyof typeof BRUSHES, Hints> = {
  stamp: {
    'Click or drag': 'lay',
    R: 'turn',
    Shift: 'erase',
    'Ctrl+click': 'take up a piece',
    '[ ]': 'storey',
    Esc: 'done',
  },
  scatter: { Drag: 'scatter', Shift: 'erase the chosen pieces', '[ ]': 'brush size', Esc: 'done' },
}

export const turn = () => settings.setState(({ turns }) => ({ turns: (turns + 1) % 4 }))

/** The stamp and the scatter brush. They stay on for as long as pieces are chosen in the Models tab. */
export function layingOut(editor: Editor): ToolState {
  const { viewport, placeables, room } = editor
  let gesture: Gesture | undefined
  /** The latest event of the pointer, while it is over the viewport. */
  let pointer: PointerEvent | undefined
  let unturnedAt: PointerEvent | undefined
  let held: Action | undefined
  let isPressed = false
  let subscriptions: (() => void)[] = []

  const rayOf = (event: PointerEvent) => toThreeRay(viewport.rayAt(event))
  const actionNow = () => held ?? settings.getState().action

  function noteKeys({ shiftKey, ctrlKey, metaKey }: PointerEvent | KeyboardEvent) {
    held = shiftKey ? 'erase' : ctrlKey || metaKey ? 'pick' : undefined
  }

  /** The pointer chooses a wall's edge. Turning overrules it only until it moves on. */
  function forgetTurnOfEdge(event: PointerEvent) {
    if (settings.getState().turns === 0 || gesture?.pieces[0].fit.seat !== 'edge') unturnedAt = event
    else if (!isPressed && (!unturnedAt || hasTravelled(unturnedAt, event))) settings.setState({ turns: 0 })
  }

  function refresh() {
    if (isPressed) return pointer && gesture?.drag(rayOf(pointer))
    const action = actionNow()
    marks.setState({ action })
    const brush = action === 'pick' ? { hover: markPiece } : BRUSHES[settings.getState().tool][action]
    gesture?.hover(brush, pointer && rayOf(pointer))
  }

  function takeInHand() {
    // A stroke is finished with the pieces that it began with.
    if (isPressed) return
    const { current } = inHand.getState()
    gesture?.cancel()
    gesture = current && new Gesture(editor, current.kit, current.pieces, refresh)
    if (current?.pieces[0].fit.seat === 'edge') settings.setState({ turns: 0 })
    refresh()
  }

  function end(how: 'commit' | 'cancel') {
    if (!isPressed) return
    isPressed = false
    gesture?.[how]()
    takeInHand()
  }

  return {
    name: TOOL_NAME,
    waitsForClick: true,
    showsHandles: false,
    get hints() {
      return HINTS[settings.getState().tool]
    },
    get isExclusive() {
      return isPressed
    },
    cursor: () => (!gesture ? 'progress' : actionNow() === 'pick' ? 'copy' : 'crosshair'),
    onEnter() {
      subscriptions = [
        inHand.subscribe(takeInHand),
        settings.subscribe(refresh),
        room.scene.onChange((_, { isPreview }) => {
          if (isPreview) return
          gesture?.reconsider()
          queueMicrotask(refresh)
        }),
      ]
      takeInHand()
    },
    onExit() {
      for (const unsubscribe of subscriptions) unsubscribe()
      gesture?.cancel()
      gesture = undefined
    },
    onPress(event) {
      if (isNavigation(event) || !event.isPrimary || !gesture) return
      pointer = event
      noteKeys(event)
      const action = actionNow()
      if (action !== 'pick') {
        viewport.canvas.setPointerCapture(event.pointerId)
        isPressed = gesture.press(BRUSHES[settings.getState().tool][action], rayOf(event))
        return
      }
      const picked = surfaceOrGrid(gesture, rayOf(event))?.neighbour
      if (!picked) return
      takeUp(picked)
      placeables.choose([picked.item])
    },
    onMove(event) {
      if (!event.isPrimary) return
      forgetTurnOfEdge(event)
      pointer = isPressed || event.buttons === 0 ? event : undefined
      noteKeys(event)
      refresh()
    },
    onRelease({ isPrimary, pointerType }) {
      if (!isPrimary) return
      if (pointerType === 'touch') pointer = undefined
      end('commit')
    },
    onInterrupt() {
      held = undefined
      end('cancel')
    },
    onLeave() {
      if (isPressed) return
      pointer = undefined
      refresh()
    },
    onKey(event) {
      noteKeys(event)
      if (isPressed && event.type === 'keydown' && keyOf(event) === 'R') turn()
      else refresh()
    },
  }
}

/** The next piece is laid as this one was: on its storey, and turned the same way. */
function takeUp(neighbour: Neighbour) {
  const { fit, turns = 0 } = neighbour
  const height = fit.seat === 'free' ? settings.getState().height : Number(heightOf(neighbour).toFixed(4))
  settings.setState({ action: 'lay', height, turns })
}
