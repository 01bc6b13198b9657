import type { LinkRecord } from '@manyhands/protocol'
import { sceneUrl } from '../../kernel/address.ts'
import { timeAgo } from '../../ui/times.ts'
import { describeTerms } from '../sharing/grants.ts'
import { askToEnd, RecordTable, type TableProps } from './record-table.tsx'

export function LinkTable({ admin, search }: TableProps) {
  const askToRevoke = ({ id, scene }: LinkRecord) =>
    askToEnd(
      `Revoke this link to “${scene.name}”?`,
      'It puts out everyone who came by it. Any links that were made with it end too.',
      'Revoke link',
      () => admin.revokeLink(scene.id, id),
    )
  return (
    <RecordTable
      name="Links"
      search={search}
      columns={['Link', 'Scene', 'Made by', 'Made']}
      load={(page) => admin.members.linkRecords(page).then(({ links, next }) => ({ items: links, next }))}
    >
      {(link) => (
        <>
          <td>
            {link.label || 'No label'}
            <div className="muted">{describeTerms(link)}</div>
          </td>
          <td>
            <a href={sceneUrl(link.scene.id)}>{link.scene.name}</a>
          </td>
          <td>{issuerOf(link)}</td>
          <td>{timeAgo(link.createdAt)}</td>
          <td>
            <button type="button" className="button" onClick={() => askToRevoke(link)}>
              Revoke…
            </button>
          </td>
        </>
      )}
    </RecordTable>
  )
}

function issuerOf({ issuer, isByLink }: LinkRecord) {
  if (!issuer) return 'Admin'
  return isByLink ? `An owner’s link${issuer.label && `: ${issuer.label}`}` : issuer.label
}
