import { HttpClient } from '@manyhands/sdk/internal'
import { QueryClientProvider } from '@tanstack/react-query'
import { Tooltip } from 'radix-ui'
import { createRoot } from 'react-dom/client'
import { HOME_URL, sceneInAddress, signInCode, takeToken } from '../kernel/address.ts'
import { queryClient } from '../kernel/server-queries.ts'
import type { ShowPage } from '../ui/notice-page.tsx'
import { Toaster } from '../ui/toaster.tsx'

/** A page is one address and one token for all its life. Another of either loads the page afresh. */
export async function start() {
  const code = signInCode()
  if (code) {
    const signedIn = await new HttpClient(HOME_URL, code).signIn(code).catch(() => undefined)
    history.replaceState(signedIn, '', location.pathname)
  }
  const token = takeToken()
  const reloadForNewToken = () => takeToken() !== token && location.reload()
  addEventListener('hashchange', reloadForNewToken)
  addEventListener('popstate', reloadForNewToken)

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

  const sceneId = sceneInAddress()
  if (sceneId === undefined) {
    const { openHome } = await import('./open-home.tsx')
    await openHome(token, show)
  } else {
    const { openScene } = await import('./open-scene.tsx')
    await openScene(sceneId, token, show)
  }
}
