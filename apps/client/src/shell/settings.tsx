import { SlidersHorizontal } from 'lucide-react'
import { usePreferenceFields } from '../kernel/preferences.ts'
import { ChoiceField, SliderField, SwitchField } from '../ui/fields.tsx'
import { Popover } from '../ui/popover.tsx'

export function EditorSettings() {
  const field = usePreferenceFields()
  const trigger = (
    <button type="button" className="button quiet">
      <SlidersHorizontal />
    </button>
  )
  return (
    <Popover title="Settings" trigger={trigger}>
      <h2 className="caption">Gizmo</h2>
      <SwitchField label="Show the gizmo" {...field('showsGizmo')} />
      <SliderField label="Size" min={50} max={180} step={5} {...field('gizmoSizePx')} />
      <SliderField label="Opacity" min={0.2} max={1} step={0.05} {...field('gizmoOpacity')} />
      <SliderField label="Scale speed" min={0.1} max={2} step={0.1} {...field('scaleSpeed')} />
      <SwitchField label="Show pick areas, and log" {...field('debugsGizmo')} />
      <h2 className="caption">View</h2>
      <SwitchField label="Default lighting" {...field('hasDaylight')} />
      <ChoiceField label="Right button" choices={{ orbit: 'Orbits', look: 'Looks around' }} {...field('rightButton')} />
      <ChoiceField label="Middle button" choices={{ pan: 'Pans', orbit: 'Orbits' }} {...field('middleButton')} />
    </Popover>
  )
}
