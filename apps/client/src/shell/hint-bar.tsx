import { useStore } from 'zustand'
import { canEdit, type Editor } from '../kernel/editor.ts'
import type { Hints } from '../kernel/pointer-tools.ts'
import { useWatch } from '../kernel/use-editor.ts'
import { keyboardLayout } from '../ui/keyboard-layout.ts'
import { WASD, withOwnKeys } from '../ui/keys.ts'
import './toolbar.css'

const IS_TOUCH = matchMedia('(pointer: coarse)').matches

// Shift + right drag pans too, but is not taught: Firefox keeps it for its own menu, whatever a page says.
const AT_REST: Hints = IS_TOUCH
  ? { Tap: 'select', Drag: 'orbit', 'Two fingers': 'pan and zoom' }
  : { Click: 'select', 'Right drag': 'orbit', 'Space+drag': 'pan', [`Right+${WASD}`]: 'fly', F: 'frame' }

const WITH_SELECTION: Hints = IS_TOUCH
  ? { 'Double tap': 'go inside', ...AT_REST }
  : { F: 'frame', 'Double-click': 'go inside', 'Alt+drag a handle': 'copy', G: 'drop', Arrows: 'nudge' }

function hintsOf(editor: Editor): Hints {
  const { cameraControllers, tools, state } = editor
  const atRest = state.getState().selection.size > 0 && canEdit(editor) ? WITH_SELECTION : AT_REST
  return cameraControllers.all.map((each) => each.hints?.()).find(Boolean) ?? tools.current.hints ?? atRest
}

/** What the pointer and keys would do right now. */
export function HintBar() {
  useStore(keyboardLayout)
  const { hints, count } = useWatch(['commands'], (editor) => ({
    hints: hintsOf(editor),
    count: editor.state.getState().selection.size,
  }))
  return (
    <footer className="hint-bar row muted">
      <div className="grow">
        {Object.entries(hints).map(([keys, effect]) => (
          <span key={keys}>
            <kbd>{withOwnKeys(keys)}</kbd> {effect}
          </span>
        ))}
      </div>
      {count > 0 && <span>{count.toLocaleString()} selected</span>}
    </footer>
  )
}
