import { Ghost, GitCompareArrows, X } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { momentOfCheckpoint } from './moments.ts'
import { compareWith, historyState } from './state.ts'

export function installCompareCommands({ commands }: Editor) {
  const showsLastVisit = () => {
    const { ghosts, lastVisit } = historyState.getState()
    return ghosts !== undefined && ghosts.since.at === lastVisit?.at
  }
  commands.add(
    {
      id: 'compare.last-visit',
      title: 'Changes since my last visit',
      icon: Ghost,
      isEnabled: () => historyState.getState().lastVisit !== undefined,
      isActive: showsLastVisit,
      run: () => compareWith(showsLastVisit() ? undefined : historyState.getState().lastVisit),
    },
    {
      id: 'compare.checkpoint',
      title: 'Compare with the checkpoint',
      icon: GitCompareArrows,
      isEnabled: () => historyState.getState().checkpoint !== undefined,
      run() {
        const { checkpoint } = historyState.getState()
        compareWith(checkpoint && momentOfCheckpoint(checkpoint))
      },
    },
    {
      id: 'compare.stop',
      title: 'Stop comparing',
      icon: X,
      isEnabled: () => historyState.getState().ghosts !== undefined,
      run: () => compareWith(undefined),
    },
  )
}
