import { formatNumber, type Quantity, readFormula } from '@manyhands/gizmo-core/numbers'
import { type ReactNode, useRef } from 'react'
import { toast } from '../../ui/toasts.ts'
import { InspectorEntry } from './inspector-entry.tsx'
import { paceOf, useScrubbing } from './use-scrubbing.ts'
import type { NumberSource } from './values.ts'

interface Props {
  label: string
  /** What is dragged to scrub. */
  handle: ReactNode
  className: string
  source: NumberSource
  quantity: Quantity
  /** What the up and down keys add. */
  step: number
  /** What a pixel of scrubbing adds. */
  perPx: number
  unit?: string
  isReadOnly: boolean
}

export function NumberField({ label, handle, className, source, quantity, step, perPx, unit, isReadOnly }: Props) {
  const field = useRef<HTMLDivElement>(null)
  const onPress = useScrubbing(source.scrub, perPx, () => field.current?.querySelector('input')?.focus())

  function enter(text: string) {
    const formula = readFormula(text, quantity)
    return formula.ok ? source.change(formula.apply) : formula.reason
  }

  function nudge(by: number) {
    const reason = source.change((current) => Number((current + by).toFixed(9)))
    if (reason) toast({ tone: 'problem', text: reason })
  }

  return (
    <div ref={field} className={className} data-unit={unit}>
      <span className="scrub-handle" aria-hidden data-on={!isReadOnly} onPointerDown={isReadOnly ? undefined : onPress}>
        {handle}
      </span>
      <InspectorEntry
        label={label}
        value={source.value === undefined ? undefined : formatNumber(source.value)}
        readOnly={isReadOnly}
        onEnter={enter}
        onStep={(direction, event) => nudge(direction * step * paceOf(event))}
      />
    </div>
  )
}
