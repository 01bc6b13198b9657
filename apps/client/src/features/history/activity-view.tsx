import type { EntityId, LoggedEdit } from '@manyhands/protocol'
import { groupIntoLines } from '@manyhands/scene/review'
import { useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { nameOfEntity } from '../../kernel/names.tsx'
import { activeEntity } from '../../kernel/selection.ts'
import { useList } from '../../kernel/server-queries.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { ItemList, ListStatus } from '../../ui/list.tsx'
import { ActivityItem } from './activity-item.tsx'
import { PersonChoice } from './person-choice.tsx'
import { loadActivity } from './server-clock.ts'
import { historyState } from './state.ts'

export function ActivityView() {
  const person = useStore(historyState, (state) => state.person)
  const followsSelection = useStore(historyState, (state) => state.followsSelection)
  const { entity, name } = useWatch(['state', 'scene'], (editor) => {
    const entity = followsSelection ? activeEntity(editor) : undefined
    return { entity, name: entity && nameOfEntity(editor.room.scene, entity) }
  })
  return (
    <>
      <div className="list-bar row">
        <PersonChoice
          label="Show activity by"
          value={person}
          onChange={(person) => historyState.setState({ person })}
        />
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
  const list = useList<LoggedEdit>(['edits', 'activity', person, entity], (page) =>
    loadActivity(room, { ...page, person, entity }),
  )
  // A line grows at both ends, as edits come in and as pages load, so the open one is known by an edit in it.
  const [openEdit, setOpenEdit] = useState<number>()
  const lines = groupIntoLines(list.items ?? [])
  const open = lines.find((line) => line.edits.some(({ number }) => number === openEdit))
  // The last line may go on in the next page. Its Compare and Revert must start from its very first edit.
  const isCutShort = open !== undefined && open === lines.at(-1) && list.showMore !== undefined
  useEffect(() => {
    if (isCutShort && !list.isLoading && !list.problem) list.showMore?.()
  })
  return (
    <div className="list-scroller">
      <ItemList label="Activity">
        {lines.map((line) => {
          const isOpen = line === open
          const onToggle = () => setOpenEdit(isOpen ? undefined : line.edits[0].number)
          return (
            <ActivityItem
              key={line.edits.at(-1)?.number}
              line={line}
              isOpen={isOpen}
              isWhole={!isCutShort}
              onToggle={onToggle}
            />
          )
        })}
      </ItemList>
      <ListStatus {...list}>
        <b>No activity</b>
        {person || entity ? 'No edit matches this filter.' : 'Every edit will be listed here, with who made it.'}
      </ListStatus>
    </div>
  )
}
