import { SCENE_DELETED } from '@manyhands/protocol'
import { HttpClient, openBrowserStore, openRoom } from '@manyhands/sdk/internal'
import { identity } from '../features/people/identity.ts'
import { HOME_URL } from '../kernel/address.ts'
import { type Connection, createEditor } from '../kernel/editor.ts'
import { linksThatMayOpen, rememberBranches, rememberToken, tokensFor, tryTokens } from '../kernel/saved-tokens.ts'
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
  const listings = (givenToken ? [] : linksThatMayOpen(sceneId)).map((token) =>
    new HttpClient(HOME_URL, token).listScenes(),
  )
  await Promise.allSettled(listings.map(async (listing) => rememberBranches((await listing).scenes)))
  const tokens = givenToken ? [givenToken] : tokensFor(sceneId)
  const opened = await tryTokens(tokens, (token) => connect(sceneId, token, showProgress))
  if (!opened.ok && opened.error?.message === SCENE_DELETED) {
    const recoverable = await recoverableBy(tokens.map((token) => new HttpClient(HOME_URL, token)))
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

async function connect(sceneId: string, token: string, onProgress: (fraction?: number) => void) {
  const store = await openBrowserStore(sceneId, token)
  const http = new HttpClient(HOME_URL, token)
  const room = await openRoom({
    server: HOME_URL,
    scene: sceneId,
    token,
    store,
    ...identity.getState(),
    onProgress: (loadedBytes, totalBytes) => onProgress(totalBytes > 0 ? loadedBytes / totalBytes : undefined),
  }).catch(async (error) => {
    // Over HTTP, the server also says whether the token has ended.
    if (error.code === 'unauthorized') await http.access()
    throw error
  })
  // A scene that opens offline has been opened before, and its token was remembered then.
  const access = room.status === 'offline' ? undefined : await http.access().catch(() => undefined)
  if (access) rememberToken(token, access)
  return { sceneId, token, room, http, store } satisfies Connection
}
