import { ROLES, SCENE_DELETED, splitTokens } from '@manyhands/protocol'
import { forgetCopies, HttpClient, openBrowserStore, openRoom } from '@manyhands/sdk/internal'
import { identity } from '../features/people/identity.ts'
import { HOME_URL } from '../kernel/address.ts'
import { type Connection, createEditor } from '../kernel/editor.ts'
import {
  credentialFor,
  kindOf,
  linksThatMayOpen,
  rememberBranches,
  rememberToken,
  tokensFor,
  tokenToMakeScenes,
  tryTokens,
} from '../kernel/saved-tokens.ts'
import { createRenderer } from '../render/viewport/viewport.ts'
import { LoadingPage, type ShowPage } from '../ui/notice-page.tsx'
import { DeletedScenePage, recoverableBy } from './deleted-scenes.tsx'
import { installDockCommands } from './dock.tsx'
import { EditorPage } from './editor-page.tsx'
import { FailurePage, NoWebGlPage } from './failure-page.tsx'
import * as features from './features.ts'
import { installPageApi } from './page-api.ts'
import { installSceneCommands } from './top-bar.tsx'

/** A tab that came by a link uses that link alone, so an owner can see just what a viewer would. */
export async function openScene(sceneId: string, givenToken: string | undefined, show: ShowPage) {
  const renderer = createRenderer()
  if (!renderer) return show(<NoWebGlPage />)

  const showProgress = (fraction?: number) => show(<LoadingPage fraction={fraction} />)
  showProgress()
  const listings = (givenToken ? [] : linksThatMayOpen(sceneId)).map((token) => clientFor(token).listScenes())
  await Promise.allSettled(listings.map(async (listing) => rememberBranches((await listing).scenes)))
  const tokens = givenToken ? [givenToken] : await bestFirst(sceneId)
  const opened = await tryTokens(tokens, (token, credential) => connect(sceneId, token, credential, showProgress))
  if (!opened.ok && opened.error?.message === SCENE_DELETED) {
    const recoverable = await recoverableBy(tokens.map(clientFor))
    return show(<DeletedScenePage scene={recoverable.find(({ id }) => id === sceneId)} />)
  }
  if (!opened.ok) return show(<FailurePage error={opened.error} sceneId={sceneId} />)

  const editor = createEditor(opened.value, renderer)
  for (const activate of Object.values(features)) activate(editor)
  installSceneCommands(editor)
  installDockCommands(editor)
  installPageApi(editor)
  show(<EditorPage editor={editor} />)
}

const clientFor = (token: string) => new HttpClient(HOME_URL, credentialFor(token))

/** Only the server knows a member's role in a scene, and a link may give a higher one. Without an answer, the order stands. */
async function bestFirst(sceneId: string) {
  const tokens = tokensFor(sceneId)
  if (tokens.length < 2 || !tokens.some((token) => kindOf(token) === 'member')) return tokens
  const rankOf = async (token: string) => {
    const listing = await clientFor(token)
      .listScenes(sceneId)
      .catch(() => undefined)
    const role = listing?.scenes[0]?.role
    // Of equal roles, that of whoever the browser is signed in as.
    return [token, role ? 2 * ROLES.indexOf(role) + Number(token === tokenToMakeScenes()) : -1] as const
  }
  return (await Promise.all(tokens.map(rankOf))).sort(([, a], [, b]) => b - a).map(([token]) => token)
}

async function connect(sceneId: string, token: string, credential: string, onProgress: (fraction?: number) => void) {
  const store = await openBrowserStore(sceneId, token)
  const http = new HttpClient(HOME_URL, credential)
  const room = await openRoom({
    server: HOME_URL,
    scene: sceneId,
    token: credential,
    store,
    ...identity.getState(),
    onProgress: (loadedBytes, totalBytes) => onProgress(totalBytes > 0 ? loadedBytes / totalBytes : undefined),
  }).catch(async (error) => {
    // Over HTTP, the server also says whether the token has ended.
    if (error.code === 'unauthorized') await http.access()
    if (error.code === 'forbidden') await forgetCopies(token, sceneId)
    throw error
  })
  // A scene that opens offline has been opened before, and its token was remembered then.
  const access = room.status === 'offline' ? undefined : await http.access().catch(() => undefined)
  if (access) rememberToken(token, access)
  const account = new HttpClient(HOME_URL, (kindOf(token) === 'link' && splitTokens(credential)[1]) || token)
  return { sceneId, token, room, http, account, store } satisfies Connection
}
