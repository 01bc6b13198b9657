// The rows of the type dialog.
import { readFormula } from '@manyhands/gizmo-core/numbers'
import type { ReactNode } from 'react'
import { Entry } from '../../../ui/entry.tsx'

interface Setting<Value> {
  label: string
  value: Value | undefined
  onChange(value: Value | undefined): void
}

export function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="setting">
      <span>{label}</span>
      {children}
    </div>
  )
}

export function TextRow({
  label,
  value = '',
  onChange,
  ...input
}: Setting<string> & { placeholder: string; maxLength: number }) {
  return (
    <Row label={label}>
      <input
        {...input}
        className="input"
        aria-label={label}
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Row>
  )
}

export function SwitchRow({ label, value = false, onChange, children }: Setting<boolean> & { children: string }) {
  return (
    <Row label={label}>
      <label className="row muted">
        <input
          type="checkbox"
          className="switch"
          aria-label={label}
          checked={value}
          onChange={({ target }) => onChange(target.checked)}
        />
        <span className="grow">{children}</span>
      </label>
    </Row>
  )
}

export function ChoiceRow({ label, value = '', onChange, choices }: Setting<string> & { choices: [string, string][] }) {
  return (
    <Row label={label}>
      <select className="input" aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </Row>
  )
}

/** Empty, it is no limit. */
export function Limit({ label, value, onChange }: Setting<number>) {
  function enter(text: string) {
    const formula = text.trim() ? readFormula(text, 'plain') : undefined
    if (formula && !formula.ok) return formula.reason
    return void onChange(formula?.apply(value ?? 0))
  }
  return <Entry label={label} placeholder={label} value={String(value ?? '')} onEnter={enter} />
}
