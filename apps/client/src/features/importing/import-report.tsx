import type { Bounds } from '@manyhands/gizmo-core'
import { listOf, type Model, type Unit } from '@manyhands/protocol'
import { useState } from 'react'
import { SwitchField } from '../../ui/fields.tsx'
import { toast } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { describeSize, UNIT_NAMES } from './units.ts'
import './import-report.css'

export type Reported = Pick<Model, 'name' | 'bounds' | 'suggestedUnit' | 'unit'>
type OnUnit = (unit: Unit, chosen: readonly Reported[]) => void

const OFFERED = ['cm', 'mm', 'in'] as const

/**
 * Says what came in, how large it is, and what could not be carried. Without models, it was a scene.
 * Offers a unit for the models whose size is implausible.
 */
export function reportImport(models: readonly Reported[], notes: readonly string[], onUnit: OnUnit) {
  const [only] = models.length === 1 ? models : []
  const size = only?.bounds ? `, ${describeSize(only.bounds, only.unit)}` : ''
  const what = only ? `“${only.name}”${size}` : models.length ? countOf(models.length, 'model') : 'the scene'
  const choose: OnUnit = (unit, chosen) => {
    dismiss()
    onUnit(unit, chosen)
  }
  const large = models.filter(({ suggestedUnit, unit }) => suggestedUnit && !unit)
  const { bounds, suggestedUnit } = large[0] ?? {}
  const body = bounds && suggestedUnit && <UnitOffer {...{ models, large, bounds, suggestedUnit, choose }} />
  const dismiss = toast({ tone: 'info', text: `Imported ${what}.`, body, details: notes })
}

interface OfferProps {
  models: readonly Reported[]
  large: readonly Reported[]
  /** Those of the first that is large. */
  bounds: Bounds
  suggestedUnit: Unit
  choose: OnUnit
}

function UnitOffer({ models, large, bounds, suggestedUnit, choose }: OfferProps) {
  // The small things of a kit in centimetres look plausible in metres, as does a chair that came with it by chance.
  const [isForAll, setForAll] = useState(false)
  const undecided = models.filter(({ unit }) => !unit)
  const others = undecided.length - large.length
  const subject = models.length === 1 ? 'That' : listOf(large.map(({ name }) => name))
  const chosen = isForAll ? undecided : large
  return (
    <div className="import-offer">
      <p className="muted">
        {subject} {large.length === 1 ? 'is very large. Was it' : 'are very large. Were they'} made in another unit?
      </p>
      {others > 0 && (
        <SwitchField label={`The same for ${countOf(others, 'other model')}`} value={isForAll} onChange={setForAll} />
      )}
      {OFFERED.map((unit) => (
        <button
          key={unit}
          type="button"
          className={unit === suggestedUnit ? 'button primary' : 'button'}
          onClick={() => choose(unit, chosen)}
        >
          <b>{UNIT_NAMES[unit]}</b> {describeSize(bounds, unit)}
        </button>
      ))}
      <button type="button" className="button" onClick={() => choose('m', chosen)}>
        Keep it in metres
      </button>
    </div>
  )
}
