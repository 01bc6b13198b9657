import { useState } from 'react'
import './fields.css'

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

/** A number above zero. What is typed stays as typed until the field is left, and applies whenever it is valid. */
export function StepField({ label, unit, value, onChange }: Field<number> & { unit: string }) {
  const [typed, setTyped] = useState<string>()
  const type = (text: string) => {
    setTyped(text)
    const step = parseStep(text)
    if (step) onChange(step)
  }
  return (
    <label className="field">
      {label}
      <span className="with-unit" data-unit={unit}>
        <input
          className="input"
          inputMode="decimal"
          value={typed ?? value}
          aria-invalid={typed !== undefined && !parseStep(typed)}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyped(undefined)}
        />
      </span>
    </label>
  )
}

function parseStep(text: string): number | undefined {
  const step = Number(text.replace(',', '.'))
  return step > 0 && Number.isFinite(step) ? step : undefined
}
