import type { MemberRecord } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { Forward, LogOut, RefreshCw, UserCheck, UserX } from 'lucide-react'
import { type Action, ActionMenu } from '../../ui/action-menu.tsx'
import { showDialog } from '../../ui/form-dialog.tsx'
import { fullTime, timeAgo } from '../../ui/times.ts'
import { toastProblem } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { describeTerms, REMOVAL } from '../sharing/grants.ts'
import { MemberLabel } from '../sharing/member-search.tsx'
import { HandOnDialog, RenewDialog } from './dialogs.tsx'
import { askToEnd, RecordTable, refreshRecords, type TableProps } from './record-table.tsx'

export function MemberTable({ admin, search }: TableProps) {
  return (
    <RecordTable
      name="Members"
      search={search}
      columns={['Member', 'Comes in by', 'Scenes', 'Last seen']}
      load={(page) => admin.members.memberRecords(page).then(({ members, next }) => ({ items: members, next }))}
    >
      {(member) => (
        <>
          <td>
            <div className="row">
              <MemberLabel member={member} />
            </div>
          </td>
          <td>{member.isRemoved ? <span className="ended-mark">Removed</span> : waysIn(member)}</td>
          <td>{member.scenes.toLocaleString('en')}</td>
          <td title={member.seenAt ? fullTime(member.seenAt) : undefined}>
            {member.seenAt ? timeAgo(member.seenAt) : 'Not yet'}
          </td>
          <td>
            <ActionMenu of={member.name} actions={actionsFor(admin, member)} />
          </td>
        </>
      )}
    </RecordTable>
  )
}

function waysIn({ hasIdentity, sessions, invitation }: MemberRecord) {
  const terms = invitation && describeTerms(invitation)
  const ways = [
    hasIdentity && `Sign-in (${countOf(sessions, 'session')})`,
    invitation && `Invitation${terms ? ` (${terms})` : ''}`,
  ]
  return ways.filter(Boolean).join(' · ') || 'Nothing: renew their invitation'
}

function actionsFor(admin: HttpClient, member: MemberRecord): Action[] {
  const { id, name, scenes, sessions, isRemoved } = member
  const { members } = admin
  if (isRemoved) {
    const handOn = (
      <HandOnDialog
        admin={admin}
        title={`Hand on the scenes of ${name}`}
        description={`The new owner gets ${countOf(scenes, 'scene')}. History and shares stay as they are.`}
        from={id}
        handOn={(heir) => members.handOnScenes(id, heir)}
      />
    )
    return [
      ['Hand on their scenes…', Forward, scenes > 0 && (() => showDialog(handOn))],
      [
        'Let back in',
        UserCheck,
        () => members.reinstate(id).then(refreshRecords, ({ message }) => toastProblem(message)),
      ],
    ]
  }
  const signOut = () =>
    askToEnd(
      `Sign ${name} out everywhere?`,
      'Their open scenes close. They can sign in again, and their links go on working.',
      'End sessions',
      () => members.endSessionsOf(id),
    )
  return [
    ['Renew invitation…', RefreshCw, () => showDialog(<RenewDialog admin={admin} member={member} />)],
    ['End sessions…', LogOut, sessions > 0 && signOut],
    ['Remove…', UserX, () => askToEnd(`Remove ${name}?`, REMOVAL, 'Remove member', () => members.remove(id))],
  ]
}
