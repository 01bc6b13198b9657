import { AlignStartVertical } from 'lucide-react'
import { ActionButton, CommandButton } from '../../kernel/command-controls.tsx'
import { useWatch } from '../../kernel/use-editor.ts'
import { Popover } from '../../ui/popover.tsx'
import { AXES, EDGES } from './arranging.ts'
import './arrange-menu.css'

/** Otherwise the first button would get it, and open its tip over the rest. */
const takeFocus = (grid: HTMLElement | null) => grid?.focus({ preventScroll: true })

/** It stays open, since lining things up often takes two axes. */
export function ArrangeMenu() {
  const count = useWatch(['state'], ({ state }) => state.getState().selection.size)
  const trigger = (
    <button type="button" className="button quiet">
      <AlignStartVertical />
    </button>
  )
  return (
    <Popover title="Align and distribute" trigger={trigger}>
      <div className="arrange-grid" tabIndex={-1} ref={takeFocus}>
        <h2 className="caption">Align</h2>
        <h2 className="caption">Space</h2>
        <h2 className="caption">Mirror</h2>
        {AXES.map((axis) => (
          <div key={axis}>
            <b data-axis={axis}>{axis.toUpperCase()}</b>
            {EDGES.map((edge) => (
              <CommandButton key={edge} id={`align.${axis}-${edge}`} />
            ))}
            <CommandButton id={`distribute.${axis}`} />
            <CommandButton id={`mirror.${axis}`} />
          </div>
        ))}
      </div>
      <ActionButton id="mirror.copy">Mirror a copy across a plane</ActionButton>
      {count < 3 && <p className="muted">Select two things to align them, or three to space them evenly.</p>}
    </Popover>
  )
}
