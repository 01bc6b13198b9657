import { CommandButton } from '../kernel/command-controls.tsx'
import { SlotContents } from '../kernel/slot.tsx'
import { useCanEdit } from '../kernel/use-editor.ts'
import { EditorSettings } from './settings.tsx'
import './toolbar.css'

const IS_COARSE = matchMedia('(pointer: coarse)').matches

export function Toolbar() {
  const isEditable = useCanEdit()
  return (
    <div className="floating toolbar" role="toolbar" aria-label="Tools">
      {isEditable && <SlotContents slot="toolbar" />}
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
          <SlotContents slot="tool-rail" />
          <CommandButton id="view.frame" />
          <EditorSettings />
        </div>
      </div>
    </div>
  )
}
