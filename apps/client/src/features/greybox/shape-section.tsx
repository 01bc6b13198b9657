import { type EntityId, LIMITS, type Shape } from '@manyhands/protocol'
import { type Command, type Field, KINDS, type Scene, shapeOf, sizeOf, update } from '@manyhands/scene'
import { ActionButton } from '../../kernel/command-controls.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { pinsHolding } from '../../kernel/pins.ts'
import type { Subject } from '../../kernel/registries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { liveEdit } from '../inspector/live-edit.ts'
import { NumberField } from '../inspector/number-field.tsx'
import { Overridable } from '../inspector/overridable.tsx'
import { useRedraw } from '../inspector/use-redraw.ts'
import { type NumberSource, shared } from '../inspector/values.ts'
import { axesOf, resizeOne } from './sizes.ts'

const SIZE: Field = {
  key: 'size',
  title: 'A size',
  quantity: 'length',
  least: LIMITS.leastSize,
  most: LIMITS.size,
  step: 0.1,
}
const PX_PER_STEP = 10

/** The size of the selected shapes, whether they are holes, and the measures that they all have. */
export function ShapeSection({ ids: selected, isReadOnly }: Subject) {
  const editor = useEditor()
  const { scene } = editor.room
  const ids = selected.filter((id) => shapeOf(scene, id))
  const measuresOf = (id: EntityId) => KINDS[scene.value('contents', id)?.kind ?? 'group'].solid?.measures ?? []
  const [first] = ids
  if (first === undefined) return null
  const measures = measuresOf(first).filter((measure) => ids.every((id) => measuresOf(id).includes(measure)))
  const isFixed = isReadOnly || pinsHolding(editor, ids).length > 0
  const areHoles = shared(ids, (id) => shapeOf(scene, id)?.hole === true)

  return (
    <section aria-label="Shape">
      <Overridable ids={ids} map="shapes" field="size">
        <div className="triple">
          <h2>
            Size <span className="muted">metres</span>
          </h2>
          <SizeFields ids={ids} isReadOnly={isFixed} />
        </div>
      </Overridable>
      {measures.map((measure) => (
        <Overridable key={measure.key} ids={ids} map="shapes" field={measure.key}>
          <NumberField
            className="setting"
            label={measure.title}
            handle={measure.title}
            source={sourceOf(editor, ids, measure, measure.of, (id, value) =>
              update(id, { shape: { [measure.key]: value } }),
            )}
            quantity={measure.quantity}
            unit={measure.unit}
            step={measure.step}
            perPx={measure.step / PX_PER_STEP}
            isReadOnly={isFixed}
          />
        </Overridable>
      ))}
      <Overridable ids={ids} map="shapes" field="hole">
        <label className="setting">
          <span>Hole</span>
          <input
            type="checkbox"
            className="switch"
            checked={areHoles === true}
            disabled={isFixed}
            onChange={() => editor.commands.get('shape.hole').run()}
          />
        </label>
      </Overridable>
      {areHoles && ids.some((id) => !mayCut(scene, id)) && (
        <p className="muted">It cuts nothing. Put it inside a shape, or in a group with shapes.</p>
      )}
      <ActionButton id="shape.scale-to-size">Turn scale into size</ActionButton>
    </section>
  )
}

function mayCut(scene: Scene, id: EntityId) {
  const parent = scene.value('placements', id)?.parent ?? ''
  const isSolid = (each: EntityId) => shapeOf(scene, each) !== undefined && !shapeOf(scene, each)?.hole
  const holdsSolid = (each: EntityId): boolean => isSolid(each) || scene.childrenOf(each).some(holdsSolid)
  return scene.value('contents', parent)?.kind === 'group' ? holdsSolid(parent) : isSolid(parent)
}

/** They follow the resize handles. */
function SizeFields({ ids, isReadOnly }: Subject) {
  const editor = useEditor()
  const shown = () => String(sizeOf(editor.world.shapeOf(ids[0] ?? '')))
  const atRender = shown()
  useRedraw('drag', () => shown() !== atRender)
  return axesOf(editor.room.scene, ids).map((axis) => (
    <NumberField
      key={axis}
      className="axis-field"
      label={`Size ${'XYZ'.charAt(axis)}`}
      handle={'XYZ'.charAt(axis)}
      source={sourceOf(
        editor,
        ids,
        SIZE,
        (shape) => sizeOf(shape)[axis],
        (id, metres) => resizeOne(id, axis, () => metres),
      )}
      quantity="length"
      step={SIZE.step}
      perPx={0.02}
      isReadOnly={isReadOnly}
    />
  ))
}

function sourceOf(
  editor: Editor,
  ids: readonly EntityId[],
  { title, least, most, unit, isWhole }: Field,
  read: (shape: Shape) => number,
  write: (id: EntityId, value: number) => Command,
): NumberSource {
  const { world, room } = editor
  const items = ids.map((id) => ({
    id,
    value: read((world.isLive ? world.shapeOf(id) : shapeOf(room.scene, id)) ?? {}),
  }))
  const tidied = (value: number) => Number(value.toFixed(isWhole ? 0 : 6))
  const commandsFor = (next: (value: number) => number) => items.map(({ id, value }) => write(id, tidied(next(value))))
  return {
    value: shared(items, ({ value }) => value),
    change(next) {
      const isInRange = items.every(({ value }) => tidied(next(value)) >= least && tidied(next(value)) <= most)
      if (isInRange) return reasonOf(runEdit(editor, commandsFor(next)))
      return `${title} must be from ${least} to ${most.toLocaleString()}${isWhole ? '' : ` ${unit ?? 'm'}`}.`
    },
    scrub: () => liveEdit(editor, (offset) => commandsFor((value) => Math.min(Math.max(value + offset, least), most))),
  }
}
