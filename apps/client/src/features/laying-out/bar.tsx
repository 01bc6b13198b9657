import type { Seat } from '@manyhands/protocol'
import { describe } from '@manyhands/scene'
import { X } from 'lucide-react'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { reasonOf, report } from '../../kernel/edits.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { NumberEntry } from '../../ui/number-entry.tsx'
import { Option, OptionsBar } from '../../ui/options-bar.tsx'
import { targetGroup } from './gesture.ts'
import { inHand, RANGES, settings } from './state.ts'

const SEAT_TITLES: Record<Seat, string> = {
  cell: 'In a cell',
  edge: 'On an edge',
  corner: 'On a corner',
  free: 'Freely',
}

export function LayingBar() {
  const { tools } = useEditor()
  const { current } = useStore(inHand)
  const tool = useStore(settings, ({ tool }) => tool)
  const group = useWatch(['state', 'scene'], (editor) => {
    const id = targetGroup(editor)
    return id && describe(editor.room.scene, id, 'the group')
  })
  if (!current) return null
  const { chosen, pieces } = current
  const some =
    pieces.length < chosen.length ? `${pieces.length} of ${chosen.length} alike` : `${pieces.length} at random`
  return (
    <OptionsBar title={tool === 'stamp' ? 'Stamp' : 'Scatter'}>
      <b className="truncated">{chosen.length > 1 ? some : pieces[0].item.name}</b>
      {group && <span className="muted">into {group}</span>}
      {tool === 'stamp' ? <StampOptions /> : <ScatterOptions />}
      <span className="option">
        {tool === 'stamp' && pieces[0].fit.seat !== 'edge' && <CommandButton id="stamp.turn" />}
        <CommandButton id={tool === 'stamp' ? 'stamp.halves' : 'stamp.lean'} />
        <CommandButton id="stamp.erase" />
        <CommandButton id="stamp.pick" />
        <CommandButton id="tool.scatter" />
        <button type="button" className="button quiet" aria-label="Done" onClick={tools.rest}>
          <X />
        </button>
      </span>
    </OptionsBar>
  )
}

function StampOptions() {
  const { viewport } = useEditor()
  const { current } = useStore(inHand)
  if (!current) return null
  const { seat, module } = current.pieces[0].fit
  const items = current.chosen.map(({ item }) => item)
  return (
    <>
      <select
        className="input"
        aria-label="Where it sits"
        value={seat}
        onChange={({ target }) => {
          report(current.kit.correct(items, { seat: target.value as Seat }))
          viewport.focus()
        }}
      >
        {Object.entries(SEAT_TITLES).map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
      <Option caption="Module">
        <NumberEntry
          label="Module"
          quantity="length"
          step={0.5}
          value={module}
          onChange={(module) => reasonOf(current.kit.correct(items, { module }))}
          onKeyDone={() => viewport.focus()}
        />
      </Option>
      <Option caption="Height">
        <Setting name="height" label="Height of the grid" quantity="length" step={module} />
      </Option>
    </>
  )
}

function ScatterOptions() {
  return (
    <>
      <Option caption="Radius">
        <Setting name="radius" label="Radius" quantity="length" step={0.5} />
      </Option>
      <Option caption="Spacing">
        <Setting name="spacing" label="Spacing" quantity="length" step={0.25} />
      </Option>
      <Option caption="Turn ±">
        <Setting name="turnDeg" label="Most turn" quantity="angle" step={15} />
      </Option>
      <Option caption="Scale">
        <Setting name="leastScale" label="Least scale" quantity="plain" step={0.1} />
        <Setting name="mostScale" label="Most scale" quantity="plain" step={0.1} />
      </Option>
    </>
  )
}

type SettingProps = { name: keyof typeof RANGES } & Pick<
  Parameters<typeof NumberEntry>[0],
  'label' | 'quantity' | 'step'
>

function Setting({ name, ...entry }: SettingProps) {
  const { viewport } = useEditor()
  const value = useStore(settings, (all) => all[name])
  const [least, most] = RANGES[name]
  function change(value: number) {
    if (value < least || value > most)
      return `It must be from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}.`
    return void settings.setState({ [name]: value })
  }
  return <NumberEntry {...entry} value={value} onChange={change} onKeyDone={() => viewport.focus()} />
}
