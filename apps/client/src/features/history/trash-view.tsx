import { type EntityId, RETENTION_DAYS, type trashBody } from '@manyhands/protocol'
import { bringBack } from '@manyhands/scene'
import { ArchiveRestore } from 'lucide-react'
import type { z } from 'zod'
import { actsAs, type Editor } from '../../kernel/editor.ts'
import { report, runEdit, sendEdits } from '../../kernel/edits.ts'
import { reveal } from '../../kernel/framing.ts'
import { KINDS } from '../../kernel/kinds.ts'
import { Byline, nameOfEntity } from '../../kernel/names.tsx'
import { select } from '../../kernel/selection.ts'
import { useList } from '../../kernel/server-queries.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { ItemList, ListStatus } from '../../ui/list.tsx'
import { Tip } from '../../ui/tip.tsx'
import { toast } from '../../ui/toasts.ts'

type Deletion = z.infer<typeof trashBody>['trash'][number]

const PAGE_SIZE = 500

export function TrashView() {
  const { review, scene } = useEditor().room
  const list = useList<Deletion>(['edits', 'trash'], (page) =>
    review.trash(page).then(({ trash, next }) => ({ items: trash, next })),
  )
  // What has just been brought back leaves the list at once, ahead of the server's answer.
  const items = useWatch(['scene'], () => list.items?.filter(({ id }) => scene.value('trashed', id)))
  const isOwner = useWatch(['status'], (editor) => actsAs(editor, 'owner'))
  const deletions = byEdit(items ?? [])
  return (
    <>
      <p className="list-note">
        Deleted entities are kept for {RETENTION_DAYS.trash} days.{' '}
        {isOwner && deletions.length > 0 && (
          <button type="button" className="button" onClick={() => showDialog(<EmptyTrashDialog />)}>
            Empty the trash…
          </button>
        )}
      </p>
      <div className="list-scroller">
        <ItemList label="Trash">
          {deletions.map(([first, ...others], at) => {
            const { id, deletedAt, author } = first
            const more =
              others.length.toLocaleString() + (list.showMore && at === deletions.length - 1 ? ' or more' : '')
            const rest = others.length === 0 ? '' : ` and ${more} ${more === '1' ? 'other' : 'others'}`
            const Icon = KINDS[scene.value('contents', id)?.kind ?? 'group'].icon
            return (
              <li key={id} className="item item-head">
                <span className="item-mark">
                  <Icon />
                </span>
                <span className="item-summary">
                  <b className="truncated">
                    {nameOfEntity(scene, id)}
                    {rest}
                  </b>
                  <Byline at={deletedAt} author={author} />
                </span>
                <BringBackButton deletion={first} label={`Bring back “${nameOfEntity(scene, id)}”${rest}`} />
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

function EmptyTrashDialog() {
  const editor = useEditor()
  return (
    <FormDialog
      title="Empty the trash"
      description="Nobody can then bring these entities back from here. Earlier checkpoints still have them."
      verb="Empty"
      size="small"
      isDestructive
      onSubmit={() => sendEdits(editor).then(editor.room.review.emptyTrash)}
    />
  )
}

/** What one edit deleted is one row. The server lists those next to each other. */
function byEdit(items: readonly Deletion[]) {
  const rows: [Deletion, ...Deletion[]][] = []
  for (const item of items) {
    const row = rows.at(-1)
    if (item.edit !== null && row?.[0].edit === item.edit) row.push(item)
    else rows.push([item])
  }
  return rows
}

function BringBackButton({ deletion, label }: { deletion: Deletion; label: string }) {
  const editor = useEditor()
  if (!useCanEdit()) return null
  const run = () => bringBackAndShow(editor, deletion).catch(({ message }) => toast({ tone: 'problem', text: message }))
  return (
    <Tip text="Bring back">
      <button type="button" className="button quiet" aria-label={label} onClick={run}>
        <ArchiveRestore />
      </button>
    </Tip>
  )
}

/** All that went with it, which may be more than the list has loaded. */
async function deletedWith({ room }: Editor, { id, edit }: Deletion): Promise<EntityId[]> {
  if (edit === null) return [id]
  const ids = []
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const { trash, next } = await room.review.trash({ cursor, limit: PAGE_SIZE })
    ids.push(...trash.flatMap((each) => (each.edit === edit ? each.id : [])))
    cursor = (trash.at(-1)?.edit ?? 0) >= edit ? next : null
  }
  return ids
}

async function bringBackAndShow(editor: Editor, deletion: Deletion) {
  const ids = await deletedWith(editor, deletion)
  if (!report(runEdit(editor, ids.map(bringBack)))) return
  select(editor, ids)
  reveal(editor, ids)
}

export async function bringBackLatest(editor: Editor) {
  await sendEdits(editor)
  const [latest] = (await editor.room.review.trash({ limit: 1 })).trash
  if (latest) await bringBackAndShow(editor, latest)
  else toast({ tone: 'info', text: 'The trash is empty.' })
}
