import { Ghost, GitCompareArrows, X } from 'lucide-react'
import type { Editor } from '../../editor/editor.ts'
import { momentOfCheckpoint } from '../moments.ts'
import { compareWith, review } from '../state.ts'

export function installCompareCommands({ commands }: Editor) {
  const showsLastVisit = () => {
    const { ghosts, lastVisit } = review.getState()
    return ghosts !== undefined && ghosts.since.at === lastVisit?.at
  }
  commands.add(
    {
      id: 'compare.last-visit',
      title: 'Changes since my last visit',
      icon: Ghost,
      isEnabled: () => review.getState().lastVisit !== undefined,
      isActive: showsLastVisit,
      run: () => compareWith(showsLastVisit() ? undefined : review.getState().lastVisit),
    },
    {
      id: 'compare.checkpoint',
      title: 'Compare with the checkpoint',
      icon: GitCompareArrows,
      isEnabled: () => review.getState().checkpoint !== undefined,
      run() {
        const { checkpoint } = review.getState()
        compareWith(checkpoint && momentOfCheckpoint(checkpoint))
      },
    },
    {
      id: 'compare.stop',
      title: 'Stop comparing',
      icon: X,
      isEnabled: () => review.getState().ghosts !== undefined,
      run: () => compareWith(undefined),
    },
  )
}
