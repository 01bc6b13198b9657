import { FailurePage, NoWebGlPage } from '../app/failure-page.tsx'
import { tokensFor } from '../app/keyring.ts'
import type { ShowPage } from '../app/start.tsx'
import { tryTokens } from '../app/try-tokens.ts'
import { createEditor } from '../editor/editor.ts'
import { EditorPage } from '../editor/editor-page.tsx'
import { installFeatures } from '../editor/features.ts'
import { LoadingPage } from '../ui/notice-page.tsx'
import { createRenderer } from '../viewport/renderer.ts'
import { beginVisit } from './visit.ts'

/** A tab that came by a link uses that link alone, so an owner can see just what a viewer would. */
export async function openScene(sceneId: string, givenToken: string | undefined, show: ShowPage) {
  const renderer = createRenderer()
  if (!renderer) return show(<NoWebGlPage />)

  const showProgress = (fraction?: number) => show(<LoadingPage fraction={fraction} />)
  showProgress()
  const tokens = givenToken ? [givenToken] : tokensFor(sceneId)
  const visit = await tryTokens(tokens, (token) => beginVisit(sceneId, token, showProgress))
  if (!visit.ok) return show(<FailurePage error={visit.error} />)

  const editor = createEditor(visit.value, renderer)
  installFeatures(editor)
  show(<EditorPage editor={editor} />)
}
