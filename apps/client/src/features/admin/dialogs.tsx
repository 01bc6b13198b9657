import type { Member } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { HOME_URL, withToken } from '../../kernel/address.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { closeDialog, FormDialog } from '../../ui/form-dialog.tsx'
import { Problem } from '../../ui/problem.tsx'
import { ExpiryChoice, expiryIn } from '../sharing/choices.tsx'
import { CopyField } from '../sharing/copy-field.tsx'
import { MemberSearch } from '../sharing/member-search.tsx'
import { refreshRecords } from './record-table.tsx'

export function RenewDialog({ admin, member }: { admin: HttpClient; member: Member }) {
  const [hours, setHours] = useState(0)
  const renew = useMutation({
    mutationFn: () => admin.members.renewInvitation(member.id, { expiresAt: expiryIn(hours) }),
    onSuccess: refreshRecords,
  })
  return (
    <Dialog
      title={`A new invitation for ${member.name}`}
      description="It opens as the same member, with their scenes. Any invitation that they had stops working."
      onClose={closeDialog}
    >
      {renew.data ? (
        <div className="issued stack">
          <CopyField url={withToken(HOME_URL, renew.data.token)} />
          <p className="muted">Copy it now: it is not shown again.</p>
        </div>
      ) : (
        <div className="row">
          <ExpiryChoice hours={hours} onChange={setHours} />
          <button type="button" className="button primary" onClick={() => renew.isPending || renew.mutate()}>
            Renew invitation
          </button>
        </div>
      )}
      <Problem text={renew.error?.message} />
    </Dialog>
  )
}

interface HandOnProps {
  admin: HttpClient
  title: string
  description: string
  /** The id of the present owner. */
  from: string | undefined
  handOn(heir: string): Promise<void>
}

export function HandOnDialog({ admin, from, handOn, ...texts }: HandOnProps) {
  const [heir, setHeir] = useState<Member>()
  return (
    <FormDialog
      {...texts}
      verb={heir ? `Hand on to ${heir.name}` : 'Hand on'}
      isReady={heir !== undefined}
      onSubmit={async () => heir && handOn(heir.id).then(refreshRecords)}
    >
      <MemberSearch
        http={admin}
        except={[from]}
        action={(member) => (
          <input
            type="radio"
            name="heir"
            aria-label={`Choose ${member.name}`}
            checked={member.id === heir?.id}
            onChange={() => setHeir(member)}
          />
        )}
      />
    </FormDialog>
  )
}
