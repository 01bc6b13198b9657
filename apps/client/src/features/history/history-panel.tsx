import type { ComponentType } from 'react'
import { useStore } from 'zustand'
import { ActivityView } from './activity-view.tsx'
import { CheckpointsView } from './checkpoints-view.tsx'
import { type HistoryView, historyState } from './state.ts'
import { TrashView } from './trash-view.tsx'

const VIEWS: Record<HistoryView, { title: string; View: ComponentType }> = {
  activity: { title: 'Activity', View: ActivityView },
  checkpoints: { title: 'Checkpoints', View: CheckpointsView },
  trash: { title: 'Trash', View: TrashView },
}

export function HistoryPanel() {
  const shown = useStore(historyState, ({ view }) => view)
  const { View } = VIEWS[shown]
  return (
    <>
      <div className="list-bar row">
        <div className="segments">
          {(Object.keys(VIEWS) as HistoryView[]).map((view) => (
            <button
              key={view}
              type="button"
              aria-pressed={view === shown}
              onClick={() => historyState.setState({ view })}
            >
              {VIEWS[view].title}
            </button>
          ))}
        </div>
      </div>
      <View />
    </>
  )
}
