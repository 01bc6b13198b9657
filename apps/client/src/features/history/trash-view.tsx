import { type EntityId, RETENTION_DAYS, type trashBody } from '@manyhands/protocol'
import { bringBack } from '@manyhands/scene'
import { ArchiveRestore } from 'lucide-react'
import type { z } from 'zod'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit, sendEdits } from '../../kernel/edits.ts'
import { reveal } from '../../kernel/framing.ts'
import { KINDS } from '../../kernel/kinds.ts'
import { Byline, nameOfEntity } from '../../kernel/names.tsx'
import { select } from '../../kernel/selection.ts'
import { useList } from '../../kernel/server-queries.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { ItemList, ListStatus } from '../../ui/list.tsx'
import { Tip } from '../../ui/tip.tsx'
import { toast } from '../../ui/toasts.ts'

type Deletion = z.infer<typeof trashBody>['trash'][number]

export function TrashView() {
  const { review, scene } = useEditor().room
  const list = useList<Deletion>(['edits', 'trash'], (page) =>
    review.trash(page).then(({ trash, next }) => ({ items: trash, next })),
  )
  // What has just been brought back leaves the list at once, ahead of the server's answer.
  const items = useWatch(['scene'], () => list.items?.filter(({ id }) => scene.value('trashed', id)))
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
  if (!useCanEdit()) return null
  const label = `Bring back “${nameOfEntity(editor.room.scene, id)}”`
  return (
    <Tip text="Bring back">
      <button type="button" className="button quiet" aria-label={label} onClick={() => bringBackAndShow(editor, id)}>
        <ArchiveRestore />
      </button>
    </Tip>
  )
}

function bringBackAndShow(editor: Editor, id: EntityId) {
  if (!report(runEdit(editor, bringBack(id)))) return
  select(editor, [id])
  reveal(editor, [id])
}

export async function bringBackLatest(editor: Editor) {
  await sendEdits(editor)
  const [latest] = (await editor.room.review.trash({ limit: 1 })).trash
  if (latest) bringBackAndShow(editor, latest.id)
  else toast({ tone: 'info', text: 'The trash is empty.' })
}
