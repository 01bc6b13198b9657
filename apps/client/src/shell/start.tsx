import { SIGNED_IN_PATH } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { QueryClientProvider } from '@tanstack/react-query'
import { Tooltip } from 'radix-ui'
import { createRoot } from 'react-dom/client'
import { returnFromProvider } from '../features/sign-in/trip.ts'
import {
  HOME_URL,
  keepTabToken,
  leaveWhenTabTokensEnd,
  pageInAddress,
  sceneInAddress,
  signInCode,
  takeToken,
} from '../kernel/address.ts'
import { rememberToken, signInWith, tokenToMakeScenes, tryTokens } from '../kernel/saved-tokens.ts'
import { queryClient } from '../kernel/server-queries.ts'
import type { ShowPage } from '../ui/notice-page.tsx'
import { Toaster } from '../ui/toaster.tsx'
import { SignInFailure } from './failure-page.tsx'
import { ProviderFailurePage } from './sign-in-page.tsx'

/** A page is one address and one token for all its life. Another of either loads the page afresh. */
export async function start() {
  const root = createRoot(document.getElementById('root') ?? document.body)
  const show: ShowPage = (page) =>
    root.render(
      <QueryClientProvider client={queryClient}>
        <Tooltip.Provider delayDuration={400} disableHoverableContent>
          {page}
          <Toaster />
        </Tooltip.Provider>
      </QueryClientProvider>,
    )

  leaveWhenTabTokensEnd()
  const failure = pageInAddress() === SIGNED_IN_PATH ? await returnFromProvider() : undefined
  const code = signInCode()
  const signedIn = code ? await signIn(code) : undefined
  const token = takeToken()
  const reloadForNewToken = () => (takeToken() !== token || signInCode()) && location.reload()
  addEventListener('hashchange', reloadForNewToken)
  addEventListener('popstate', reloadForNewToken)
  if (failure) return show(<ProviderFailurePage {...failure} />)
  if (signedIn?.ok === false) return show(<SignInFailure error={signedIn.error} />)

  const sceneId = sceneInAddress()
  if (pageInAddress() === 'admin') {
    const { openAdmin } = await import('./open-admin.tsx')
    await openAdmin(token, show)
  } else if (sceneId === undefined) {
    const { openHome } = await import('./open-home.tsx')
    await openHome(token, show)
  } else {
    const { openScene } = await import('./open-scene.tsx')
    await openScene(sceneId, token, show)
  }
}

/** The code works once, so a browser that is signed in already goes on without it. */
async function signIn(code: string) {
  const attempt = await tryTokens([code], () => new HttpClient(HOME_URL, code).signIn(code))
  if (!attempt.ok && !tokenToMakeScenes()) return attempt
  keepTabToken(attempt.ok ? attempt.value.token : undefined)
  if (!attempt.ok) return undefined
  rememberToken(attempt.value.token, { kind: 'admin' })
  signInWith(attempt.value.token)
  return attempt
}
