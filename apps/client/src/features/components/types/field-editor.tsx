import {
  type ComponentField,
  defaultOf,
  FIELD_TYPES,
  type FieldType,
  LIMITS,
  SETTINGS_FOR,
  whyNot,
} from '@manyhands/protocol'
import { readValue, toStored } from '@manyhands/scene'
import { ArrowUp, ChevronDown, ChevronRight, Plus, Trash2, X } from 'lucide-react'
import { IconButton } from '../../../ui/icon-button.tsx'
import { FieldControl } from '../field-control.tsx'
import type { Revision, ValueSource } from '../value-source.ts'
import { ChoiceRow, Limit, Row, SwitchRow, TextRow } from './settings.tsx'
import { problemOf, revisedField, unsavedId } from './type-draft.ts'

const TITLES: Record<FieldType, string> = {
  bool: 'Bool',
  int: 'Int',
  float: 'Float',
  text: 'Text',
  enum: 'Enum',
  color: 'Colour',
  vector: 'Vector',
  entity: 'Entity',
}

interface Props {
  field: ComponentField
  /** What a reference can be told to point to. */
  typeNames: readonly string[]
  isOpen: boolean
  onToggle(): void
  onChange(field: ComponentField): void
  onRaise: (() => void) | undefined
  onRemove(): void
}

/** A row that is new takes the keys, so that its name can be typed at once. */
const focusIfEmpty = (input: HTMLInputElement | null) => void (input?.value === '' && input.focus())

export function FieldEditor({ field, typeNames, isOpen, onToggle, onChange, onRaise, onRemove }: Props) {
  const revise = (change: Parameters<typeof revisedField>[1]) => onChange(revisedField(field, change))
  const name = field.name || 'the new field'
  const problem = field.name && problemOf(field)
  return (
    <fieldset className="field-editor" aria-label={`Field ${field.name}`} data-open={isOpen}>
      <div className="row">
        <IconButton
          label={`Settings of ${name}`}
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClick={onToggle}
        />
        <input
          ref={focusIfEmpty}
          className="input grow"
          aria-label="Field name"
          placeholder="Name"
          autoComplete="off"
          spellCheck={false}
          maxLength={LIMITS.componentNameLength}
          value={field.name}
          onChange={({ target }) => revise({ name: target.value })}
        />
        <select
          className="input"
          aria-label="Field type"
          value={field.type}
          onChange={({ target }) => revise({ type: target.value })}
        >
          {FIELD_TYPES.map((type) => (
            <option key={type} value={type}>
              {field.list ? `${TITLES[type]} list` : TITLES[type]}
            </option>
          ))}
        </select>
        <IconButton label={`Move ${name} up`} icon={ArrowUp} disabled={!onRaise} onClick={onRaise} />
        <IconButton label={`Remove ${name}`} icon={Trash2} onClick={onRemove} />
      </div>
      {isOpen && <Settings {...{ field, typeNames, revise }} />}
      {problem && <p className="problem">{`${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`}</p>}
    </fieldset>
  )
}

interface SettingsProps extends Pick<Props, 'field' | 'typeNames'> {
  revise(change: Parameters<typeof revisedField>[1]): void
}

function Settings({ field, typeNames, revise }: SettingsProps) {
  const { type, list } = field
  const takes = (setting: keyof typeof SETTINGS_FOR) => SETTINGS_FOR[setting].some((each) => each === type)
  const bound = <Key extends keyof ComponentField>(key: Key) => ({
    value: field[key],
    onChange: (value: unknown) => revise({ [key]: value }),
  })
  const targets = [...new Set([...typeNames, ...(field.to ? [field.to] : [])])]
  return (
    <div className="field-settings">
      {takes('options') && <Options field={field} revise={revise} />}
      {takes('to') && (
        <ChoiceRow
          label="Refers to"
          choices={[['', 'Any entity'], ...targets.map((name): [string, string] => [name, name])]}
          {...bound('to')}
        />
      )}
      {defaultOf(field) !== undefined && type !== 'entity' && (
        <FieldControl
          field={field}
          source={defaultSource(field, revise)}
          label="Default"
          caption="Default"
          isReadOnly={false}
        />
      )}
      {takes('min') && (
        <Row label="Limits">
          <div className="row">
            <Limit label="Least" {...bound('min')} />
            <Limit label="Most" {...bound('max')} />
          </div>
        </Row>
      )}
      {takes('maxLength') && (
        <Row label="Length">
          <Limit label="Most characters" {...bound('maxLength')} />
        </Row>
      )}
      <TextRow
        label="Help"
        placeholder="Shown on its name in the inspector"
        maxLength={LIMITS.componentHelpLength}
        {...bound('help')}
      />
      {takes('radius') && !list && (
        <SwitchRow label="Radius" {...bound('radius')}>
          Drawn and dragged in the viewport
        </SwitchRow>
      )}
      {(list || type === 'text' || type === 'entity') && (
        <SwitchRow label="Required" {...bound('required')}>
          Empty, it is listed as a problem
        </SwitchRow>
      )}
      <SwitchRow label="List" {...bound('list')}>
        Any number of these
      </SwitchRow>
      {list && (
        <Row label="Items">
          <Limit label="Most items" {...bound('maxItems')} />
        </Row>
      )}
    </div>
  )
}

function defaultSource(field: ComponentField, revise: SettingsProps['revise']): ValueSource {
  const value = readValue(field, defaultOf(field))
  function change(next: Revision) {
    const stored = toStored(field, next(value))
    const why = whyNot(field, stored)
    return why ? `It ${why}.` : void revise({ default: stored })
  }
  return {
    values: [value],
    change,
    scrub: () => ({ move: change, commit() {}, cancel: () => revise({ default: field.default }) }),
  }
}

function Options({ field: { options = [] }, revise }: Omit<SettingsProps, 'typeNames'>) {
  const append = () => revise({ options: [...options, { id: unsavedId(), name: '' }] })
  return (
    <Row label="Options">
      <div className="options">
        {options.map((option, at) => (
          <div key={option.id} className="row">
            <input
              ref={focusIfEmpty}
              className="input grow"
              aria-label={`Option ${at + 1}`}
              autoComplete="off"
              spellCheck={false}
              maxLength={LIMITS.componentNameLength}
              value={option.name}
              onChange={({ target }) => revise({ options: options.with(at, { ...option, name: target.value }) })}
              onKeyDown={({ key }) => key === 'Enter' && option.name && append()}
            />
            <IconButton
              label={`Remove option ${at + 1}`}
              icon={X}
              onClick={() => revise({ options: options.toSpliced(at, 1) })}
            />
          </div>
        ))}
        <button type="button" className="button" onClick={append}>
          <Plus />
          Add an option
        </button>
      </div>
    </Row>
  )
}
