import type { ComponentType } from 'react'
import { useStore } from 'zustand'
import { Segments } from '../../ui/segments.tsx'
import { ActivityView } from './activity-view.tsx'
import { CheckpointsView } from './checkpoints-view.tsx'
import { type HistoryView, historyState } from './state.ts'
import { TrashView } from './trash-view.tsx'

const TITLES: Record<HistoryView, string> = { activity: 'Activity', checkpoints: 'Checkpoints', trash: 'Trash' }
const VIEWS: Record<HistoryView, ComponentType> = {
  activity: ActivityView,
  checkpoints: CheckpointsView,
  trash: TrashView,
}

export function HistoryPanel() {
  const shown = useStore(historyState, ({ view }) => view)
  const View = VIEWS[shown]
  return (
    <>
      <div className="list-bar row">
        <Segments choices={TITLES} chosen={shown} onChoose={(view) => historyState.setState({ view })} />
      </div>
      <View />
    </>
  )
}
