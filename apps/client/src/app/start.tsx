import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { Toaster } from '../ui/toaster.tsx'
import { sceneInAddress, takeToken } from './address.ts'

export type ShowPage = (page: ReactNode) => void

/** A page is one address and one token for all its life. Another of either loads the page afresh. */
export async function start() {
  const token = takeToken()
  const reloadForNewToken = () => takeToken() !== token && location.reload()
  addEventListener('hashchange', reloadForNewToken)
  addEventListener('popstate', reloadForNewToken)

  const root = createRoot(document.getElementById('root') ?? document.body)
  const show: ShowPage = (page) =>
    root.render(
      <Tooltip.Provider delayDuration={400} disableHoverableContent>
        {page}
        <Toaster />
      </Tooltip.Provider>,
    )

  const sceneId = sceneInAddress()
  if (sceneId === undefined) {
    const { openHome } = await import('../home/open-home.tsx')
    await openHome(token, show)
  } else {
    const { openScene } = await import('../visit/open-scene.tsx')
    await openScene(sceneId, token, show)
  }
}
