import type { Comparison } from '@manyhands/scene/review'
import { LoaderCircle } from 'lucide-react'
import { useStore } from 'zustand'
import { ActionButton, CommandButton } from '../../kernel/command-controls.tsx'
import { useEditor } from '../../kernel/use-editor.ts'
import { clearOfToasts } from '../../ui/toaster.tsx'
import { DIFFERENCES, GHOST_COLORS } from './ghost-material.ts'
import { framePlaces } from './places.ts'
import { historyState } from './state.ts'

/** Says what the ghosts' colours mean. A click on a count frames what it counts. */
export function Legend() {
  const editor = useEditor()
  const ghosts = useStore(historyState, (state) => state.ghosts)
  if (!ghosts) return null
  const { since, comparison } = ghosts
  return (
    <section className="floating review-bar" ref={clearOfToasts} aria-label="Changes">
      <div className="item-summary">
        <b className="truncated">Changes since {since.title}</b>
        <div className="legend">
          {!comparison && <LoaderCircle className="spinning" aria-label="Loading" />}
          {comparison && <Counts comparison={comparison} onPick={(ids) => framePlaces(editor, ids)} />}
        </div>
      </div>
      <div className="item-actions">
        <ActionButton id="history.revert">Revert…</ActionButton>
        <CommandButton id="compare.stop" />
      </div>
    </section>
  )
}

export function Counts({ comparison, onPick }: { comparison: Comparison; onPick(ids: string[]): void }) {
  return DIFFERENCES.map((difference) => (
    <button
      key={difference}
      type="button"
      disabled={comparison[difference].length === 0}
      onClick={() => onPick(comparison[difference])}
    >
      <i style={{ background: GHOST_COLORS[difference] }} />
      {comparison[difference].length.toLocaleString()} {difference}
    </button>
  ))
}
