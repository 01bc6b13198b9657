import { useQuery } from '@tanstack/react-query'
import { Undo2 } from 'lucide-react'
import { sendEdits } from '../../kernel/edits.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { ListStatus } from '../../ui/list.tsx'
import { announceRewind } from './revert-dialog.tsx'
import { RevertPlan } from './revert-plan.tsx'

/** For an edit that is a merge or an update. Such an edit's first change names it. */
export function TakeBackButton({ edit, since }: { edit: number; since: string }) {
  const { review, scene } = useEditor().room
  const { data } = useQuery({ queryKey: ['first-change', edit], queryFn: () => review.changesOf(edit, { limit: 1 }) })
  const [first] = data?.changes ?? []
  if (first?.map !== 'merges' || !first.after || !scene.value('merges', first.id)) return null
  return (
    <button
      type="button"
      className="button"
      onClick={() => showDialog(<TakeBackDialog merge={first.id} since={since} />)}
    >
      <Undo2 />
      Take back…
    </button>
  )
}

export function TakeBackDialog(request: { merge: string; since: string }) {
  const editor = useEditor()
  const { review } = editor.room
  const plan = useQuery({ queryKey: ['edits', 'revert-plan', request], queryFn: () => review.previewRevert(request) })
  async function takeBack() {
    await sendEdits(editor)
    announceRewind(editor, 'Took back the merge.', await review.revert(request))
  }
  return (
    <FormDialog
      title="Take back the merge"
      description="What people have done since stays. The work is still where it came from, and can be merged again."
      verb="Take back"
      isReady={plan.isSuccess}
      onSubmit={takeBack}
    >
      <div className="revert-plan">
        {plan.data ? <RevertPlan {...plan.data} /> : <ListStatus items={undefined} problem={plan.error?.message} />}
      </div>
    </FormDialog>
  )
}
