import { LoaderCircle } from 'lucide-react'
import { useStore } from 'zustand'
import { CommandButton } from '../../commands/command-controls.tsx'
import { useEditor } from '../../editor/use-editor.ts'
import { ActionButton } from '../action-button.tsx'
import { framePlaces } from '../places.ts'
import { review } from '../state.ts'
import { DIFFERENCES, GHOST_COLORS } from './palette.ts'

/** Says what the ghosts' colours mean. A click on a count frames what it counts. */
export function Legend() {
  const editor = useEditor()
  const ghosts = useStore(review, (state) => state.ghosts)
  if (!ghosts) return null
  const { since, comparison } = ghosts
  return (
    <section className="floating review-bar" aria-label="Changes">
      <div className="item-summary">
        <b className="truncated">Changes since {since.title}</b>
        <div className="legend">
          {!comparison && <LoaderCircle className="spinning" aria-label="Loading" />}
          {comparison &&
            DIFFERENCES.map((difference) => (
              <button
                key={difference}
                type="button"
                disabled={comparison[difference].length === 0}
                onClick={() => framePlaces(editor, comparison[difference])}
              >
                <i style={{ background: GHOST_COLORS[difference] }} />
                {comparison[difference].length.toLocaleString()} {difference}
              </button>
            ))}
        </div>
      </div>
      <div className="item-actions">
        <ActionButton id="history.revert">Revert…</ActionButton>
        <CommandButton id="compare.stop" />
      </div>
    </section>
  )
}
