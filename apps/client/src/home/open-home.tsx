import { HttpClient } from '@manyhands/sdk/internal'
import { HOME_URL } from '../app/address.ts'
import { FailurePage } from '../app/failure-page.tsx'
import { rememberToken, tokensFor } from '../app/keyring.ts'
import type { ShowPage } from '../app/start.tsx'
import { tryTokens } from '../app/try-tokens.ts'
import { HomePage, LoadingHome } from './home-page.tsx'
import { mergeScenes } from './scene-list.ts'

async function lookAround(token: string) {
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
  const given = givenToken === undefined ? undefined : await tryTokens([givenToken], lookAround)
  if (given?.ok === false) return show(<FailurePage error={given.error} />)

  const others = tokensFor().filter((token) => token !== givenToken)
  const attempts = await Promise.all(others.map((token) => tryTokens([token], lookAround)))
  const keys = [given, ...attempts].flatMap((attempt) => (attempt?.ok ? [attempt.value] : []))
  if (keys.length === 0) return show(<FailurePage error={attempts.find((attempt) => !attempt.ok)?.error} />)

  const clientOf = (kind: 'admin' | 'member') => keys.find(({ access }) => access.kind === kind)?.http
  const admin = clientOf('admin')
  // The token that this page came by may have gone with a scene that was just deleted.
  const refresh = () => showScenes(undefined, show)
  show(<HomePage scenes={mergeScenes(keys)} maker={admin ?? clientOf('member')} admin={admin} refresh={refresh} />)
}
