import { formatNumber, type Quantity, readFormula } from '@manyhands/gizmo-core/numbers'
import { useState } from 'react'
import './fields.css'
import { Problem } from './problem.tsx'

interface Field<Value> {
  label: string
  value: Value
  onChange(value: Value): void
}

export function SwitchField({ label, value, onChange }: Field<boolean>) {
  return (
    <label className="field">
      {label}
      <input type="checkbox" className="switch" checked={value} onChange={() => onChange(!value)} />
    </label>
  )
}

export function SliderField({
  label,
  value,
  onChange,
  ...range
}: Field<number> & Record<'min' | 'max' | 'step', number>) {
  return (
    <label className="field">
      {label}
      <input type="range" {...range} value={value} onChange={({ target }) => onChange(target.valueAsNumber)} />
    </label>
  )
}

export function ChoiceField<Value extends string>(props: Field<Value> & { choices: Record<Value, string> }) {
  const { label, value, onChange, choices } = props
  return (
    <label className="field">
      {label}
      <select className="input" value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {Object.entries<string>(choices).map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )
}

/** A number above zero. What is typed applies at once, and while it cannot be read the step is what it was before. */
export function StepField({
  label,
  unit,
  quantity,
  value,
  onChange,
}: Field<number> & { unit: string; quantity: Quantity }) {
  const [typed, setTyped] = useState<{ text: string; before: number; problem?: string }>()
  function type(text: string) {
    const before = typed?.before ?? value
    const formula = readFormula(text, quantity)
    const step = formula.ok ? formula.apply(before) : 0
    const isUsable = step > 0 && step < Infinity
    const problem = formula.ok ? 'A step must be above 0.' : formula.reason
    setTyped({ text, before, problem: isUsable ? undefined : problem })
    onChange(isUsable ? step : before)
  }
  return (
    <>
      <label className="field">
        {label}
        <span className="with-unit" data-unit={unit}>
          <input
            className="input"
            autoComplete="off"
            spellCheck={false}
            value={typed?.text ?? formatNumber(value)}
            aria-invalid={typed?.problem !== undefined}
            onChange={({ target }) => type(target.value)}
            onBlur={() => setTyped(undefined)}
          />
        </span>
      </label>
      <Problem text={typed?.problem} />
    </>
  )
}
