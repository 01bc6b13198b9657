import type { Checkpoint } from '@manyhands/protocol'
import { useState } from 'react'
import { sendEdits } from '../../kernel/edits.ts'
import { rememberBranches } from '../../kernel/saved-tokens.ts'
import { switchTo } from '../../kernel/switching.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { FormDialog } from '../../ui/form-dialog.tsx'
import { NameField } from '../history/checkpoint-dialogs.tsx'
import { nameOfCheckpoint } from '../history/moments.ts'
import { openParentOf } from './family.ts'

export function NewBranchDialog({ checkpoint }: { checkpoint?: Checkpoint }) {
  const editor = useEditor()
  const [name, setName] = useState('')
  const parent = openParentOf(editor) ?? { id: editor.sceneId, name: editor.room.name }

  async function create() {
    await sendEdits(editor)
    const { id } = await editor.room.branches.create(name.trim(), { of: parent.id, at: checkpoint?.id })
    rememberBranches([{ id, parent: parent.id }])
    switchTo(editor, id)
  }

  const start = checkpoint ? `as it was at “${nameOfCheckpoint(checkpoint)}”` : 'as it is now'
  return (
    <FormDialog
      title="New branch"
      description={`It starts from “${parent.name}” ${start}, and can be merged back. That scene’s editors can open it.`}
      verb="Create branch"
      size="small"
      isReady={/\S/.test(name)}
      onSubmit={create}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  )
}
