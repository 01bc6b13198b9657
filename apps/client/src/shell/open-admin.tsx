import { HttpClient } from '@manyhands/sdk/internal'
import { ShieldCheck } from 'lucide-react'
import { AdminPage } from '../features/admin/admin-page.tsx'
import { ADMIN_URL, HOME_URL } from '../kernel/address.ts'
import { kindOf, rememberToken, tokensFor, tryTokens } from '../kernel/saved-tokens.ts'
import { NoticePage, type ShowPage } from '../ui/notice-page.tsx'
import { FailurePage } from './failure-page.tsx'

export async function openAdmin(givenToken: string | undefined, show: ShowPage) {
  const tokens = givenToken ? [givenToken] : tokensFor().filter((token) => kindOf(token) === 'admin')
  const opened = await tryTokens(tokens, async (token, credential) => {
    const http = new HttpClient(HOME_URL, credential)
    const access = await http.access()
    rememberToken(token, access)
    return access.kind === 'admin' ? http : undefined
  })
  if (opened.ok && opened.value) return show(<AdminPage admin={opened.value} />)
  if (!opened.ok && opened.error) return show(<FailurePage error={opened.error} />)
  const goHome = (
    <a className="button" href={HOME_URL}>
      Go to the home page
    </a>
  )
  show(
    <NoticePage icon={ShieldCheck} title="This page is for the admin" action={goHome}>
      If you run this server, open <code>{ADMIN_URL}#token=</code> followed by the admin token.
    </NoticePage>,
  )
}
