import { fileURLToPath } from 'node:url'
import { encodeMessage } from '@manyhands/protocol'
import { type Browser, chromium, type Page } from '@playwright/test'
import { build } from 'rolldown'
import type { PageApi } from '../../../apps/client/src/shell/page-api-types.ts'
import { ensureBrowser } from '../../../scripts/test/ensure-browser.ts'
import type { BigScene } from './big-scenes.ts'
import type { Peers } from './in-page/peers.ts'
import type { Probe } from './in-page/probe.ts'

declare global {
  const manyhands: PageApi
  const peers: Peers
  const probe: Probe
}

/** Wide enough for the outliner and the inspector to be open. */
export const VIEWPORT = { width: 1024, height: 480 }

const [FRAME_TAG] = encodeMessage({ type: 'frame', grab: 0, motion: {} })

const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-background-networking',
]

export const launchBrowser = () => chromium.launch({ executablePath: ensureBrowser(), args: FLAGS })

async function bundle(name: string) {
  const input = fileURLToPath(new URL(`./in-page/${name}.ts`, import.meta.url))
  const { output } = await build({
    input,
    platform: 'browser',
    write: false,
    logLevel: 'silent',
    output: { format: 'iife' },
  })
  return { content: output[0].code }
}

const PROBE = await bundle('probe')
export const PEERS = await bundle('peers')

/** Each tab is a first visit: it has its own process, and nothing stored or cached. */
export async function inTab<Result>(browser: Browser, use: (page: Page) => Promise<Result>) {
  // Fewer pixels to clear and composite in software. The layout is the same.
  const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 0.5 })
  // Only there to end a run that has hung.
  page.setDefaultTimeout(180_000)
  await page.addInitScript(PROBE)
  return use(page).finally(() => page.close())
}

/** The editor, from its first frame with the scene's meshes. `frameBytes` grows by the size of each drag frame it sends. */
export function inEditor<Result>(
  browser: Browser,
  { url }: BigScene,
  use: (page: Page, frameBytes: number[]) => Promise<Result>,
) {
  return inTab(browser, async (page) => {
    const frameBytes: number[] = []
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => payload[0] === FRAME_TAG && frameBytes.push(payload.length)),
    )
    await page.goto(url)
    await page.evaluate(() => probe.drawnAtMs)
    await page.waitForFunction(() => 'manyhands' in window)
    return use(page, frameBytes)
  })
}

export function amongPeers<Result>(browser: Browser, use: (page: Page) => Promise<Result>) {
  return inTab(browser, async (page) => {
    await page.goto('data:text/html,<body style="margin: 0">')
    await page.addScriptTag(PEERS)
    return use(page)
  })
}

/** The same scene as plain three.js objects. */
export function amongMeshes<Result>(browser: Browser, { update, glb }: BigScene, use: (page: Page) => Promise<Result>) {
  return amongPeers(browser, async (page) => {
    await page.evaluate((update) => peers.applyUpdate(update), update)
    await page.evaluate((glb) => peers.buildMeshes(glb), glb)
    return use(page)
  })
}

/** Until whatever was asked for has been drawn. */
export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))

/** Objects and typed arrays, after a garbage collection. */
export async function heapMegabytes(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  return (usedSize + backingStorageSize) / 1e6
}
