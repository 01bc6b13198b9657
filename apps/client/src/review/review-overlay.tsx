import { useStore } from 'zustand'
import { DeleteDialog, ExportDialog, ForkDialog, RestoreDialog, SaveDialog } from './checkpoints/checkpoint-dialogs.tsx'
import { PreviewBanner } from './checkpoints/preview-banner.tsx'
import { Pins } from './comments/pins.tsx'
import { DeleteCommentDialog } from './comments/thread-item.tsx'
import { Legend } from './ghosts/legend.tsx'
import { RevertDialog } from './revert/revert-dialog.tsx'
import './review.css'
import { review } from './state.ts'

const CHECKPOINT_DIALOGS = { restore: RestoreDialog, export: ExportDialog, fork: ForkDialog, delete: DeleteDialog }

/** All of the review that lies over the viewport. */
export function ReviewOverlay() {
  const isPreviewing = useStore(review, ({ preview }) => preview !== 'off')
  return (
    <div className="review-overlay" data-previewing={isPreviewing || undefined}>
      {isPreviewing ? <PreviewBanner /> : <Pins />}
      <Legend />
      <OpenDialog />
    </div>
  )
}

function OpenDialog() {
  const dialog = useStore(review, (state) => state.dialog)
  if (!dialog) return null
  switch (dialog.kind) {
    case 'save':
      return <SaveDialog />
    case 'revert':
      return <RevertDialog proposal={dialog.proposal} />
    case 'delete-comment':
      return <DeleteCommentDialog comment={dialog.comment} />
    default: {
      const CheckpointDialog = CHECKPOINT_DIALOGS[dialog.kind]
      return <CheckpointDialog checkpoint={dialog.checkpoint} />
    }
  }
}
