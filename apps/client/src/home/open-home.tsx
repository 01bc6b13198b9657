import { HttpClient } from '@manyhands/sdk/internal'
import { HOME_URL } from '../app/address.ts'
import { FailurePage } from '../app/failure-page.tsx'
import { rememberToken, tokensFor } from '../app/keyring.ts'
import type { ShowPage } from '../app/start.tsx'
import { tryTokens } from '../app/try-tokens.ts'
import { HomePage } from './home-page.tsx'

async function lookAround(token: string) {
  const http = new HttpClient(HOME_URL, token)
  const access = await http.access()
  rememberToken(token, access)
  return { http, access, ...(await http.listScenes()) }
}

/** Shows every scene that any token in this browser opens. */
export async function openHome(givenToken: string | undefined, show: ShowPage) {
  const given = givenToken === undefined ? undefined : await tryTokens([givenToken], lookAround)
  if (given?.ok === false) return show(<FailurePage error={given.error} />)

  const others = tokensFor().filter((token) => token !== givenToken)
  const attempts = await Promise.all(others.map((token) => tryTokens([token], lookAround)))
  const views = [given, ...attempts].flatMap((attempt) => (attempt?.ok ? [attempt.value] : []))
  if (views.length === 0) return show(<FailurePage error={attempts.find((attempt) => !attempt.ok)?.error} />)

  const scenes = new Map(views.flatMap(({ scenes }) => scenes.map((scene) => [scene.id, scene])))
  const clientOf = (kind: 'admin' | 'member') => views.find(({ access }) => access.kind === kind)?.http
  const admin = clientOf('admin')
  const newestFirst = [...scenes.values()].sort((a, b) => b.createdAt.localeCompare(a.createdAt))
  show(<HomePage scenes={newestFirst} maker={admin ?? clientOf('member')} admin={admin} />)
}
