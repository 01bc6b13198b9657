import { formatNumber, type Quantity, readFormula } from '@manyhands/gizmo-core/numbers'
import { Entry } from './entry.tsx'

interface Props {
  label: string
  value: number
  quantity: Quantity
  /** What the up and down keys add. */
  step: number
  /** Gives the reason if the number cannot be taken. */
  onChange(value: number): string | undefined
  /** After Enter or Escape. */
  onKeyDone?(): void
}

const UNIT_OF: Partial<Record<Quantity, string>> = { length: 'm', angle: '°' }

/** A short field for a tool's setting. It takes units and arithmetic. */
export function NumberEntry({ label, value, quantity, step, onChange, onKeyDone }: Props) {
  function enter(text: string) {
    const formula = readFormula(text, quantity)
    if (!formula.ok) return formula.reason
    const entered = formula.apply(value)
    return Number.isFinite(entered) ? onChange(entered) : 'That is not a number.'
  }
  return (
    <span className="number-entry with-unit" data-unit={UNIT_OF[quantity]}>
      <Entry
        label={label}
        value={formatNumber(value)}
        onEnter={enter}
        onDone={(by) => by === 'key' && onKeyDone?.()}
        onStep={(direction) => onChange(Number((value + direction * step).toFixed(6)))}
      />
    </span>
  )
}
