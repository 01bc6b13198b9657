import type { HttpClient } from '@manyhands/sdk/internal'
import { UserPlus } from 'lucide-react'
import { useMemo } from 'react'
import { Dialog } from '../../ui/dialog.tsx'
import { GrantManager } from './grant-manager.tsx'
import { invitationsOf } from './grants.ts'

export function InviteButton({ admin, onClose }: { admin: HttpClient; onClose?(): void }) {
  const invitations = useMemo(() => invitationsOf(admin), [admin])
  const trigger = (
    <button type="button" className="button">
      <UserPlus />
      Invite members
    </button>
  )
  return (
    <Dialog
      title="Invite members"
      description="A member can make scenes, and have others shared with them. Everyone sees the name that you give here, until they change it."
      trigger={trigger}
      onClose={onClose}
    >
      <GrantManager grants={invitations} />
    </Dialog>
  )
}
