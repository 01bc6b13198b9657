import { type ComponentField, type ComponentType, componentTypeSchema, LIMITS, MARKER_ICONS } from '@manyhands/protocol'
import {
  allComponentTypes,
  deleteComponentType,
  describeLoss,
  hasCard,
  isSameJson,
  lossOf,
  saveComponentType,
  type TypeEntry,
} from '@manyhands/scene'
import { Plus } from 'lucide-react'
import { useState } from 'react'
import { reasonOf, runEdit } from '../../../kernel/edits.ts'
import { MARKER_FACES } from '../../../kernel/marker-icons.tsx'
import { useEditor } from '../../../kernel/use-editor.ts'
import { useMaps } from '../../../kernel/use-maps.ts'
import { USUAL_MARKER } from '../../../render/world/markers.ts'
import { Dialog } from '../../../ui/dialog.tsx'
import { closeDialog, showDialog } from '../../../ui/form-dialog.tsx'
import { Problem } from '../../../ui/problem.tsx'
import { ColorControl } from '../../inspector/color-field.tsx'
import { FieldEditor } from './field-editor.tsx'
import { ChoiceRow, Limit, Row, TextRow } from './settings.tsx'
import { revised, typeToSave, unsavedId } from './type-draft.ts'
import './types.css'

const TOUCHED = ['components', 'componentTypes', 'sceneComponents', 'assets', 'trashed'] as const
const BLANK: ComponentType = { name: '', fields: [] }

/** Without a type, it makes one. `onSaved` is given the name. */
export const editType = (type?: TypeEntry, onSaved?: (name: string) => void) =>
  showDialog(<TypeDialog key={type?.id ?? ''} id={type?.id} onSaved={onSaved} />)

function TypeDialog({ id, onSaved }: { id: string | undefined; onSaved: ((name: string) => void) | undefined }) {
  const editor = useEditor()
  const scene = editor.room.scene.withoutPreviews
  useMaps(TOUCHED)
  const current = id === undefined ? undefined : scene.value('componentTypes', id)
  const [base] = useState(current)
  const [draft, setDraft] = useState(base ?? BLANK)
  const [isDeleting, setDeleting] = useState(false)
  const [problem, setProblem] = useState<string>()

  const next = isDeleting ? undefined : typeToSave(draft, base, current)
  const isWhole = !next || componentTypeSchema.safeParse(next).success
  const loss = id !== undefined && current && isWhole ? describeLoss(lossOf(scene, id, next), current.name) : undefined

  function revise(change: Partial<Record<keyof ComponentType, unknown>>) {
    setDraft((before) => revised(before, change))
    setProblem(undefined)
    setDeleting(false)
  }

  function submit() {
    const options = { discard: loss !== undefined }
    const command = next
      ? saveComponentType(id, next, options)
      : deleteComponentType(current?.name ?? draft.name, options)
    const reason = whatIsMissing(next) ?? reasonOf(runEdit(editor, command))
    if (reason) return setProblem(reason)
    closeDialog()
    if (next) onSaved?.(next.name)
  }

  // A slip of the Escape key must not take a page of settings.
  const leave = () =>
    isSameJson(draft, base ?? BLANK) ? closeDialog() : setProblem('Save your changes, or cancel them.')

  return (
    <Dialog
      title={base ? `The type “${base.name}”` : 'A new component type'}
      description="Renaming a field or an option keeps its values."
      onClose={leave}
    >
      <div className="inspector in-dialog type-form">
        <TypeSettings draft={draft} revise={revise} />
        <Fields draft={draft} onChange={(fields) => revise({ fields })} />
      </div>
      <Problem text={problem ?? (loss && `${loss} Undo brings that back.`)} />
      <footer className="row">
        {current && (
          <button type="button" className="button" onClick={() => setDeleting(!isDeleting)}>
            {isDeleting ? 'Keep the type' : 'Delete the type…'}
          </button>
        )}
        <span className="grow" />
        <button type="button" className="button" onClick={closeDialog}>
          Cancel
        </button>
        <button type="button" className={loss || isDeleting ? 'button danger' : 'button primary'} onClick={submit}>
          {isDeleting ? 'Delete' : loss ? 'Save anyway' : 'Save'}
        </button>
      </footer>
    </Dialog>
  )
}

function whatIsMissing(type: ComponentType | undefined) {
  if (type?.name === '') return 'The type needs a name.'
  if (type?.fields.some(({ name }) => name === '')) return 'Each field needs a name.'
  const field = type?.fields.find(({ options }) => options?.some(({ name }) => name === ''))
  return field && `Each option of “${field.name}” needs a name.`
}

function TypeSettings({
  draft,
  revise,
}: {
  draft: ComponentType
  revise(change: Partial<Record<keyof ComponentType, unknown>>): void
}) {
  const { scene } = useEditor().room
  const bound = <Key extends keyof ComponentType>(key: Key) => ({
    value: draft[key],
    onChange: (value: unknown) => revise({ [key]: value }),
  })
  const color = draft.color ?? USUAL_MARKER.color
  const recolor = (to: string | undefined) => void revise({ color: to })
  const models = [...scene.ids('assets')]
    .filter((id) => id === draft.model || hasCard(scene, { map: 'assets', id }))
    .map((id): [string, string] => [id, scene.value('assets', id)?.name ?? id])
    .sort(([, a], [, b]) => a.localeCompare(b))
  return (
    <section aria-label="Type">
      <TextRow
        label="Name"
        placeholder="As the game knows it, such as enemy"
        maxLength={LIMITS.componentNameLength}
        {...bound('name')}
      />
      <TextRow label="Help" placeholder="What it is for" maxLength={LIMITS.componentHelpLength} {...bound('help')} />
      <Row label="Colour">
        <ColorControl
          label="Colour"
          value={color}
          isReadOnly={false}
          change={recolor}
          scrub={() => ({ move: recolor, commit() {}, cancel: () => recolor(draft.color) })}
        />
      </Row>
      <Row label="Icon">
        <div className="icon-choices">
          {MARKER_ICONS.map((icon) => {
            const [Face, isChosen] = [MARKER_FACES[icon], icon === draft.icon]
            return (
              <button
                key={icon}
                type="button"
                className="button quiet"
                aria-label={icon}
                title={icon}
                aria-pressed={isChosen}
                onClick={() => revise({ icon: !isChosen && icon })}
              >
                <Face color={isChosen ? color : undefined} />
              </button>
            )
          })}
        </div>
      </Row>
      {models.length > 0 && <ChoiceRow label="Marker" choices={[['', 'The icon'], ...models]} {...bound('model')} />}
      <Row label="In a scene">
        <div className="row">
          <Limit label="At least" {...bound('atLeast')} />
          <Limit label="At most" {...bound('atMost')} />
        </div>
      </Row>
    </section>
  )
}

function Fields({
  draft: { name, fields },
  onChange,
}: {
  draft: ComponentType
  onChange(fields: ComponentField[]): void
}) {
  const { scene } = useEditor().room
  const [open, setOpen] = useState<string>()
  const typeNames = [...allComponentTypes(scene).map((type) => type.name), name.trim()].filter(Boolean)

  function append() {
    const id = unsavedId()
    onChange([...fields, { id, name: '', type: 'float' }])
    setOpen(id)
  }

  return (
    <section aria-label="Fields">
      {fields.map((field, at) => (
        <FieldEditor
          key={field.id}
          field={field}
          typeNames={typeNames}
          isOpen={open === field.id}
          onToggle={() => setOpen(open === field.id ? undefined : field.id)}
          onChange={(next) => onChange(fields.with(at, next))}
          onRaise={at === 0 ? undefined : () => onChange(fields.toSpliced(at, 1).toSpliced(at - 1, 0, field))}
          onRemove={() => onChange(fields.toSpliced(at, 1))}
        />
      ))}
      <button type="button" className="button" onClick={append}>
        <Plus />
        Add a field
      </button>
    </section>
  )
}
