import { describeKeys } from '../commands/keys.ts'
import { canEdit, type Editor, type EditorState } from '../editor/editor.ts'
import { useWatch } from '../editor/use-editor.ts'
import './toolbar.css'

type Hints = Record<string, string>

const IS_TOUCH = matchMedia('(pointer: coarse)').matches

const AT_REST: Hints = IS_TOUCH
  ? { Tap: 'select', Drag: 'orbit', 'Two fingers': 'pan and zoom' }
  : { Click: 'select', 'Right drag': 'orbit', 'Shift+right drag': 'pan', 'Right+WASD': 'fly', F: 'frame' }

const WITH_SELECTION: Hints = IS_TOUCH
  ? { 'Double tap': 'go inside', ...AT_REST }
  : { F: 'frame', 'Double-click': 'go inside', 'Alt+drag a handle': 'copy', G: 'drop', Arrows: 'nudge' }

const FLYING: Hints = { 'W A S D': 'fly', 'Q E': 'down and up', Shift: 'faster', Wheel: 'speed' }

const HINTS: Record<EditorState['tool'], Hints> = {
  idle: AT_REST,
  pressing: AT_REST,
  marquee: { Shift: 'add', [describeKeys('Mod')]: 'toggle', Esc: 'cancel' },
  measuring: { Click: 'two points, on surfaces or corners', Shift: 'along one axis', Esc: 'done' },
  dragging: {
    Esc: 'cancel',
    [describeKeys('Mod')]: 'invert snap',
    Shift: 'slow',
    'X Y Z': 'axis',
    '0–9': 'type an amount',
  },
  commenting: { Click: 'pin a comment to an entity', Esc: 'cancel' },
  'placing-pivot': { Click: 'place the pivot on a surface or a corner', Esc: 'cancel' },
}

function hintsOf(editor: Editor): Hints {
  const { isFlying, tool, selection } = editor.state.getState()
  if (isFlying) return FLYING
  return HINTS[tool] === AT_REST && selection.size > 0 && canEdit(editor) ? WITH_SELECTION : HINTS[tool]
}

/** What the pointer and keys would do right now. */
export function HintBar() {
  const { hints, count } = useWatch((editor) => ({
    hints: hintsOf(editor),
    count: editor.state.getState().selection.size,
  }))
  return (
    <footer className="hint-bar row muted">
      <div className="grow">
        {Object.entries(hints).map(([keys, effect]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {effect}
          </span>
        ))}
      </div>
      {count > 0 && <span>{count.toLocaleString()} selected</span>}
    </footer>
  )
}
