import type { Browser, Page } from '@playwright/test'
import { median } from '../support/report.ts'
import { recordLaps } from './js-time.ts'
import { nextFrame } from './tabs.ts'

/** The first lap only warms the compiler. */
const LAPS = 4

/** What a frame costs one page, while something moves in that page or in another. */
export async function frameCost(browser: Browser, page: Page, move: () => Promise<void>) {
  const counts = () => page.evaluate(() => ({ frames: probe.frames, drawCalls: probe.drawCalls }))
  const frames: number[] = []
  let drawCalls = 0
  const laps = await recordLaps(browser, async (time) => {
    while (frames.length < LAPS) {
      const before = await counts()
      await time(page, 'moves', () => move().then(() => nextFrame(page)))
      const after = await counts()
      frames.push(after.frames - before.frames)
      drawCalls = (after.drawCalls - before.drawCalls) / (after.frames - before.frames)
    }
  })
  return {
    jsMs: median(
      laps('moves')
        .map(({ jsMs }, lap) => jsMs / (frames[lap] ?? 0))
        .slice(1),
    ),
    drawCalls,
  }
}
