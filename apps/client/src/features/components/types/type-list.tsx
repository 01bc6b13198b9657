import { copyIn } from '@manyhands/scene'
import { Plus } from 'lucide-react'
import { useStore } from 'zustand'
import { report, runEdit } from '../../../kernel/edits.ts'
import { TypeIcon } from '../../../kernel/marker-icons.tsx'
import { useEditor } from '../../../kernel/use-editor.ts'
import { useMaps } from '../../../kernel/use-maps.ts'
import { Dialog } from '../../../ui/dialog.tsx'
import { closeDialog, showDialog } from '../../../ui/form-dialog.tsx'
import { ItemList } from '../../../ui/list.tsx'
import { offeredTypes } from '../offered-types.ts'
import { editType } from './type-dialog.tsx'

const TYPES = ['componentTypes'] as const

export const showTypeList = () => showDialog(<TypeList />)

function TypeList() {
  const editor = useEditor()
  useMaps(TYPES)
  useStore(editor.placeables.libraries)
  return (
    <Dialog
      title="Component types"
      description="The kinds of data that your game reads, such as an enemy or a spawn point. Each shows in Add."
      onClose={closeDialog}
    >
      <div className="type-list">
        <ItemList label="Types">
          {offeredTypes(editor).map((type) => {
            const { id, name, help, fields, library, borrowed } = type
            const open = () => (borrowed ? report(runEdit(editor, copyIn(borrowed))) : editType(type))
            return (
              <li key={id} className="item">
                <button type="button" className="item-head" onClick={open}>
                  <span className="item-mark">
                    <TypeIcon type={type} />
                  </span>
                  <span className="item-summary">
                    <b className="truncated">{name}</b>
                    <span className="byline truncated">
                      {help ?? (fields.map((field) => field.name).join(', ') || 'No fields')}
                    </span>
                  </span>
                  <span className="muted">{borrowed ? `Copy in from ${library}` : 'Edit'}</span>
                </button>
              </li>
            )
          })}
        </ItemList>
      </div>
      <footer className="row">
        <button type="button" className="button primary" onClick={() => editType()}>
          <Plus />
          New type
        </button>
      </footer>
    </Dialog>
  )
}
