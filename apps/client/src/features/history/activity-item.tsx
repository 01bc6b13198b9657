import { nameOfAuthor } from '@manyhands/protocol'
import { type ActivityLine, describeActions } from '@manyhands/scene/review'
import { GitCompareArrows, RotateCcw, Server } from 'lucide-react'
import { useState } from 'react'
import { Byline } from '../../kernel/names.tsx'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { showDialog } from '../../ui/form-dialog.tsx'
import { Item, ListStatus } from '../../ui/list.tsx'
import { EditDetails } from './edit-details.tsx'
import { momentBefore } from './moments.ts'
import { framePlaces } from './places.ts'
import { RevertDialog } from './revert-dialog.tsx'
import { compareWith } from './state.ts'
import { TakeBackButton } from './take-back-merge.tsx'

const EDITS_AT_A_TIME = 3

interface Props {
  line: ActivityLine
  isOpen: boolean
  /** False while its earlier edits are loading. */
  isWhole: boolean
  onToggle(): void
}

export function ActivityItem({ line, isOpen, isWhole, onToggle }: Props) {
  const editor = useEditor()
  const [{ at, author, cause }] = line.edits
  const ids = [...new Set(line.actions.flatMap((action) => action.ids))]
  const summary = (
    <>
      <span>
        <b>{nameOfAuthor(author)}</b> {describeActions(line.actions)}
      </span>
      {cause && <span className="activity-cause">{cause}</span>}
      <Byline at={at} author={author} isNamed />
    </>
  )
  function toggle() {
    if (!isOpen) framePlaces(editor, ids)
    onToggle()
  }
  return (
    <Item mark={author ? <Avatar {...author} /> : <Server />} summary={summary} isOpen={isOpen} onToggle={toggle}>
      <Details line={line} isWhole={isWhole} entity={subjectOf(line, ids)} />
    </Item>
  )
}

/** The one thing that a line is about, if there is one. A replaced model counts as one with its parts. */
function subjectOf({ actions }: ActivityLine, ids: string[]) {
  const about = actions.find(({ verb }) => verb === 'replaced')?.ids ?? ids
  return about.length === 1 ? about[0] : undefined
}

function Details({
  line: { edits },
  isWhole,
  entity,
}: Pick<Props, 'line' | 'isWhole'> & { entity: string | undefined }) {
  const [count, setCount] = useState(EDITS_AT_A_TIME)
  const isEditable = useCanEdit()
  const { at, author, cause, number } = edits.at(-1) ?? edits[0]
  const since = momentBefore(at)
  const revert = () => showDialog(<RevertDialog proposal={{ person: author?.person, entity, since }} />)
  return (
    <>
      {edits.slice(0, count).map(({ number }) => (
        <EditDetails key={number} edit={number} />
      ))}
      <ListStatus items={edits} showMore={count < edits.length ? () => setCount(count + EDITS_AT_A_TIME) : undefined} />
      <div className="item-actions">
        <button type="button" className="button" disabled={!isWhole} onClick={() => compareWith(since)}>
          <GitCompareArrows />
          Compare
        </button>
        {isEditable && cause && <TakeBackButton edit={number} since={since.at} />}
        {isEditable && author && (
          <button type="button" className="button" disabled={!isWhole} onClick={revert}>
            <RotateCcw />
            {entity ? 'Revert…' : 'Revert from here…'}
          </button>
        )}
      </div>
    </>
  )
}
