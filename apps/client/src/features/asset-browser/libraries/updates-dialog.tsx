import { definitionOf, type Slot, slotKey } from '@manyhands/protocol'
import type { LibraryUpdate } from '@manyhands/scene'
import { useMutation, useQueries } from '@tanstack/react-query'
import { ArrowRight, RefreshCw } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import { runEdit } from '../../../kernel/edits.ts'
import { useEditor } from '../../../kernel/use-editor.ts'
import { Dialog } from '../../../ui/dialog.tsx'
import { closeDialog, showDialog } from '../../../ui/form-dialog.tsx'
import { Problem } from '../../../ui/problem.tsx'
import { TabCount } from '../../../ui/tab-count.tsx'
import { countOf } from '../../../ui/wording.ts'
import { Picture, useThumbnail } from '../picture.tsx'
import { prepare, sceneAfter, useUpdates } from './updates.ts'
import './libraries.css'

export const UpdatesBadge = () => <TabCount count={useUpdates().length} />

export function UpdatesBanner() {
  const { length } = useUpdates()
  if (length === 0) return null
  return (
    <button type="button" className="button library-banner" onClick={() => showDialog(<UpdatesDialog />)}>
      <RefreshCw />
      {countOf(length, 'library update')}
    </button>
  )
}

function UpdatesDialog() {
  const editor = useEditor()
  const updates = useUpdates()
  const prepared = useQueries({
    queries: updates.map((update) => ({
      queryKey: ['library-update', update],
      queryFn: () => prepare(editor, update),
    })),
  })
  const taking = useMutation({
    async mutationFn(chosen: readonly LibraryUpdate[]) {
      const commands = (await Promise.all(chosen.map((update) => prepare(editor, update)))).flatMap(
        (each) => each.commands,
      )
      const result = runEdit(
        editor,
        commands.map((command) => ({ ...command, label: 'Update from library' })),
      )
      if (!result.ok) throw new Error(result.message)
    },
  })
  useEffect(() => void (updates.length === 0 && closeDialog()), [updates])

  return (
    <Dialog
      title="Library updates"
      description="An update reaches every placement in this scene, and one undo takes it back."
      onClose={closeDialog}
    >
      <ul className="library-list" aria-label="Updates">
        {updates.map((update, at) => {
          const { data, error } = prepared[at] ?? {}
          return (
            <li key={slotKey(update)} className="row">
              {editor.placeables.kindOf(update) && <BeforeAndAfter update={update} />}
              <div className="grow">
                <b>{update.name}</b> <span className="muted">{reachOf(update)}</span>
                <p className="muted">{data?.changes.join(' ')}</p>
                <Problem text={data?.warning ?? error?.message} />
              </div>
              <button
                type="button"
                className="button"
                aria-label={`Update ${update.name}`}
                disabled={!data || taking.isPending}
                onClick={() => taking.mutate([update])}
              >
                Update
              </button>
            </li>
          )
        })}
      </ul>
      <Problem text={taking.error?.message} />
      <button
        type="button"
        className="button primary"
        disabled={taking.isPending || prepared.some(({ data }) => !data)}
        onClick={() => taking.mutate(updates)}
      >
        Update all
      </button>
    </Dialog>
  )

  function reachOf(slot: Slot) {
    const placed = editor.placeables.kindOf(slot)?.placementsOf(editor.room.scene, slot.id)
    return placed ? countOf(placed.length, 'placement') : definitionOf(slot.map).noun
  }
}

function BeforeAndAfter({ update }: { update: LibraryUpdate }) {
  const editor = useEditor()
  const after = useMemo(() => sceneAfter(editor, update), [editor, update])
  return (
    <>
      <Picture thumbnail={useThumbnail(editor.room.scene, update)} />
      <ArrowRight />
      <Picture thumbnail={useThumbnail(after, update)} />
    </>
  )
}
