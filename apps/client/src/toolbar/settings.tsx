import { ChevronDown, SlidersHorizontal } from 'lucide-react'
import { useStore } from 'zustand'
import { type Preferences, preferences } from '../editor/preferences.ts'
import { ChoiceField, SliderField, StepField, SwitchField } from '../ui/fields.tsx'
import { Popover } from '../ui/popover.tsx'

/** Gives the function that makes a field's `value` and `onChange` from a preference's name. */
function usePreferenceFields() {
  const chosen = useStore(preferences)
  return <Name extends keyof Preferences>(name: Name) => ({
    value: chosen[name],
    onChange: (value: Preferences[Name]) => preferences.setState({ [name]: value }),
  })
}

const SNAP_TARGETS = { step: 'Whole steps', grid: 'The grid', surface: 'Surfaces', vertex: 'Vertices' }

export function SnapSettings() {
  const field = usePreferenceFields()
  const trigger = (
    <button type="button" className="button quiet narrow">
      <ChevronDown className="chevron" />
    </button>
  )
  return (
    <Popover title="Snap settings" trigger={trigger}>
      <SwitchField label="Snap" {...field('snaps')} />
      <ChoiceField label="Move onto" choices={SNAP_TARGETS} {...field('snapTo')} />
      {field('snapTo').value === 'surface' && <SwitchField label="Align to the surface" {...field('alignsToNormal')} />}
      <StepField label="Move step" unit="m" {...field('moveStep')} />
      <StepField label="Angle step" unit="°" {...field('rotateStepDeg')} />
      <StepField label="Scale step" unit="×" {...field('scaleStep')} />
      <p className="muted">Hold Ctrl while dragging to do the opposite.</p>
    </Popover>
  )
}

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
      <SwitchField label="Daylight" {...field('hasDaylight')} />
      <ChoiceField label="Right button" choices={{ orbit: 'Orbits', look: 'Looks around' }} {...field('rightButton')} />
      <ChoiceField label="Middle button" choices={{ pan: 'Pans', orbit: 'Orbits' }} {...field('middleButton')} />
    </Popover>
  )
}
