import { Archive, ArrowDownToLine, Ghost, GitBranchPlus, GitMerge, X } from 'lucide-react'
import { actsAs, type Editor } from '../../kernel/editor.ts'
import { showDialog } from '../../ui/form-dialog.tsx'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { historyState } from '../history/state.ts'
import { VersionTags } from './conflicts.tsx'
import { installDrawing } from './drawing.ts'
import { familyState, isBranch, loadFamily, openParentOf } from './family.ts'
import { MergePanel } from './merge-panel.tsx'
import { NewBranchDialog } from './new-branch.tsx'
import { ReviewBar } from './review-bar.tsx'
import { beginReview, endReview, installReviewing } from './reviewing.ts'
import { reviewState } from './state.ts'
import { Switcher } from './switcher.tsx'
import './branches.css'

/** Making and switching branches, and reviewing a merge or an update. */
export function activate(editor: Editor) {
  const { room, changes, overlays } = editor
  changes.track(familyState)
  changes.track(reviewState)
  installCommands(editor)
  installReviewing(editor)
  installDrawing(editor)
  overlays.add(
    { slot: 'top-status', order: 0, component: Switcher },
    { slot: 'viewport', order: 60, component: VersionTags },
    { slot: 'viewport-controls', order: 25, component: ReviewBar },
  )
  editor.panels.add({
    id: 'merge',
    title: 'Merge',
    icon: GitMerge,
    dock: 'right',
    order: 50,
    component: MergePanel,
    isOffered: () => reviewState.getState().direction !== undefined,
  })

  // If it fails, it is asked again with the room's next change of status.
  const learnFamily = () => familyState.getState().family ?? loadFamily(editor).catch(() => {})
  learnFamily()
  room.on('status', (status) => status === 'saved' && learnFamily())
}

function installCommands(editor: Editor) {
  const isEditor = () => actsAs(editor, 'editor')
  const hasParent = () => isEditor() && openParentOf(editor) !== undefined
  const isReviewing = () => reviewState.getState().direction !== undefined
  const isArchived = () =>
    familyState.getState().family?.branches.some(({ id, archived }) => archived && id === editor.sceneId) === true

  editor.commands.add(
    {
      id: 'branch.new',
      title: 'New branch…',
      icon: GitBranchPlus,
      isEnabled: () => isEditor() && (!isBranch(editor) || hasParent()),
      run: () => showDialog(<NewBranchDialog />),
    },
    {
      id: 'checkpoint.branch',
      title: 'Branch from the checkpoint…',
      icon: GitBranchPlus,
      isEnabled: () => isEditor() && !isBranch(editor) && historyState.getState().checkpoint !== undefined,
      run: () => showDialog(<NewBranchDialog checkpoint={historyState.getState().checkpoint} />),
    },
    {
      id: 'branch.merge',
      title: 'Review and merge…',
      icon: GitMerge,
      isEnabled: hasParent,
      run: () => beginReview(editor, 'merge'),
    },
    {
      id: 'branch.update',
      title: 'Update from main…',
      icon: ArrowDownToLine,
      isEnabled: hasParent,
      run: () => beginReview(editor, 'update'),
    },
    {
      id: 'branch.archive',
      title: 'Archive this branch',
      icon: Archive,
      isEnabled: () => isEditor() && isBranch(editor),
      isActive: isArchived,
      run: () =>
        editor.room.branches
          .setArchived(editor.sceneId, !isArchived())
          .then(() => loadFamily(editor))
          .then(
            () =>
              toast({
                tone: 'info',
                text: isArchived() ? 'Archived. It is still on the home page.' : 'No longer archived.',
              }),
            (error) => toast({ tone: 'problem', text: messageOf(error) }),
          ),
    },
    {
      id: 'branch.ghosts',
      title: 'Show what the merge changes',
      icon: Ghost,
      isEnabled: isReviewing,
      isActive: () => reviewState.getState().showsGhosts,
      run: () => reviewState.setState(({ showsGhosts }) => ({ showsGhosts: !showsGhosts, focus: undefined })),
    },
    { id: 'branch.leave', title: 'Leave the review', icon: X, isEnabled: isReviewing, run: () => endReview(editor) },
  )
}
