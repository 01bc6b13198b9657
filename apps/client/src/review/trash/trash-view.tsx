import { type EntityId, RETENTION_DAYS, type trashBody } from '@manyhands/protocol'
import { ArchiveRestore } from 'lucide-react'
import { useCallback } from 'react'
import type { z } from 'zod'
import { canEdit } from '../../editor/editor.ts'
import { KINDS } from '../../editor/kinds.ts'
import { useEditor, useWatch } from '../../editor/use-editor.ts'
import { Tip } from '../../ui/tip.tsx'
import { Byline, ItemList } from '../lists/item.tsx'
import { ListStatus } from '../lists/list-status.tsx'
import { useList } from '../lists/use-answer.ts'
import { nameOfEntity } from '../names.ts'
import { bringBackAndShow } from './bringing-back.ts'

type Deletion = z.infer<typeof trashBody>['trash'][number]

export function TrashView() {
  const { review, scene } = useEditor().room
  const list = useList<Deletion>(
    useCallback((page) => review.trash(page).then(({ trash, next }) => ({ items: trash, next })), [review]),
    'edits',
  )
  // What has just been brought back leaves the list at once, ahead of the server's answer.
  const items = useWatch(() => list.items?.filter(({ id }) => scene.value('trashed', id)))
  return (
    <>
      <p className="list-note">Deleted entities are kept for {RETENTION_DAYS.trash} days.</p>
      <div className="list-scroller">
        <ItemList label="Trash">
          {items?.map(({ id, deletedAt, author }) => {
            const Icon = KINDS[scene.value('contents', id)?.kind ?? 'group'].icon
            return (
              <li key={id} className="item item-head">
                <span className="item-mark">
                  <Icon />
                </span>
                <span className="item-summary">
                  <b className="truncated">{nameOfEntity(scene, id)}</b>
                  <Byline at={deletedAt} author={author} />
                </span>
                <BringBackButton id={id} />
              </li>
            )
          })}
        </ItemList>
        <ListStatus {...list} items={items}>
          <b>The trash is empty</b>
          Whatever anyone deletes can be brought back from here.
        </ListStatus>
      </div>
    </>
  )
}

function BringBackButton({ id }: { id: EntityId }) {
  const editor = useEditor()
  if (!useWatch(canEdit)) return null
  const label = `Bring back “${nameOfEntity(editor.room.scene, id)}”`
  return (
    <Tip text="Bring back">
      <button type="button" className="button quiet" aria-label={label} onClick={() => bringBackAndShow(editor, id)}>
        <ArchiveRestore />
      </button>
    </Tip>
  )
}
