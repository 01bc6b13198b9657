import type { RevertRequest } from '@manyhands/protocol'
import { describe } from '@manyhands/scene'
import { describeActions } from '@manyhands/scene/review'
import { useCallback, useMemo, useState } from 'react'
import { useEditor } from '../../editor/use-editor.ts'
import { sendEdits } from '../access.ts'
import { PersonChoice } from '../activity/person-choice.tsx'
import { FormDialog } from '../form-dialog.tsx'
import { ListStatus } from '../lists/list-status.tsx'
import { useAnswer } from '../lists/use-answer.ts'
import { type RevertProposal, review } from '../state.ts'
import { announceRewind } from './announce-rewind.ts'
import { RevertPlan } from './revert-plan.tsx'
import { anHourAgo, SinceChoice } from './since-choice.tsx'

export function RevertDialog({ proposal }: { proposal: RevertProposal }) {
  const editor = useEditor()
  const { room } = editor
  const [suggested] = useState(() => proposal.since ?? review.getState().ghosts?.since ?? anHourAgo())
  const [since, setSince] = useState<string | undefined>(suggested.at)
  const [person, setPerson] = useState(proposal.person)
  const [entity, setEntity] = useState(proposal.entity)

  const request = useMemo<RevertRequest | undefined>(
    () => (since && (person || entity) ? { since, person, entity } : undefined),
    [since, person, entity],
  )
  const plan = useAnswer(
    useCallback(async () => request && room.review.previewRevert(request), [room, request]),
    'edits',
  )
  const current = plan.isLoading || plan.problem ? undefined : plan.value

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
            <option value={proposal.entity}>{describe(room.scene, proposal.entity)}</option>
            <option value="">Anything in the scene</option>
          </select>
        </label>
      )}
      <SinceChoice suggested={suggested} onChange={setSince} />
      <section className="revert-plan" aria-label="What will happen" aria-live="polite">
        {current ? (
          <RevertPlan {...current} />
        ) : (
          <ListStatus items={request ? undefined : []} problem={request && plan.problem} retry={plan.retry}>
            Choose a person and a time, to see what would happen.
          </ListStatus>
        )}
      </section>
    </FormDialog>
  )
}
