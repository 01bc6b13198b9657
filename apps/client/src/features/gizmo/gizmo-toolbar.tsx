import { ChevronDown } from 'lucide-react'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { CommandMenu } from '../../kernel/command-menus.tsx'
import { usePreferenceFields } from '../../kernel/preferences.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { ChoiceField, StepField, SwitchField } from '../../ui/fields.tsx'
import { Popover } from '../../ui/popover.tsx'

export function GizmoToolbar() {
  const { commands } = useEditor()
  return (
    <>
      <div className="tool-group">
        {commands.group('mode').map(({ id }) => (
          <CommandButton key={id} id={id} />
        ))}
      </div>
      <div className="tool-group">
        <ChoiceMenu title="Space" group="space" />
        <ChoiceMenu title="Pivot" group="pivot" />
        <CommandButton id="gizmo.snap" />
        <SnapSettings />
      </div>
    </>
  )
}

/** A menu that wears the face of whichever of its commands is active. */
function ChoiceMenu({ title, group }: { title: string; group: string }) {
  const active = useWatch(['commands'], ({ commands }) => commands.group(group).find((command) => command.isActive?.()))
  return (
    <CommandMenu title={title} groups={[group]}>
      {active && <active.icon />}
      <span className="roomy">{active?.title}</span>
      <ChevronDown className="chevron roomy" />
    </CommandMenu>
  )
}

const SNAP_TARGETS = { step: 'Whole steps', grid: 'The grid', surface: 'Surfaces', vertex: 'Vertices' }

function SnapSettings() {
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
      <StepField label="Move step" unit="m" quantity="length" {...field('moveStep')} />
      <StepField label="Angle step" unit="°" quantity="angle" {...field('rotateStepDeg')} />
      <StepField label="Scale step" unit="×" quantity="factor" {...field('scaleStep')} />
      <p className="muted">Hold Ctrl while dragging to do the opposite.</p>
    </Popover>
  )
}
