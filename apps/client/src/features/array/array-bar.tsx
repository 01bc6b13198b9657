import type { Vec3 } from '@manyhands/gizmo-core'
import { useStore } from 'zustand'
import { useEditor } from '../../kernel/use-editor.ts'
import { NumberEntry } from '../../ui/number-entry.tsx'
import { Option, OptionsBar } from '../../ui/options-bar.tsx'
import { arraying } from './array-tool.ts'

const AXES = [0, 1, 2] as const

export function ArrayBar() {
  const { tools, viewport } = useEditor()
  const { current } = useStore(arraying)
  if (!current) return null
  const { counts, step, change, apply } = current
  const backToView = () => viewport.focus()
  return (
    <OptionsBar title="Array">
      <Option caption="Count">
        {AXES.map((axis) => (
          <NumberEntry
            key={axis}
            label={`Count along ${'XYZ'[axis]}`}
            quantity="plain"
            step={1}
            value={counts[axis]}
            onChange={(count) => change({ counts: counts.with(axis, count) as Vec3, step })}
            onKeyDone={backToView}
          />
        ))}
      </Option>
      <Option caption="Step">
        {AXES.map((axis) => (
          <NumberEntry
            key={axis}
            label={`Step along ${'XYZ'[axis]}`}
            quantity="length"
            step={0.5}
            value={step[axis]}
            onChange={(metres) => change({ counts, step: step.with(axis, metres) as Vec3 })}
            onKeyDone={backToView}
          />
        ))}
      </Option>
      <span className="option">
        <button type="button" className="button primary" onClick={apply}>
          Make copies
        </button>
        <button type="button" className="button quiet" onClick={tools.rest}>
          Cancel
        </button>
      </span>
    </OptionsBar>
  )
}
