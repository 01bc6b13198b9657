import { type Content, type EntityId, LIGHT_TYPES } from '@manyhands/protocol'
import { type Command, type Field, KINDS, update } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { reasonOf, report, runEdit } from '../../kernel/edits.ts'
import type { Subject } from '../../kernel/registries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { ColorField } from './color-field.tsx'
import { liveEdit } from './live-edit.ts'
import { NumberField } from './number-field.tsx'
import { Overridable } from './overridable.tsx'
import { type NumberSource, shared } from './values.ts'

interface Item {
  id: EntityId
  content: Content
  settings: Record<string, unknown>
}

const LIGHT_TITLES = { point: 'Point', spot: 'Spot', directional: 'Directional' }
const PX_PER_STEP = 10

/** Colour and roughness, or a light's or a camera's settings: whichever the selected entities all have. */
export function ContentSection({ ids, isReadOnly }: Subject) {
  const editor = useEditor()
  const { room } = editor
  // A group or a model among them has no settings, and does not stand in the way of the others'.
  const items = ids.flatMap((id): Item[] => {
    const content = room.scene.value('contents', id)
    const settings = content && KINDS[content.kind].settings?.of(content)
    return content && settings ? [{ id, content, settings }] : []
  })
  const allHave = (key: string) => items.length > 0 && items.every(({ settings }) => key in settings)
  const textOf = (key: string) => shared(items, ({ settings }) => String(settings[key]))
  const setting = (key: string) => (value: string) => commandsFor(items, key, () => value)
  const kinds = items.flatMap(({ content }) => KINDS[content.kind].settings ?? [])
  const numbers = kinds[0]?.fields.filter(({ key }) => allHave(key)) ?? []
  if (numbers.length === 0 && !allHave('color')) return null

  const title = shared(kinds, ({ title }) => title) ?? 'Appearance'
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {allHave('type') && (
        <Overridable ids={ids} map="contents" field="type">
          <label className="setting">
            <span>Type</span>
            <select
              className="input"
              aria-label="Type"
              value={textOf('type') ?? ''}
              disabled={isReadOnly}
              onChange={({ target }) => report(runEdit(editor, setting('type')(target.value)))}
            >
              {!textOf('type') && (
                <option value="" disabled>
                  Mixed
                </option>
              )}
              {LIGHT_TYPES.map((type) => (
                <option key={type} value={type}>
                  {LIGHT_TITLES[type]}
                </option>
              ))}
            </select>
          </label>
        </Overridable>
      )}
      {allHave('color') && (
        <Overridable ids={ids} map="contents" field="color">
          <ColorField value={textOf('color')} isReadOnly={isReadOnly} commandsFor={setting('color')} />
        </Overridable>
      )}
      {numbers.map((each) => (
        <Overridable key={each.key} ids={ids} map="contents" field={each.key}>
          <NumberField
            className="setting"
            label={each.title}
            handle={each.title}
            source={sourceOf(editor, items, each)}
            quantity={each.quantity}
            unit={each.unit}
            step={each.step}
            perPx={each.step / PX_PER_STEP}
            isReadOnly={isReadOnly}
          />
        </Overridable>
      ))}
    </section>
  )
}

/** Over the content as it is when they run, so that what a colleague changes during a drag is kept. */
const commandsFor = (items: Item[], key: string, valueFor: (item: Item) => unknown) =>
  items.map(
    (item): Command => ({
      label: update(item.id, { content: item.content }).label,
      apply(draft) {
        const content = draft.value('contents', item.id) ?? item.content
        return update(item.id, { content: { ...content, [key]: valueFor(item) } }).apply(draft)
      },
    }),
  )

function sourceOf(editor: Editor, items: Item[], { key, title, least, most }: Field): NumberSource {
  const numberOf = ({ settings }: Item) => Number(settings[key])
  const clamp = (value: number) => Math.min(Math.max(Number(value.toFixed(6)), least), most)
  return {
    value: shared(items, numberOf),
    change(next) {
      const values = items.map((item) => next(numberOf(item)))
      if (values.some((value) => value < least)) return `${title} cannot be less than ${least}.`
      if (values.some((value) => value > most)) return `${title} cannot be more than ${most.toLocaleString()}.`
      const isCrossed = (item: Item) => {
        const { near, far }: Item['settings'] = { ...item.settings, [key]: next(numberOf(item)) }
        return Number(near) >= Number(far)
      }
      if (items.some(isCrossed)) return 'Near must be less than Far.'
      return reasonOf(
        runEdit(
          editor,
          commandsFor(items, key, (item) => next(numberOf(item))),
        ),
      )
    },
    scrub: () => liveEdit(editor, (offset) => commandsFor(items, key, (item) => clamp(numberOf(item) + offset))),
  }
}
