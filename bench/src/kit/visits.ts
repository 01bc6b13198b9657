// A first visit to a level, in the editor and in plain three.js: until all of it is drawn, and then a drag of one piece.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Browser, Page } from '@playwright/test'
import { takeHold, wiggle } from '../editor/dragging.ts'
import { frameCost } from '../editor/frame-cost.ts'
import { inTab, PEERS } from '../editor/tabs.ts'
import type { Manyhands } from '../support/servers.ts'
import type { Level } from './level.ts'

/** `open` ends with the frame that has every model. CPU time is that of all the browser's processes and the server's. */
async function timeArrival(
  browser: Browser,
  page: Page,
  serverCpuMs: () => Promise<number>,
  open: () => Promise<unknown>,
) {
  const session = await browser.newBrowserCDPSession()
  const processes = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo
  const [before, serverMs] = [await processes(), await serverCpuMs()]
  await open()
  // Uploads are queued, so this waits until the GPU has done them.
  const figures = await page.evaluate(() => ({
    seconds: probe.finish() / 1000,
    textureMb: probe.textureBytes / 1e6,
    imageUploads: probe.imageUploads,
  }))
  const spent = (await processes()).map(
    ({ id, cpuTime }) => cpuTime - (before.find((each) => each.id === id)?.cpuTime ?? 0),
  )
  await session.detach()
  return { ...figures, cpuSeconds: spent.reduce((sum, each) => sum + each, ((await serverCpuMs()) - serverMs) / 1000) }
}

export const arriveInEditor = (browser: Browser, server: Manyhands, { url, meshes }: Level) =>
  inTab(browser, (page) =>
    timeArrival(
      browser,
      page,
      () => server.cpuMs(),
      async () => {
        await page.goto(url)
        await page.waitForFunction((meshes) => probe.batchedMeshes >= meshes, meshes)
      },
    ),
  )

export function dragInEditor(browser: Browser, level: Level, moves: number, hasMultiDraw = true) {
  return inTab(browser, async (page) => {
    if (!hasMultiDraw) await page.addInitScript(() => Object.assign(probe, { hasMultiDraw: false }))
    // The editor asks for each model's description once all are drawn, which is no part of a drag.
    let undescribed = level.kit.files.length
    const described = page.waitForResponse((response) => response.url().includes('/model?') && --undescribed === 0)
    await Promise.all([page.goto(level.url), described])
    await page.waitForFunction(() => 'manyhands' in window)
    const grip = await takeHold(page, level, 1)
    return frameCost(browser, page, () => wiggle(page, grip, moves))
  })
}

/** Its files come from a server that has them in memory, checks nothing, and is not counted. */
export async function visitInThree(browser: Browser, { kit, props, overview }: Level, moves: number) {
  const server = createServer(({ url = '' }, response) => {
    if (url === '/peers.js') return void response.setHeader('content-type', 'text/javascript').end(PEERS.content)
    if (url !== '/') return void response.end(kit.files[Number(url.slice(1))]?.bytes)
    response.setHeader('content-type', 'text/html').end('<body style="margin: 0"><script src="/peers.js"></script>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const level = { files: kit.files.length, positions: props.map(({ position }) => position), camera: overview }
  return inTab(browser, async (page) => {
    const arrived = await timeArrival(
      browser,
      page,
      async () => 0,
      async () => {
        await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)
        await page.evaluate(async (text) => {
          const { files, positions, camera } = JSON.parse(text)
          await peers.placeKit(files, positions)
          peers.setCamera(camera)
          peers.dragAndDraw('0', camera.target, true)()
        }, JSON.stringify(level))
      },
    )
    return { ...arrived, ...(await frameCost(browser, page, () => wiggle(page, [100, 100], moves))) }
  }).finally(() => server.close())
}
