import { ChevronDown, Plus } from 'lucide-react'
import { CommandButton, CommandMenu } from '../commands/command-controls.tsx'
import { canEdit } from '../editor/editor.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { ArrangeMenu } from './arrange-menu.tsx'
import { EditorSettings, SnapSettings } from './settings.tsx'
import './toolbar.css'

const IS_COARSE = matchMedia('(pointer: coarse)').matches

export function Toolbar() {
  const isEditable = useWatch(canEdit)
  return (
    <div className="floating toolbar" role="toolbar" aria-label="Tools">
      {isEditable && (
        <>
          <div className="tool-group">
            <CommandMenu title="Add" groups={['add', 'import']}>
              <Plus />
              <span className="spare">Add</span>
            </CommandMenu>
          </div>
          <Buttons group="mode" />
          <div className="tool-group">
            <ChoiceMenu title="Space" group="space" />
            <ChoiceMenu title="Pivot" group="pivot" />
            <CommandButton id="gizmo.snap" />
            <SnapSettings />
          </div>
          <div className="tool-group">
            <ArrangeMenu />
            <span className="spare">
              <CommandButton id="arrange.drop" />
            </span>
          </div>
        </>
      )}
      <div className="tool-rail">
        {isEditable && (
          <div className="tool-group">
            <CommandButton id="edit.undo" />
            <CommandButton id="edit.redo" />
            <CommandButton id="edit.delete" />
          </div>
        )}
        <div className="tool-group">
          {IS_COARSE && <CommandButton id="select.adding" />}
          <CommandButton id="comment.tool" />
          <CommandButton id="tool.measure" />
          <CommandButton id="view.frame" />
          <EditorSettings />
        </div>
      </div>
    </div>
  )
}

function Buttons({ group }: { group: string }) {
  const { commands } = useEditor()
  return (
    <div className="tool-group">
      {commands.group(group).map(({ id }) => (
        <CommandButton key={id} id={id} />
      ))}
    </div>
  )
}

/** A menu that wears the face of whichever of its commands is active. */
function ChoiceMenu({ title, group }: { title: string; group: string }) {
  const active = useWatch(({ commands }) => commands.group(group).find((command) => command.isActive?.()))
  return (
    <CommandMenu title={title} groups={[group]}>
      {active && <active.icon />}
      <span className="roomy">{active?.title}</span>
      <ChevronDown className="chevron roomy" />
    </CommandMenu>
  )
}
