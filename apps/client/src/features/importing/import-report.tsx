import type { Bounds } from '@manyhands/gizmo-core'
import type { Model, Unit } from '@manyhands/protocol'
import { toast } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { describeSize, UNIT_NAMES } from './units.ts'
import './import-report.css'

interface Report {
  /** None, if it was a scene that came in. */
  models: readonly Pick<Model, 'name' | 'bounds' | 'suggestedUnit'>[]
  notes: readonly string[]
}

const OFFERED = ['cm', 'mm', 'in'] as const

/** Says what came in, how large it is, and what could not be carried. If the size is implausible, offers a unit. */
export function reportImport({ models, notes }: Report, onUnit: (unit: Unit) => void) {
  const { name, bounds, suggestedUnit } = models.find((model) => model.suggestedUnit) ?? models[0] ?? {}
  const size = bounds ? `, ${describeSize(bounds)}` : ''
  const what = models.length === 1 ? `“${name}”${size}` : models.length ? countOf(models.length, 'model') : 'the scene'
  const choose = (unit: Unit) => {
    dismiss()
    if (unit !== 'm') onUnit(unit)
  }
  const body = bounds && suggestedUnit && (
    <UnitOffer
      subject={models.length === 1 ? 'That is very large' : `“${name}” is very large${size}`}
      question={models.length === 1 ? 'Was it made in another unit?' : 'Were they made in another unit?'}
      {...{ bounds, suggestedUnit, choose }}
    />
  )
  const dismiss = toast({ tone: 'info', text: `Imported ${what}.`, body, details: notes })
}

interface OfferProps {
  subject: string
  question: string
  bounds: Bounds
  suggestedUnit: Unit
  choose(unit: Unit): void
}

function UnitOffer({ subject, question, bounds, suggestedUnit, choose }: OfferProps) {
  return (
    <div className="unit-offer">
      <p className="muted">
        {subject}. {question}
      </p>
      {OFFERED.map((unit) => (
        <button
          key={unit}
          type="button"
          className={unit === suggestedUnit ? 'button primary' : 'button'}
          onClick={() => choose(unit)}
        >
          <b>{UNIT_NAMES[unit]}</b> {describeSize(bounds, unit)}
        </button>
      ))}
      <button type="button" className="button" onClick={() => choose('m')}>
        Keep it in metres
      </button>
    </div>
  )
}
