import { type ComponentField, type ComponentValue, defaultOf } from '@manyhands/protocol'
import { readValue } from '@manyhands/scene'
import { ArrowUp, Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { MathUtils } from 'three'
import { IconButton } from '../../ui/icon-button.tsx'
import { toastProblem } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { ColorControl } from '../inspector/color-field.tsx'
import { InspectorEntry } from '../inspector/inspector-entry.tsx'
import { NumberField } from '../inspector/number-field.tsx'
import { type NumberSource, shared } from '../inspector/values.ts'
import { ReferenceControl } from './reference-control.tsx'
import { adapted, asList, partOf, type Revision, type ValueSource } from './value-source.ts'

/** A longer list is for a script to edit. */
const MOST_ROWS = 100

export interface ControlProps {
  field: ComponentField
  source: ValueSource
  /** What it is called to a screen reader, and beside the control. */
  label: string
  caption: ReactNode
  isReadOnly: boolean
}

/** A row with the control that fits a field's type, or several for a list. */
export const FieldControl = (props: ControlProps) => (props.field.list ? <List {...props} /> : <Item {...props} />)

function Item(props: ControlProps) {
  const { field, source, label, caption, isReadOnly } = props
  const value = shared(source.values, (each) => each)
  const set = (next: ComponentValue) => source.change(() => next)
  const row = (control: ReactNode) => (
    <div className="setting">
      <span>{caption}</span>
      {control}
    </div>
  )

  switch (field.type) {
    case 'int':
    case 'float':
      return <NumberField className="setting" handle={caption} {...numberProps(props)} />
    case 'vector':
      return (
        <div className="triple">
          <span className="muted">{caption}</span>
          {['X', 'Y', 'Z'].map((axis, at) => {
            const part = numberProps({ ...props, source: partOf(source, at), label: `${label} ${axis}` })
            return <NumberField key={axis} className="axis-field" handle={axis} {...part} />
          })}
        </div>
      )
    case 'text':
      return row(
        <InspectorEntry
          label={label}
          value={value as string | undefined}
          placeholder={field.required && !field.list ? 'Required' : undefined}
          readOnly={isReadOnly}
          onEnter={set}
        />,
      )
    case 'color':
      return row(
        <ColorControl
          label={label}
          value={value as string | undefined}
          isReadOnly={isReadOnly}
          change={set}
          scrub={() => adapted(source.scrub(), (color: string) => () => color)}
        />,
      )
    case 'bool':
      return row(
        <input
          ref={(input) => void Object.assign(input ?? {}, { indeterminate: value === undefined })}
          type="checkbox"
          className="switch"
          aria-label={label}
          checked={value === true}
          disabled={isReadOnly}
          onChange={({ target }) => toastProblem(set(target.checked))}
        />,
      )
    case 'enum':
      return row(
        <select
          className="input"
          aria-label={label}
          value={String(value ?? '')}
          disabled={isReadOnly}
          onChange={({ target }) => toastProblem(set(target.value))}
        >
          {value === undefined && (
            <option value="" disabled>
              Mixed
            </option>
          )}
          {field.options?.map(({ id, name }) => (
            <option key={id} value={name}>
              {name}
            </option>
          ))}
        </select>,
      )
    case 'entity':
      return row(
        <ReferenceControl
          {...props}
          value={value as string | null | undefined}
          onPick={(id) => toastProblem(set(id))}
        />,
      )
  }
}

function numberProps({ field, source, label, isReadOnly }: ControlProps) {
  const { min = field.radius ? 0 : -Infinity, max = Infinity } = field
  const isWhole = field.type === 'int'
  const step = isWhole ? 1 : max - min <= 2 ? 0.01 : 0.1
  const fitted = (value: number) => MathUtils.clamp(Number(value.toFixed(isWhole ? 0 : 6)), min, max)
  const numbers: NumberSource = {
    value: shared(source.values, Number),
    change: (next) => source.change((current) => next(Number(current))),
    scrub: () => adapted(source.scrub(), (offset: number) => (current) => fitted(Number(current) + offset)),
  }
  const measure = field.radius ? ({ quantity: 'length', unit: 'm' } as const) : ({ quantity: 'plain' } as const)
  return { label, source: numbers, step, perPx: step / (isWhole ? 4 : 2), isReadOnly, ...measure }
}

function List({ field, source, label, caption, isReadOnly }: ControlProps) {
  const { list: _, default: __, ...one } = field
  const length = shared(source.values, (value) => asList(value).length)
  const revise = (next: Revision) => toastProblem(source.change(next))
  const append = (item: ComponentValue) => revise((list) => [...asList(list), item])
  const raise = (at: number) => (list: ComponentValue) =>
    asList(list).toSpliced(
      at - 1,
      2,
      ...asList(list)
        .slice(at - 1, at + 1)
        .reverse(),
    )
  const count = length === undefined ? 'Mixed' : length === 0 && field.required ? 'Required' : countOf(length, 'item')

  return (
    <div className="list-field">
      <div className="setting">
        <span>{caption}</span>
        {field.type === 'entity' && !isReadOnly ? (
          <ReferenceControl {...{ field, isReadOnly }} label={`Add to ${label}`} addsTo={count} onPick={append} />
        ) : (
          <div className="row">
            <span className="muted grow">{count}</span>
            {!isReadOnly && (
              <IconButton
                label={`Add to ${label}`}
                icon={Plus}
                onClick={() => append(readValue(one, defaultOf(one)))}
              />
            )}
          </div>
        )}
      </div>
      {Array.from({ length: Math.min(length ?? 0, MOST_ROWS) }, (_, at) => `${label} ${at + 1}`).map((name, at) => (
        <div key={name} className="list-item">
          <Item field={field} source={partOf(source, at)} label={name} caption={at + 1} isReadOnly={isReadOnly} />
          {!isReadOnly && (
            <>
              <IconButton
                label={`Move ${name} up`}
                icon={ArrowUp}
                disabled={at === 0}
                onClick={() => revise(raise(at))}
              />
              <IconButton
                label={`Remove ${name}`}
                icon={X}
                onClick={() => revise((list) => asList(list).toSpliced(at, 1))}
              />
            </>
          )}
        </div>
      ))}
      {length !== undefined && length > MOST_ROWS && <p className="muted">The first {MOST_ROWS} are shown.</p>}
    </div>
  )
}
