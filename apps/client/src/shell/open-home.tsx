import { SCENE_DELETED } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { HOME_URL, keepTabToken } from '../kernel/address.ts'
import {
  rememberBranches,
  rememberToken,
  signInWith,
  tokensFor,
  tokenToMakeScenes,
  tryTokens,
} from '../kernel/saved-tokens.ts'
import type { ShowPage } from '../ui/notice-page.tsx'
import type { Account } from './account.tsx'
import { recoverableBy } from './deleted-scenes.tsx'
import { FailurePage, UnknownTokensPage } from './failure-page.tsx'
import { HomePage, LoadingHome } from './home-page.tsx'
import { mergeScenes } from './scene-list.ts'

async function listScenes(token: string, credential: string, { isNew = false } = {}) {
  const http = new HttpClient(HOME_URL, credential)
  const access = await http.access()
  // Another tab may have forgotten a kept token meanwhile, which must not come back.
  if (isNew) rememberToken(token, access)
  const { scenes } = await http.listScenes()
  rememberBranches(scenes)
  return { token, http, access, scenes }
}

export async function openHome(givenToken: string | undefined, show: ShowPage) {
  show(<LoadingHome />)
  if (givenToken !== undefined) {
    const given = await tryTokens([givenToken], (token, credential) => listScenes(token, credential, { isNew: true }))
    if (!given.ok) return show(<FailurePage error={given.error} />)
    if (given.value.access.kind !== 'link') signInWith(givenToken)
    // Otherwise a reload would undo a later choice of who to be.
    keepTabToken(undefined)
  }
  // Going back to this page may bring it up as it was left.
  addEventListener('pageshow', ({ persisted }) => persisted && showScenes(show))
  // Another tab may sign out, or in as someone else.
  addEventListener('storage', () => tokenToMakeScenes() !== listedAs && showScenes(show))
  await showScenes(show)
}

/** The token that this browser was signed in with when the scenes were last asked for. */
let listedAs: string | undefined

/** Shows every scene that any token in this browser opens. */
async function showScenes(show: ShowPage) {
  listedAs = tokenToMakeScenes()
  const attempts = await Promise.all(tokensFor().map((token) => tryTokens([token], listScenes)))
  const keys = attempts.flatMap((attempt) => (attempt.ok ? [attempt.value] : []))
  const errors = attempts.flatMap((attempt) => (attempt.ok ? [] : (attempt.error ?? [])))
  // A link that has ended, or whose scene has been deleted, has simply nothing to list.
  const error = errors.find(({ code, message }) => code !== 'unauthorized' && message !== SCENE_DELETED)
  if (keys.length === 0) {
    return show(error || tokensFor().length === 0 ? <FailurePage error={error} /> : <UnknownTokensPage />)
  }

  const refresh = () => showScenes(show)
  const signedIn = keys.flatMap(({ access, ...key }) => (access.kind === 'link' ? [] : { access, ...key }))
  const current = signedIn.find(({ token }) => token === tokenToMakeScenes()) ?? signedIn[0]
  // A member may have several tokens here, and is offered once.
  const idOf = ({ access }: Account) => (access.kind === 'member' ? access.id : access.kind)
  const accounts = [...new Map([...signedIn, ...(current ? [current] : [])].map((each) => [idOf(each), each])).values()]
  const admin = accounts.find(({ access }) => access.kind === 'admin')?.http
  function onChoose(token: string) {
    signInWith(token)
    refresh()
  }
  const account = { accounts, current, onChoose, refresh }
  const deleted = await recoverableBy(keys.map(({ http }) => http))
  show(
    <HomePage
      scenes={mergeScenes(keys)}
      deleted={deleted}
      maker={current?.http}
      admin={admin}
      account={account}
      problem={error?.message}
      refresh={refresh}
    />,
  )
}
