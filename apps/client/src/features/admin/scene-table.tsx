import { RETENTION_DAYS, type SceneRecord } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { ArchiveRestore, Forward, Trash2 } from 'lucide-react'
import { sceneUrl } from '../../kernel/address.ts'
import { type Action, ActionMenu } from '../../ui/action-menu.tsx'
import { showDialog } from '../../ui/form-dialog.tsx'
import { timeAgo } from '../../ui/times.ts'
import { toastProblem } from '../../ui/toasts.ts'
import { HandOnDialog } from './dialogs.tsx'
import { askToEnd, RecordTable, refreshRecords, type TableProps } from './record-table.tsx'

export function SceneTable({ admin, search }: TableProps) {
  return (
    <RecordTable
      name="Scenes"
      search={search}
      columns={['Scene', 'Owner', 'Storage', 'Made']}
      load={(page) => admin.members.sceneRecords(page).then(({ scenes, next }) => ({ items: scenes, next }))}
    >
      {(scene) => (
        <>
          <td>
            <a href={sceneUrl(scene.id)}>{scene.name}</a>{' '}
            {scene.isDeleted && <span className="ended-mark">Deleted</span>}
            {scene.parent && <div className="muted">Branch of {scene.parent.name}</div>}
          </td>
          <td>
            {scene.owner?.name ?? 'Admin'} {scene.owner?.isRemoved && <span className="ended-mark">Removed</span>}
          </td>
          <td>{sizeOf(scene.bytes)}</td>
          <td>{timeAgo(scene.createdAt)}</td>
          <td>
            <ActionMenu of={scene.name} actions={actionsFor(admin, scene)} />
          </td>
        </>
      )}
    </RecordTable>
  )
}

function sizeOf(bytes: number) {
  const power = bytes < 2 ** 20 ? 1 : bytes < 2 ** 30 ? 2 : 3
  const amount = power === 1 ? Math.ceil(bytes / 1024) : bytes / 1024 ** power
  return `${amount.toLocaleString('en', { maximumFractionDigits: 1 })} ${' KMG'[power]}B`
}

function actionsFor(admin: HttpClient, { id, name, parent, owner, isDeleted }: SceneRecord): Action[] {
  if (isDeleted) {
    const erase = () => admin.deleteScene(id, { forGood: true })
    return [
      [
        'Bring back',
        ArchiveRestore,
        () => admin.undeleteScene(id).then(refreshRecords, ({ message }) => toastProblem(message)),
      ],
      [
        'Delete for good…',
        Trash2,
        () =>
          askToEnd(
            `Delete “${name}” for good?`,
            'This frees its storage, and cannot be undone.',
            'Delete for good',
            erase,
          ),
      ],
    ]
  }
  const stays = owner && !owner.isRemoved ? ` ${owner.name} stays as an editor, and the links that they made end.` : ''
  const handOn = (
    <HandOnDialog
      admin={admin}
      title={`Hand on “${name}”`}
      description={`Its branches go with it.${stays}`}
      from={owner?.id}
      handOn={(heir) => admin.members.changeOwner(id, heir)}
    />
  )
  const kept = `It closes for everyone, and can be brought back for ${RETENTION_DAYS.deletedScene} days.`
  return [
    ['Hand on…', Forward, !parent && (() => showDialog(handOn))],
    ['Delete…', Trash2, () => askToEnd(`Delete “${name}”?`, kept, 'Delete scene', () => admin.deleteScene(id))],
  ]
}
