import type { Access } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { ChevronDown } from 'lucide-react'
import { ForgetButton } from '../features/sharing/forget-browser.tsx'
import { describeTerms } from '../features/sharing/grants.ts'
import { OwnLink } from '../features/sharing/own-link.tsx'
import { Sessions } from '../features/sign-in/sessions.tsx'
import { SignInButton, useSignInOptions } from '../features/sign-in/sign-in-button.tsx'
import { HOME_URL, withToken } from '../kernel/address.ts'
import { Popover } from '../ui/popover.tsx'

/** The admin's token or a member's. */
export interface Account {
  token: string
  http: HttpClient
  access: Exclude<Access, { kind: 'link' }>
}

export interface AccountsProps {
  accounts: readonly Account[]
  current: Account | undefined
  onChoose(token: string): void
  refresh(): Promise<void>
}

const nameOf = ({ access }: Account) => (access.kind === 'admin' ? 'Admin' : access.name)

/** Says whose the new scenes will be, and lets a browser that has several accounts choose. */
export function AccountMenu({ accounts, current, onChoose, refresh }: AccountsProps) {
  const hasProvider = Boolean(useSignInOptions().data?.provider)
  const member = current?.access.kind === 'member' ? current.access : undefined
  const title = current ? `Signed in as ${nameOf(current)}` : 'Guest'
  const trigger = (
    <button type="button" className="button quiet account">
      <span className="truncated">{title}</span>
      <ChevronDown />
    </button>
  )
  return (
    <Popover title={title} trigger={trigger}>
      {accounts.length > 1 && (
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
            </label>
          ))}
        </fieldset>
      )}
      {member?.expiresAt && !member.session && <p className="muted">Your invitation: {describeTerms(member)}</p>}
      {current && member?.session && <Sessions http={current.http} own={member.session} onSignedOut={refresh} />}
      {member && !member.session && hasProvider && (
        <>
          {!member.hasIdentity && (
            <p className="muted">Connect your account to sign in on any device as this member, with your scenes.</p>
          )}
          <SignInButton label={member.hasIdentity ? 'Sign in' : 'Connect your account'} invitation={current?.token} />
        </>
      )}
      {current && accounts.every(({ access }) => access.kind === 'admin') && (
        <SignInButton label="Sign in as a member" />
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
