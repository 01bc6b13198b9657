import { useStore } from 'zustand'
import { DeleteDialog } from './checkpoints/delete-dialog.tsx'
import { ForkDialog } from './checkpoints/fork-dialog.tsx'
import { PreviewBanner } from './checkpoints/preview-banner.tsx'
import { RestoreDialog } from './checkpoints/restore-dialog.tsx'
import { SaveDialog } from './checkpoints/save-dialog.tsx'
import { Pins } from './comments/pins.tsx'
import { DeleteCommentDialog } from './comments/thread-item.tsx'
import { Legend } from './ghosts/legend.tsx'
import { RevertDialog } from './revert/revert-dialog.tsx'
import './review.css'
import { review } from './state.ts'

const CHECKPOINT_DIALOGS = { restore: RestoreDialog, fork: ForkDialog, delete: DeleteDialog }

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
