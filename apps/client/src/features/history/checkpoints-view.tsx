import type { Checkpoint } from '@manyhands/protocol'
import { Clock, Flag, LifeBuoy } from 'lucide-react'
import { useStore } from 'zustand'
import { ActionButton, CommandButton } from '../../kernel/command-controls.tsx'
import { Byline } from '../../kernel/names.tsx'
import { useList } from '../../kernel/server-queries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Item, ItemList, ListStatus } from '../../ui/list.tsx'
import { nameOfCheckpoint } from './moments.ts'
import { historyState } from './state.ts'

const MARKS = { named: <Flag color="var(--accent)" />, automatic: <Clock />, safety: <LifeBuoy /> }

export function useCheckpoints() {
  const { room } = useEditor()
  return useList<Checkpoint>(['checkpoints'], (page) =>
    room.review.checkpoints(page).then(({ checkpoints, next }) => ({ items: checkpoints, next })),
  )
}

export function CheckpointsView() {
  const list = useCheckpoints()
  return (
    <>
      <div className="list-bar row">
        <ActionButton id="checkpoint.save">Save a checkpoint…</ActionButton>
        <span className="grow" />
        <CommandButton id="compare.last-visit" />
      </div>
      <div className="list-scroller">
        <ItemList label="Checkpoints">
          {list.items?.map((checkpoint) => (
            <CheckpointItem key={checkpoint.id} checkpoint={checkpoint} />
          ))}
        </ItemList>
        <ListStatus {...list}>
          <b>No checkpoints yet</b>A checkpoint is a moment to compare with or go back to. The server makes them as
          people work, and editors can name their own.
        </ListStatus>
      </div>
    </>
  )
}

function CheckpointItem({ checkpoint }: { checkpoint: Checkpoint }) {
  const { id, kind, createdAt, author } = checkpoint
  const isOpen = useStore(historyState, (state) => state.checkpoint?.id === id)
  const isPreviewing = useStore(historyState, (state) => state.preview !== 'off')
  const canBranch = useEditor()
    .commands.group('checkpoint')
    .some((command) => command.id === 'checkpoint.branch')
  const name = nameOfCheckpoint(checkpoint)
  const summary = (
    <>
      {kind === 'named' ? <b>{name}</b> : <span>{name}</span>}
      <Byline at={createdAt} author={author} />
    </>
  )
  const toggle = () => historyState.setState({ checkpoint: isOpen ? undefined : checkpoint })
  return (
    <Item mark={MARKS[kind]} summary={summary} isOpen={isOpen} onToggle={toggle}>
      <div className="item-actions even">
        {isPreviewing ? (
          <ActionButton id="checkpoint.leave">Back to now</ActionButton>
        ) : (
          <ActionButton id="checkpoint.preview">Preview</ActionButton>
        )}
        <ActionButton id="compare.checkpoint">Compare</ActionButton>
        <ActionButton id="checkpoint.restore">Restore…</ActionButton>
        <ActionButton id="checkpoint.export">Export…</ActionButton>
        {canBranch && <ActionButton id="checkpoint.branch">Branch…</ActionButton>}
        <ActionButton id="checkpoint.fork">Fork…</ActionButton>
        <ActionButton id="checkpoint.delete">Delete…</ActionButton>
      </div>
    </Item>
  )
}
