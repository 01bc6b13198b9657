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

const EDITS_AT_A_TIME = 3

export function ActivityItem({ line, isOpen, onToggle }: { line: ActivityLine; isOpen: boolean; onToggle(): void }) {
  const editor = useEditor()
  const [{ at, author, cause }] = line.edits
  const ids = [...new Set(line.actions.flatMap((action) => action.ids))]
  const summary = (
    <>
      <span>
        <b>{author?.name ?? 'The server'}</b> {describeActions(line.actions)}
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
      <Details line={line} entity={ids.length === 1 ? ids[0] : undefined} />
    </Item>
  )
}

function Details({ line: { edits }, entity }: { line: ActivityLine; entity: string | undefined }) {
  const [count, setCount] = useState(EDITS_AT_A_TIME)
  const isEditable = useCanEdit()
  const { at, author } = edits.at(-1) ?? edits[0]
  const since = momentBefore(at)
  const revert = () => showDialog(<RevertDialog proposal={{ person: author?.person, entity, since }} />)
  return (
    <>
      {edits.slice(0, count).map(({ number }) => (
        <EditDetails key={number} edit={number} />
      ))}
      <ListStatus items={edits} showMore={count < edits.length ? () => setCount(count + EDITS_AT_A_TIME) : undefined} />
      <div className="item-actions">
        <button type="button" className="button" onClick={() => compareWith(since)}>
          <GitCompareArrows />
          Compare
        </button>
        {isEditable && author && (
          <button type="button" className="button" onClick={revert}>
            <RotateCcw />
            {entity ? 'Revert…' : 'Revert from here…'}
          </button>
        )}
      </div>
    </>
  )
}
