import type { Conflict, EntityId, RevertRequest } from '@manyhands/protocol'
import { describeActions } from '@manyhands/scene/review'
import { skipToken, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { Editor } from '../../kernel/editor.ts'
import { sendEdits } from '../../kernel/edits.ts'
import { nameOfEntity } from '../../kernel/names.tsx'
import { useEditor } from '../../kernel/use-editor.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { ListStatus } from '../../ui/list.tsx'
import { toast } from '../../ui/toasts.ts'
import type { Moment } from './moments.ts'
import { PersonChoice } from './person-choice.tsx'
import { RevertPlan } from './revert-plan.tsx'
import { anHourAgo, SinceChoice } from './since-choice.tsx'
import { historyState } from './state.ts'

/** What the dialog starts from. */
interface RevertProposal {
  person?: string
  entity?: EntityId
  since?: Moment
}

export function RevertDialog({ proposal }: { proposal: RevertProposal }) {
  const editor = useEditor()
  const { room } = editor
  const [suggested] = useState(() => proposal.since ?? historyState.getState().ghosts?.since ?? anHourAgo())
  const [since, setSince] = useState<string | undefined>(suggested.at)
  const [person, setPerson] = useState(proposal.person)
  const [entity, setEntity] = useState(proposal.entity)

  const request: RevertRequest | undefined = since && (person || entity) ? { since, person, entity } : undefined
  const plan = useQuery({
    queryKey: ['edits', 'revert-plan', request],
    queryFn: request ? () => room.review.previewRevert(request) : skipToken,
  })
  const current = plan.isSuccess ? plan.data : undefined

  async function revert() {
    if (!request) return
    await sendEdits(editor)
    const outcome = await room.review.revert(request)
    announceRewind(editor, `The revert ${describeActions(outcome.actions)}.`, outcome)
  }

  return (
    <FormDialog
      title="Revert changes"
      description="Takes back only the changes that you choose. Everyone else’s work stays."
      verb="Revert"
      isReady={Boolean(current?.actions.length)}
      onSubmit={revert}
    >
      <div className="field">
        Made by
        <PersonChoice
          label="Made by"
          placeholder={entity ? 'Anyone' : 'Choose a person'}
          value={person}
          onChange={setPerson}
        />
      </div>
      {proposal.entity && (
        <label className="field">
          To
          <select
            className="input"
            value={entity ?? ''}
            onChange={({ target }) => setEntity(target.value || undefined)}
          >
            <option value={proposal.entity}>“{nameOfEntity(room.scene, proposal.entity)}”</option>
            <option value="">Anything in the scene</option>
          </select>
        </label>
      )}
      <SinceChoice suggested={suggested} onChange={setSince} />
      <section className="revert-plan" aria-label="What will happen" aria-live="polite">
        {current ? (
          <RevertPlan {...current} />
        ) : (
          <ListStatus items={request ? undefined : []} problem={plan.error?.message} retry={() => plan.refetch()}>
            Choose a person and a time, to see what would happen.
          </ListStatus>
        )}
      </section>
    </FormDialog>
  )
}

interface Outcome {
  /** The safety checkpoint, unless there was nothing to change. */
  checkpoint: string | null
  conflicts: Conflict[]
}

let dismissLast = () => {}

/** Says that a restore or a revert is done, and offers to take it back. */
export function announceRewind(editor: Editor, text: string, { checkpoint, conflicts }: Outcome) {
  if (!checkpoint) return void toast({ tone: 'info', text: 'There was nothing to change.' })

  dismissLast()
  const action = { label: 'Take back', run: () => proposeTakingBack(editor, checkpoint) }
  dismissLast = toast({ tone: 'info', text, details: detailsOf(conflicts), action })
}

/**
 * Restoring the safety checkpoint would also wipe out what others have done since, so only my part is reverted. That
 * takes in my own later work, so the plan is shown first.
 */
function proposeTakingBack({ room }: Editor, safety: string) {
  const since = { at: safety, title: 'just before the restore or revert' }
  historyState.setState({ preview: 'off' })
  showDialog(<RevertDialog proposal={{ person: room.person, since }} />)
}

function detailsOf(conflicts: Conflict[]) {
  if (conflicts.length > 3) return [`${conflicts.length.toLocaleString()} entities were left as they are.`]
  return [...new Set(conflicts.map(({ message }) => message))]
}
