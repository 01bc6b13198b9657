import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'
import { builtSdk } from '../support/built.ts'
import type { BigScene } from './big-scenes.ts'
import { heapMegabytes, inEditor, nextFrame } from './tabs.ts'

const DRAGS_PER_FRAME = 20

/** The CPU time of the page's whole process, in ms for each second that it is left alone with a prop selected. */
export function idleCpu(browser: Browser, scene: BigScene, forMs: number) {
  return inEditor(browser, scene, async (page) => {
    await page.evaluate((id) => manyhands.select([id]), scene.props[0]?.id ?? '')
    const session = await page.context().newCDPSession(page)
    await session.send('Performance.enable')
    const cpuS = async () =>
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ProcessTime')?.value ??
      Number.NaN
    // What opening the scene left to do is not idling.
    await heapMegabytes(page)
    await sleep(forMs)
    const before = await cpuS()
    await sleep(forMs)
    return (((await cpuS()) - before) * 1e6) / forMs
  })
}

/** Through the page's room, since a mouse would need a quarter of an hour: each selects, grabs, moves and commits. */
function dragOften(page: Page, { props }: BigScene, count: number) {
  return page.evaluate(
    async ({ ids, count, perFrame }) => {
      for (let drag = 0; drag < count; drag++) {
        const id = ids[drag % ids.length] ?? ''
        if (drag % perFrame === 0) manyhands.select([id])
        const grab = manyhands.room.grab([id])
        for (const x of [0.1, 0.2, 0.3]) grab.move({ translation: [x, 0, 0] })
        const ended = grab.commit()
        if (drag % perFrame < perFrame - 1) continue
        if (!(await ended).ok) throw new Error('A drag was refused.')
        await new Promise(requestAnimationFrame)
      }
      await manyhands.room.saved()
    },
    { ids: props.slice(0, 100).map(({ id }) => id), count, perFrame: DRAGS_PER_FRAME },
  )
}

/** The first fifth fills the undo history and warms the compiler. */
export function heapOverDrags(browser: Browser, scene: BigScene, count: number) {
  return inEditor(browser, scene, async (page) => {
    await dragOften(page, scene, count / 5)
    const beforeMb = await heapMegabytes(page)
    await dragOften(page, scene, count)
    return { beforeMb, afterMb: await heapMegabytes(page) }
  })
}

/** The kilobytes in WebGL buffers with the scene's model, and after a script has deleted everything. */
export function buffersFreed(browser: Browser, scene: BigScene) {
  return inEditor(browser, scene, async (page) => {
    const withModels = await page.evaluate(() => probe.bufferBytes / 1000)
    const script = await builtSdk.connect(scene.link)
    script.run(script.scene.all().flatMap(({ id, parent }) => (parent === null ? builtSdk.remove(id) : [])))
    await script.saved()
    script.close()
    await page.waitForFunction(() => manyhands.room.scene.all().length === 0)
    await nextFrame(page)
    return { withModels, afterwards: await page.evaluate(() => probe.bufferBytes / 1000) }
  })
}
