import { BUILT_IN_TYPES, type ComponentField, type Slot } from '@manyhands/protocol'
import {
  allComponentTypes,
  type Command,
  inheritedAt,
  removeComponent,
  setComponent,
  storedAt,
  type TypeEntry,
  typesAt,
  withBorrowed,
} from '@manyhands/scene'
import { Pencil, Plus, RotateCcw, X } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { ButtonMenu } from '../../kernel/command-menus.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { TypeIcon } from '../../kernel/marker-icons.tsx'
import { useEditor } from '../../kernel/use-editor.ts'
import { useMaps } from '../../kernel/use-maps.ts'
import { IconButton } from '../../ui/icon-button.tsx'
import { Overridable } from '../inspector/overridable.tsx'
import { FieldControl } from './field-control.tsx'
import { type OfferedType, offeredTypes } from './offered-types.ts'
import { editType } from './types/type-dialog.tsx'
import { fieldSource, targetOf } from './value-source.ts'
import './components.css'

const SHOWN = ['components', 'componentTypes', 'sceneComponents', 'assets', 'names', 'trashed'] as const

/** Where each built-in type means something. */
const BUILT_IN_FOR: Record<string, string[]> = {
  components: ['trigger', 'collider', 'path', 'editorOnly'],
  assets: ['trigger', 'collider', 'editorOnly'],
  sceneComponents: ['playerBody'],
}

interface Props {
  title: string
  /** All of one map: some entities, a model, or the scene. */
  slots: readonly Slot[]
  isReadOnly: boolean
  /** What to say while there are none. */
  hint: string
  children?: ReactNode
}

/** Every component that any of the holders has, with its fields. */
export function ComponentList({ title, slots, isReadOnly, hint, children }: Props) {
  const { scene } = useEditor().room
  useMaps(SHOWN)
  const holders = new Map<string, Slot[]>()
  for (const slot of slots) {
    for (const type of typesAt(scene, slot)) holders.get(type)?.push(slot) ?? holders.set(type, [slot])
  }
  if (isReadOnly && holders.size === 0 && slots[0]?.map !== 'assets') return null
  return (
    <section aria-label={title} className="components">
      <div className="section-head row">
        <h2 className="grow truncated">{title}</h2>
        {!isReadOnly && (
          <ButtonMenu title="Add a component" face={<Plus />}>
            <TypeChoices slots={slots} isOffered={(id) => holders.get(id)?.length !== slots.length} />
          </ButtonMenu>
        )}
      </div>
      {holders.size === 0 && <p className="muted">{hint}</p>}
      {allComponentTypes(scene).map((type) => {
        const having = holders.get(type.id)
        return having && <Component key={type.id} {...{ type, having, slots, isReadOnly }} />
      })}
      {children}
    </section>
  )
}

const edit = (editor: Editor, slots: readonly Slot[], commandFor: (target: ReturnType<typeof targetOf>) => Command) =>
  report(
    runEdit(
      editor,
      slots.map((slot) => commandFor(targetOf(editor.room.scene, slot))),
    ),
  )

function TypeChoices({ slots, isOffered }: { slots: readonly Slot[]; isOffered(id: string): boolean }) {
  const editor = useEditor()
  const builtIn = [...BUILT_IN_TYPES].filter(([id]) => BUILT_IN_FOR[slots[0]?.map ?? '']?.includes(id))
  const types: OfferedType[] = [...offeredTypes(editor), ...builtIn.map(([id, type]) => ({ ...type, id }))]
  const give = (name: string, borrowed?: OfferedType['borrowed']) =>
    edit(editor, slots, (target) => withBorrowed(borrowed, setComponent(target, name)))
  return (
    <>
      {types.map(
        (type) =>
          isOffered(type.id) && (
            <DropdownMenu.Item
              key={type.id}
              className="menu-item row"
              title={type.help}
              onSelect={() => give(type.name, type.borrowed)}
            >
              <TypeIcon type={type} />
              <span className="grow truncated">{type.name}</span>
              <span className="muted">{type.library}</span>
            </DropdownMenu.Item>
          ),
      )}
      <DropdownMenu.Separator />
      <DropdownMenu.Item className="menu-item row" onSelect={() => editType(undefined, give)}>
        <Plus className="muted" />
        New type…
      </DropdownMenu.Item>
    </>
  )
}

interface ComponentProps extends Pick<Props, 'slots' | 'isReadOnly'> {
  type: TypeEntry
  /** Those of the slots that have it. An edit is to these alone. */
  having: readonly Slot[]
}

function Component({ type, having, slots, isReadOnly }: ComponentProps) {
  const editor = useEditor()
  const isInherited = having.every((slot) => inheritedAt(editor.room.scene, slot)[type.id])
  const origin = isInherited
    ? 'from the model'
    : having.length < slots.length && `on ${having.length} of ${slots.length}`
  return (
    <fieldset className="component" aria-label={type.name}>
      <div className="section-head row">
        <TypeIcon type={type} />
        <h3 className="grow truncated" title={type.help}>
          {type.name} <span className="muted">{origin}</span>
        </h3>
        {!isReadOnly && (
          <div>
            {!BUILT_IN_TYPES.has(type.id) && (
              <IconButton label={`Edit the type ${type.name}`} icon={Pencil} onClick={() => editType(type)} />
            )}
            <IconButton
              label={`Remove ${type.name}`}
              icon={X}
              onClick={() => edit(editor, having, (target) => removeComponent(target, type.name))}
            />
          </div>
        )}
      </div>
      {type.help && <p className="muted">{type.help}</p>}
      {type.fields.map((field) => (
        <FieldRow key={field.id} {...{ type, field, having, isReadOnly }} />
      ))}
    </fieldset>
  )
}

function FieldRow({ type, field, having, isReadOnly }: Omit<ComponentProps, 'slots'> & { field: ComponentField }) {
  const editor = useEditor()
  const isSet = having.some((slot) => storedAt(editor.room.scene, slot)[type.id]?.[field.id] !== undefined)
  const caption = (
    <span className="field-name truncated" data-set={isSet} title={[field.name, field.help].filter(Boolean).join('\n')}>
      {field.name}
    </span>
  )
  const reset = () => edit(editor, having, (target) => setComponent(target, type.name, { [field.name]: undefined }))
  return (
    <Overridable ids={having.map(({ id }) => id)} map="components" field={`${type.id}.${field.id}`}>
      <div className="component-field">
        {field.type === 'entity' && having[0]?.map === 'assets' ? (
          <div className="setting">
            <span>{caption}</span>
            <span className="muted">Set on each placement</span>
          </div>
        ) : (
          <FieldControl
            label={field.name}
            source={fieldSource(editor, having, type, field)}
            {...{ field, caption, isReadOnly }}
          />
        )}
        {isSet && !isReadOnly && <IconButton label={`Reset ${field.name}`} icon={RotateCcw} onClick={reset} />}
      </div>
    </Overridable>
  )
}
