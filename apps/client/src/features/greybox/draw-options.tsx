import { LIMITS } from '@manyhands/protocol'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { preferences } from '../../kernel/preferences.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { NumberEntry } from '../../ui/number-entry.tsx'
import { Option, OptionsBar } from '../../ui/options-bar.tsx'
import { greyboxSettings } from './state.ts'

const DRAWING_TOOLS = ['drawing', 'walls', 'floor']

/** While a drawing tool is in hand: all that can be drawn, and the settings of what is. */
export function DrawOptions() {
  const { commands } = useEditor()
  const tool = useWatch(['tool'], ({ tools }) => tools.current.name)
  const settings = useStore(greyboxSettings)
  const moveStep = useStore(preferences, ({ moveStep }) => moveStep)
  if (!DRAWING_TOOLS.includes(tool)) return null

  const setting = (caption: string, key: 'wallHeight' | 'wallThickness' | 'floorThickness') => (
    <Metres caption={caption} value={settings[key]} onChange={(value) => greyboxSettings.setState({ [key]: value })} />
  )
  return (
    <OptionsBar title="Drawing">
      <span className="option draw-kinds">
        {commands.group('draw').map(({ id }) => (
          <CommandButton key={id} id={id} />
        ))}
      </span>
      {tool === 'walls' && setting('Height', 'wallHeight')}
      {tool === 'walls' && setting('Thickness', 'wallThickness')}
      {tool === 'floor' && setting('Thickness', 'floorThickness')}
      <Metres caption="Grid" value={moveStep} onChange={(value) => preferences.setState({ moveStep: value })} />
    </OptionsBar>
  )
}

function Metres({ caption, value, onChange }: { caption: string; value: number; onChange(metres: number): void }) {
  const { viewport } = useEditor()
  function change(metres: number) {
    if (metres < LIMITS.leastSize || metres > LIMITS.size) {
      return `It must be from ${LIMITS.leastSize} to ${LIMITS.size.toLocaleString()} m.`
    }
    onChange(metres)
    return undefined
  }
  return (
    <Option caption={caption}>
      <NumberEntry
        label={caption}
        value={value}
        quantity="length"
        step={0.1}
        onChange={change}
        onKeyDone={() => viewport.focus()}
      />
    </Option>
  )
}
