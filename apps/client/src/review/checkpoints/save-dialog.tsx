import { useState } from 'react'
import { useEditor } from '../../editor/use-editor.ts'
import { toast } from '../../ui/toasts.ts'
import { sendEdits } from '../access.ts'
import { FormDialog } from '../form-dialog.tsx'

import { NameField } from './name-field.tsx'

export function SaveDialog() {
  const editor = useEditor()
  const [name, setName] = useState('')
  async function save() {
    await sendEdits(editor)
    await editor.room.review.createCheckpoint(name.trim())
    toast({ tone: 'info', text: `Saved the checkpoint “${name.trim()}”.` })
  }
  const description = 'Your edits are saved as you go. A checkpoint names this moment, so that you can come back to it.'
  return (
    <FormDialog
      title="Save a checkpoint"
      description={description}
      verb="Save"
      size="small"
      isReady={/\S/.test(name)}
      onSubmit={save}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  )
}
