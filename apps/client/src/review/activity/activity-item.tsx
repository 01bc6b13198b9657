import { type ActivityLine, describeActions } from '@manyhands/scene/review'
import { GitCompareArrows, RotateCcw, Server } from 'lucide-react'
import { useState } from 'react'
import { canEdit } from '../../editor/editor.ts'
import { useEditor, useWatch } from '../../editor/use-editor.ts'
import { Avatar } from '../../people/avatar.tsx'
import { Byline, Item } from '../lists/item.tsx'
import { ListStatus } from '../lists/list-status.tsx'
import { momentBefore } from '../moments.ts'
import { framePlaces } from '../places.ts'
import { compareWith, openDialog } from '../state.ts'
import { EditDetails } from './edit-details.tsx'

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
  const isEditable = useWatch(canEdit)
  const { at, author } = edits.at(-1) ?? edits[0]
  const since = momentBefore(at)
  const revert = () => openDialog({ kind: 'revert', proposal: { person: author?.person, entity, since } })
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
