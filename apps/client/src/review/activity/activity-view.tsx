import type { EntityId, LoggedEdit } from '@manyhands/protocol'
import { groupIntoLines } from '@manyhands/scene/review'
import { useCallback, useState } from 'react'
import { useStore } from 'zustand'
import { CommandButton } from '../../commands/command-controls.tsx'
import { useEditor, useWatch } from '../../editor/use-editor.ts'
import { activeEntity } from '../../selection/selection.ts'
import { ItemList } from '../lists/item.tsx'
import { ListStatus } from '../lists/list-status.tsx'
import { useList } from '../lists/use-answer.ts'
import { nameOfEntity } from '../names.ts'
import { loadActivity } from '../server-clock.ts'
import { review } from '../state.ts'
import { ActivityItem } from './activity-item.tsx'
import { PersonChoice } from './person-choice.tsx'

export function ActivityView() {
  const person = useStore(review, (state) => state.person)
  const { followsSelection, entity, name } = useWatch((editor) => {
    const { followsSelection } = review.getState()
    const entity = followsSelection ? activeEntity(editor) : undefined
    return { followsSelection, entity, name: entity && nameOfEntity(editor.room.scene, entity) }
  })
  return (
    <>
      <div className="list-bar row">
        <PersonChoice label="Show activity by" value={person} onChange={(person) => review.setState({ person })} />
        <CommandButton id="history.of-selection" />
        <CommandButton id="compare.last-visit" />
        <CommandButton id="history.revert" />
      </div>
      {followsSelection && (
        <p className="list-note truncated">{name ? `Only “${name}”` : 'Select an entity to see only its activity.'}</p>
      )}
      <Lines key={`${person}/${entity}`} person={person} entity={entity} />
    </>
  )
}

function Lines({ person, entity }: { person: string | undefined; entity: EntityId | undefined }) {
  const { room } = useEditor()
  const list = useList<LoggedEdit>(
    useCallback((page) => loadActivity(room, { ...page, person, entity }), [room, person, entity]),
    'edits',
  )
  // A line grows at both ends, as edits come in and as pages load, so the open one is known by an edit in it.
  const [openEdit, setOpenEdit] = useState<number>()
  return (
    <div className="list-scroller">
      <ItemList label="Activity">
        {groupIntoLines(list.items ?? []).map((line) => {
          const isOpen = line.edits.some(({ number }) => number === openEdit)
          const onToggle = () => setOpenEdit(isOpen ? undefined : line.edits[0].number)
          return <ActivityItem key={line.edits.at(-1)?.number} line={line} isOpen={isOpen} onToggle={onToggle} />
        })}
      </ItemList>
      <ListStatus {...list}>
        <b>No activity</b>
        {person || entity ? 'No edit matches this filter.' : 'Every edit will be listed here, with who made it.'}
      </ListStatus>
    </div>
  )
}
