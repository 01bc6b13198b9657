import { HttpClient } from '@manyhands/sdk/internal'
import { HOME_URL } from '../kernel/address.ts'
import { rememberToken, tokensFor, tryTokens } from '../kernel/saved-tokens.ts'
import type { ShowPage } from '../ui/notice-page.tsx'
import { recoverableBy } from './deleted-scenes.tsx'
import { FailurePage } from './failure-page.tsx'
import { HomePage, LoadingHome } from './home-page.tsx'
import { mergeScenes } from './scene-list.ts'

async function listScenes(token: string) {
  const http = new HttpClient(HOME_URL, token)
  const access = await http.access()
  rememberToken(token, access)
  return { token, http, access, ...(await http.listScenes()) }
}

export async function openHome(givenToken: string | undefined, show: ShowPage) {
  show(<LoadingHome />)
  // Going back to this page may bring it up as it was left.
  addEventListener('pageshow', ({ persisted }) => persisted && showScenes(givenToken, show))
  await showScenes(givenToken, show)
}

/** Shows every scene that any token in this browser opens. */
async function showScenes(givenToken: string | undefined, show: ShowPage) {
  const given = givenToken === undefined ? undefined : await tryTokens([givenToken], listScenes)
  if (given?.ok === false) return show(<FailurePage error={given.error} />)

  const others = tokensFor().filter((token) => token !== givenToken)
  const attempts = await Promise.all(others.map((token) => tryTokens([token], listScenes)))
  const keys = [given, ...attempts].flatMap((attempt) => (attempt?.ok ? [attempt.value] : []))
  if (keys.length === 0) return show(<FailurePage error={attempts.find((attempt) => !attempt.ok)?.error} />)

  const clientOf = (kind: 'admin' | 'member') => keys.find(({ access }) => access.kind === kind)?.http
  const admin = clientOf('admin')
  // The token that this page came by may have gone with a scene that was just deleted.
  const refresh = () => showScenes(undefined, show)
  const deleted = await recoverableBy(keys.map(({ http }) => http))
  show(
    <HomePage
      scenes={mergeScenes(keys)}
      deleted={deleted}
      maker={admin ?? clientOf('member')}
      admin={admin}
      refresh={refresh}
    />,
  )
}
