import type { Access } from '@manyhands/protocol'
import { ChevronDown } from 'lucide-react'
import { ForgetButton } from '../features/sharing/forget-browser.tsx'
import { describeTerms } from '../features/sharing/grants.ts'
import { OwnLink } from '../features/sharing/own-link.tsx'
import { HOME_URL, withToken } from '../kernel/address.ts'
import { Popover } from '../ui/popover.tsx'

/** The admin's token or a member's. */
export interface Account {
  token: string
  access: Exclude<Access, { kind: 'link' }>
}

export interface AccountsProps {
  accounts: readonly Account[]
  current: Account | undefined
  onChoose(token: string): void
}

const nameOf = ({ access }: Account) =>
  access.kind === 'admin' ? 'Admin' : access.label || `Member ${access.id.slice(0, 6)}`

/** Says whose the new scenes will be, and lets a browser that has several invitations choose. */
export function AccountMenu({ accounts, current, onChoose }: AccountsProps) {
  const title = current ? `Signed in as ${nameOf(current)}` : 'Guest'
  const trigger = (
    <button type="button" className="button quiet account">
      <span className="truncated">{title}</span>
      <ChevronDown />
    </button>
  )
  return (
    <Popover title={title} trigger={trigger}>
      {accounts.length > 0 && (
        <fieldset className="accounts stack">
          <legend className="caption">New scenes belong to</legend>
          {accounts.map((account) => (
            <label key={account.token} className="row">
              <input
                type="radio"
                name="account"
                checked={account.token === current?.token}
                onChange={() => onChoose(account.token)}
              />
              <span className="grow truncated">{nameOf(account)}</span>
              {account.access.kind === 'member' && <span className="muted">{describeTerms(account.access)}</span>}
            </label>
          ))}
        </fieldset>
      )}
      {current ? (
        <OwnLink key={current.token} url={withToken(HOME_URL, current.token)} kind={current.access.kind} />
      ) : (
        <p className="muted">This browser has links to scenes. To copy one, open the scene and press Share.</p>
      )}
      <ForgetButton />
    </Popover>
  )
}
