import type { Vec3 } from '@manyhands/gizmo-core'
import type { Browser, Page } from '@playwright/test'
import { median } from '../support/report.ts'
import type { BigScene } from './big-scenes.ts'
import { recordLaps } from './js-time.ts'
import { amongMeshes, amongPeers, heapMegabytes, inEditor, nextFrame, VIEWPORT } from './tabs.ts'

/** Cameras that each look straight at a prop, from all over the scene. */
const aims = ({ props }: BigScene, count: number) =>
  Array.from({ length: count }, (_, index) => {
    const [x, y, z] = props[(index * 7919) % props.length]?.position ?? [0, 0, 0]
    return { position: [x + 6, y + 12, z + 18] satisfies Vec3, target: [x, y, z] satisfies Vec3 }
  })

/** Each click is on a prop, with nothing selected. As ever, it selects the prop's outermost group. */
async function clickProps(browser: Browser, page: Page, scene: BigScene, count: number) {
  const laps = await recordLaps(browser, async (time) => {
    for (const camera of aims(scene, count)) {
      const pixel = await page.evaluate((camera) => {
        manyhands.select([])
        manyhands.setCamera(camera)
        return manyhands.screenPoint(camera.target)
      }, camera)
      await nextFrame(page)
      await time(page, 'click', () => page.mouse.click(...(pixel ?? [0, 0])).then(() => nextFrame(page)))
      if (await page.evaluate(() => manyhands.selection().length === 0)) throw new Error('A click selected nothing.')
    }
  })
  return laps('click')
}

/**
 * A first visit, from navigation to the first frame with every mesh, and some clicks straight afterwards. The heap is
 * the whole page's, taken after the clicks so that it has the spatial index in it.
 */
export function joinAndClick(browser: Browser, scene: BigScene, clicks: number) {
  return inEditor(browser, scene, async (page) => {
    const [drawnAtMs, progressMs] = await page.evaluate(async () => [await probe.drawnAtMs, probe.progressMs] as const)
    const [first, ...later] = await clickProps(browser, page, scene, clicks + 1)
    return {
      seconds: drawnAtMs / 1000,
      progressShare: progressMs / drawnAtMs,
      megabytes: await heapMegabytes(page),
      firstClickMs: first?.releaseMs ?? Number.NaN,
      clickMs: median(later.map(({ releaseMs }) => releaseMs)),
      clickAndFrameMs: median(later.map(({ jsMs }) => jsMs)),
    }
  })
}

/** The bytes are already in the page, merged into one update. */
export function bareJoin(browser: Browser, { update }: BigScene) {
  return amongPeers(browser, async (page) => {
    const before = await heapMegabytes(page)
    const seconds = await page.evaluate((update) => peers.applyUpdate(update), update)
    return { seconds, megabytes: (await heapMegabytes(page)) - before }
  })
}

export function raycasterClickMs(browser: Browser, scene: BigScene, clicks: number) {
  return amongMeshes(browser, scene, async (page) => {
    await page.evaluate(() => peers.pickOnClick())
    const laps = await recordLaps(browser, async (time) => {
      for (const camera of aims(scene, clicks + 1)) {
        await page.evaluate((camera) => peers.setCamera(camera), camera)
        await time(page, 'click', () => page.mouse.click(VIEWPORT.width / 2, VIEWPORT.height / 2))
        if (!(await page.evaluate(() => peers.hasPicked()))) throw new Error('A click picked nothing.')
      }
    })
    return median(
      laps('click')
        .slice(1)
        .map(({ releaseMs }) => releaseMs),
    )
  })
}
