import { LoaderCircle } from 'lucide-react'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { useEditor } from '../../kernel/use-editor.ts'
import { clearOfToasts } from '../../ui/toaster.tsx'
import { Counts } from '../history/ghost-legend.tsx'
import { frameVersions } from './drawing.ts'
import { reviewState } from './state.ts'

/** Says that the viewport shows a result that does not exist yet, and what its colours mean. */
export function ReviewBar() {
  const editor = useEditor()
  const { direction, shown } = useStore(reviewState)
  if (!direction) return null
  function look(ids: string[]) {
    reviewState.setState({ focus: undefined })
    frameVersions(editor, ids)
  }
  return (
    <section className="floating review-bar" ref={clearOfToasts} aria-label="Review">
      <div className="item-summary">
        <b className="truncated">
          {direction === 'merge' ? 'The main scene after the merge' : 'This branch after the update'}
        </b>
        <div className="legend">
          {shown ? (
            <Counts comparison={shown.comparison} onPick={look} />
          ) : (
            <LoaderCircle className="spinning" aria-label="Loading" />
          )}
        </div>
      </div>
      <div className="item-actions">
        <CommandButton id="branch.ghosts" />
        <CommandButton id="branch.leave" />
      </div>
    </section>
  )
}
