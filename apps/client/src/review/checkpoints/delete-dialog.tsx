import type { Checkpoint } from '@manyhands/protocol'
import { useEditor } from '../../editor/use-editor.ts'
import { FormDialog } from '../form-dialog.tsx'
import { titleWithCheckpoint } from '../moments.ts'
import { review } from '../state.ts'

export function DeleteDialog({ checkpoint }: { checkpoint: Checkpoint }) {
  const { room } = useEditor()
  async function remove() {
    await room.review.deleteCheckpoint(checkpoint.id)
    review.setState({ checkpoint: undefined })
  }
  const description = 'The checkpoint goes for good, for everyone. The scene stays as it is.'
  return (
    <FormDialog
      title={titleWithCheckpoint('Delete', checkpoint)}
      description={description}
      verb="Delete"
      isDestructive
      onSubmit={remove}
    />
  )
}
