import { Eye, LoaderCircle } from 'lucide-react'
import { useStore } from 'zustand'
import { ActionButton } from '../action-button.tsx'
import { momentOfCheckpoint } from '../moments.ts'
import { review } from '../state.ts'

export function PreviewBanner() {
  const checkpoint = useStore(review, (state) => state.checkpoint)
  const preview = useStore(review, (state) => state.preview)
  if (preview === 'off' || !checkpoint) return null
  return (
    <section className="floating review-bar" aria-label="Preview">
      <div className="row" role="status">
        {preview === 'loading' ? <LoaderCircle className="spinning" /> : <Eye color="var(--warning)" />}
        <div className="item-summary">
          <b className="truncated">
            {preview === 'loading' ? 'Loading' : 'Previewing'} {momentOfCheckpoint(checkpoint).title}
          </b>
          <span className="byline">Only you see this. Editing is off.</span>
        </div>
      </div>
      <div className="item-actions">
        <ActionButton id="checkpoint.restore">Restore…</ActionButton>
        <ActionButton id="checkpoint.leave">Back to now</ActionButton>
      </div>
    </section>
  )
}
