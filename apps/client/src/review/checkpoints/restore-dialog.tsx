import type { Checkpoint } from '@manyhands/protocol'
import { useEditor } from '../../editor/use-editor.ts'
import { sendEdits } from '../access.ts'
import { FormDialog } from '../form-dialog.tsx'
import { nameOfCheckpoint, titleWithCheckpoint } from '../moments.ts'
import { announceRewind } from '../revert/announce-rewind.ts'
import { review } from '../state.ts'

export function RestoreDialog({ checkpoint }: { checkpoint: Checkpoint }) {
  const editor = useEditor()
  async function restore() {
    await sendEdits(editor)
    const outcome = await editor.room.review.restore(checkpoint.id)
    review.setState({ preview: 'off' })
    announceRewind(editor, `Restored “${nameOfCheckpoint(checkpoint)}”.`, outcome)
  }
  const description =
    'The whole scene goes back to how it was, for everyone. A checkpoint is made first, so you can take this back.'
  return (
    <FormDialog
      title={titleWithCheckpoint('Restore', checkpoint)}
      description={description}
      verb="Restore"
      onSubmit={restore}
    />
  )
}
