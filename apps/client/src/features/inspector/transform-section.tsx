import type { EntityId } from '@manyhands/protocol'
import { describe, topMost } from '@manyhands/scene'
import { Pin, RotateCcw } from 'lucide-react'
import { setFlag } from '../../kernel/edits.ts'
import { pinsHolding } from '../../kernel/pins.ts'
import type { Subject } from '../../kernel/registries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Tip } from '../../ui/tip.tsx'
import { NumberField } from './number-field.tsx'
import { Overridable } from './overridable.tsx'
import { isPosed, poseSources, resetPose } from './pose-source.ts'
import { useRedraw } from './use-redraw.ts'

const ROWS = [
  { field: 'position', title: 'Position', unit: 'metres', quantity: 'length', step: 0.1, perPx: 0.02 },
  { field: 'rotation', title: 'Rotation', unit: 'degrees', quantity: 'angle', step: 1, perPx: 0.5 },
  { field: 'scale', title: 'Scale', unit: '', quantity: 'factor', step: 0.1, perPx: 0.01 },
] as const

/** Beyond this, the fields wait for the end of a drag. */
const MAX_FOLLOWED = 2_000

/** Local poses. As under the gizmo, what is inside a selected entity goes along with it. */
export function TransformSection({ ids, isReadOnly }: Subject) {
  const editor = useEditor()
  const { room } = editor
  const redraw = useRedraw(undefined)
  const roots = topMost(room.scene, ids)
  const pinned = pinsHolding(editor, roots)
  const isFixed = isReadOnly || pinned.length > 0

  return (
    // Typing 360 for 0 changes what is shown, but nothing in the document.
    <section aria-label="Transform" onBlur={redraw}>
      {pinned.length > 0 && !isReadOnly && (
        <p className="inspector-note row">
          <Pin />
          <span className="grow">
            {pinned.length === 1 && pinned[0]
              ? `${describe(room.scene, pinned[0])} is`
              : `${pinned.length} entities are`}{' '}
            pinned
          </span>
          <button type="button" className="button" onClick={() => setFlag(editor, pinned, 'pinned', false)}>
            Unpin
          </button>
        </p>
      )}
      {ROWS.map((row) => (
        <Overridable key={row.field} ids={roots} map="placements" field={row.field}>
          <PoseRow row={row} roots={roots} isFixed={isFixed} />
        </Overridable>
      ))}
    </section>
  )
}

interface RowProps {
  row: (typeof ROWS)[number]
  roots: EntityId[]
  isFixed: boolean
}

function PoseRow({ row, roots, isFixed }: RowProps) {
  const { field, title, unit } = row
  const editor = useEditor()
  const reset = `Reset ${field}`
  return (
    <div className="triple">
      <h2>
        {title} <span className="muted">{unit}</span>
      </h2>
      <PoseFields row={row} roots={roots} isFixed={isFixed} />
      {!isFixed && isPosed(editor, roots, field) && (
        <Tip text={reset}>
          <button
            type="button"
            className="button quiet"
            aria-label={reset}
            tabIndex={-1}
            onClick={() => resetPose(editor, roots, field)}
          >
            <RotateCcw />
          </button>
        </Tip>
      )}
    </div>
  )
}

/** They follow a drag by themselves, and only one that changes them. */
function PoseFields({ row: { field, title, quantity, step, perPx }, roots, isFixed }: RowProps) {
  const editor = useEditor()
  const sources = poseSources(editor, roots, field)
  const isOutdated = () => poseSources(editor, roots, field).some(({ value }, axis) => value !== sources[axis]?.value)
  useRedraw(roots.length <= MAX_FOLLOWED ? 'drag' : undefined, isOutdated)
  return sources.map((source, axis) => (
    <NumberField
      key={'XYZ'.charAt(axis)}
      className="axis-field"
      label={`${title} ${'XYZ'.charAt(axis)}`}
      handle={'XYZ'.charAt(axis)}
      source={source}
      isReadOnly={isFixed}
      quantity={quantity}
      step={step}
      perPx={perPx}
    />
  ))
}
