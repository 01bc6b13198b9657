import type { EntityId } from '@manyhands/protocol'
import { type Command, describe, shapeOf } from '@manyhands/scene'
import { useState } from 'react'
import { SwitchField } from '../ui/fields.tsx'
import { FormDialog, showDialog } from '../ui/form-dialog.tsx'
import { countOf } from '../ui/wording.ts'
import type { Editor } from './editor.ts'
import { report, runEdit } from './edits.ts'
import { pinInTheWay, type Reshaping, reshapingOf, withScaleApplied } from './tree-edits.ts'

type OnDone = (ids: EntityId[]) => void

/** Runs a command that gives entities another parent. It heeds pins, and asks before anything changes shape. */
export function restructure(editor: Editor, command: Command, onDone: OnDone = () => {}) {
  const { result, question } = attempt(editor, command, 'ask')
  if (question) showDialog(<ReshapeDialog {...{ editor, command, onDone, ...question }} />)
  else if (report(result)) onDone(result.ids)
}

function attempt(editor: Editor, command: Command, onReshaping: 'ask' | 'go ahead') {
  const asked: { question?: Reshaping } = {}
  const result = runEdit(editor, {
    label: command.label,
    apply(draft) {
      const done = command.apply(draft)
      if (!done.ok) return done
      const { changes } = draft
      const refusal = pinInTheWay(editor.room.scene.withoutPreviews, draft, changes, done)
      if (refusal || onReshaping === 'go ahead') return refusal ?? done
      asked.question = reshapingOf(draft, changes, done)
      return asked.question ? { ok: false, code: 'cancelled', message: 'It would change shape.' } : done
    },
  })
  return { result, ...asked }
}

function ReshapeDialog(props: Reshaping & { editor: Editor; command: Command; onDone: OnDone }) {
  const { editor, command, onDone, subjects, stretchers } = props
  const scene = editor.room.scene.withoutPreviews
  const [evened] = useState(() => withScaleApplied(scene, command, stretchers))
  const [keepsShape, setKeepsShape] = useState(evened !== undefined)
  const subject = subjects.length > 1 ? countOf(subjects.length, 'entity', 'entities') : subjects[0]
  const cause = stretchers[0] === undefined ? 'Its group' : describe(scene, stretchers[0], 'Its parent')

  async function submit() {
    const { result } = attempt(editor, keepsShape && evened ? evened : command, 'go ahead')
    if (!result.ok) throw new Error(result.message)
    onDone(result.ids)
  }

  return (
    <FormDialog
      title={`${subject} would change shape`}
      description={`${cause} is scaled unevenly, which skews whatever lies at an angle inside it.`}
      verb={keepsShape ? 'Keep the shape' : 'Change the shape'}
      size="small"
      onSubmit={submit}
    >
      {evened && (
        <SwitchField
          label={`First move the scale of ${cause} into its ${shapeOf(scene, stretchers[0] ?? '') ? 'size' : 'members'}`}
          value={keepsShape}
          onChange={setKeepsShape}
        />
      )}
    </FormDialog>
  )
}
