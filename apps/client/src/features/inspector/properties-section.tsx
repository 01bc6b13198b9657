import { readFormula } from '@manyhands/gizmo-core/numbers'
import { type EntityId, type Json, LIMITS, type Result, readProperties } from '@manyhands/protocol'
import { deleteProperty, type Scene, setProperty } from '@manyhands/scene'
import { Minus, Plus } from 'lucide-react'
import { useRef, useState } from 'react'
import { reasonOf, report, runEdit } from '../../kernel/edits.ts'
import type { Subject } from '../../kernel/registries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Entry } from '../../ui/entry.tsx'
import { Tip } from '../../ui/tip.tsx'
import { InspectorEntry } from './inspector-entry.tsx'
import { Overridable } from './overridable.tsx'
import { formatProperty, readProperty } from './property-text.ts'
import { shared } from './values.ts'

const FIRST_SHOWN = 50

const isChange = (text: string) => /^\s*[-+*/] ?=/.test(text)

/** So that 0.1 and 0.2 make 0.3. */
const withoutRounding = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(15)))

const TOO_MUCH =
  `That does not fit. An entity’s properties may take ${LIMITS.propertiesLength.toLocaleString('en')} characters ` +
  `in all, and nest ${LIMITS.propertiesDepth} deep.`

/** Whatever is typed here is JSON by now, so the scene can only find it too large. It says so in a script's terms. */
const whyNot = (result: Result) => (!result.ok && result.code === 'invalid' ? TOO_MUCH : reasonOf(result))

/** For each key that any of the entities has, who has it and with what value. */
function gather(scene: Scene, ids: readonly EntityId[]) {
  const byKey = new Map<string, Map<EntityId, Json>>()
  for (const id of ids) {
    for (const [key, value] of Object.entries(readProperties(scene.value('properties', id)))) {
      byKey.set(key, (byKey.get(key) ?? new Map()).set(id, value))
    }
  }
  return byKey
}

export function PropertiesSection({ ids, isReadOnly }: Subject) {
  const editor = useEditor()
  const { room } = editor
  const [isAdding, setAdding] = useState(false)
  const [showsAll, setShowsAll] = useState(false)
  const [added, setAdded] = useState<string>()
  const addButton = useRef<HTMLButtonElement>(null)
  const properties = gather(room.scene, ids)
  /** A row keeps its number through a rename, and with it its place and the focus. */
  const [rows] = useState(() => new Map<string, number>())
  const rowCount = useRef(0)
  for (const key of properties.keys()) if (!rows.has(key)) rows.set(key, rowCount.current++)
  const rowOf = (key: string) => rows.get(key) ?? 0
  if (isReadOnly && properties.size === 0) return null

  function problemWith(key: string) {
    if (!key) return 'A property needs a name.'
    return properties.has(key) ? `There is already a property “${key}”.` : undefined
  }

  function add(key: string) {
    const problem = problemWith(key) ?? whyNot(runEdit(editor, setProperty(ids, key, '')))
    if (!problem) setAdded(key)
    return problem
  }

  function rename(from: string, to: string) {
    if (from === to) return undefined
    const values = [...(properties.get(from) ?? [])]
    const commands = [...values.map(([id, value]) => setProperty(id, to, value)), deleteProperty(ids, from)]
    const problem = problemWith(to) ?? whyNot(runEdit(editor, commands))
    if (!problem) rows.set(to, rowOf(from)).delete(from)
    return problem
  }

  function remove(key: string) {
    if (report(runEdit(editor, deleteProperty(ids, key)))) addButton.current?.focus()
  }

  function setValue(key: string, text: string) {
    const values = properties.get(key) ?? new Map<EntityId, Json>()
    if (isChange(text) && [...values.values()].some((value) => typeof value === 'number')) return change(key, text)
    const reading = readProperty(text)
    return reading.ok ? whyNot(runEdit(editor, setProperty(ids, key, reading.value))) : reading.reason
  }

  /** Each entity's own number changes. One that has none there is left as it is. */
  function change(key: string, text: string) {
    const formula = readFormula(text, 'plain')
    if (!formula.ok) return formula.reason
    const commands = [...(properties.get(key) ?? [])].flatMap(([id, value]) =>
      typeof value === 'number' ? setProperty(id, key, withoutRounding(formula.apply(value))) : [],
    )
    return whyNot(runEdit(editor, commands))
  }

  function stopAdding(by: 'key' | 'leaving') {
    if (by === 'key') addButton.current?.focus()
    setAdding(false)
  }

  const shown = [...properties].sort(([a], [b]) => rowOf(a) - rowOf(b)).slice(0, showsAll ? undefined : FIRST_SHOWN)
  return (
    <section aria-label="Custom properties">
      <div className="section-head row">
        <h2 className="grow">Custom properties</h2>
        {!isReadOnly && (
          <Tip text="Add a property">
            <button
              ref={addButton}
              type="button"
              className="button quiet"
              aria-label="Add a property"
              onClick={() => {
                setAdding(true)
                setShowsAll(true)
              }}
            >
              <Plus />
            </button>
          </Tip>
        )}
      </div>
      {properties.size === 0 && !isAdding && <p className="muted">Your own data, exported as glTF extras.</p>}
      {shown.map(([key, values]) => (
        <Overridable key={rowOf(key)} ids={ids} map="properties" field={key}>
          <div className="property" onFocusCapture={() => setAdded(undefined)}>
            <InspectorEntry
              label={`Name of ${key}`}
              value={key}
              readOnly={isReadOnly}
              onEnter={(text) => rename(key, text.trim())}
            />
            <InspectorEntry
              label={`Value of ${key}`}
              value={values.size === ids.length ? shared([...values.values()], formatProperty) : undefined}
              placeholder="Value"
              readOnly={isReadOnly}
              takesFocus={key === added}
              onEnter={(text) => setValue(key, text)}
            />
            {!isReadOnly && (
              <button type="button" className="button quiet" aria-label={`Remove ${key}`} onClick={() => remove(key)}>
                <Minus />
              </button>
            )}
          </div>
        </Overridable>
      ))}
      {shown.length < properties.size && (
        <button type="button" className="button" onClick={() => setShowsAll(true)}>
          Show all {properties.size.toLocaleString()}
        </button>
      )}
      {isAdding && (
        <div className="property">
          <Entry
            label="Name of the new property"
            placeholder="Name"
            value=""
            takesFocus
            onEnter={(text) => add(text.trim())}
            onDone={stopAdding}
          />
        </div>
      )}
    </section>
  )
}
