import type { Vec3 } from '@manyhands/gizmo-core'
import type { Browser } from '@playwright/test'
import type { BigScene } from './big-scenes.ts'
import { frameCost } from './frame-cost.ts'
import { inEditor, nextFrame } from './tabs.ts'

/** On foot among the props in the middle of the scene, brushing past and stepping over them. */
export function walk(browser: Browser, scene: BigScene, frames: number) {
  return inEditor(browser, scene, async (page) => {
    const [x = 0, , z = 0] = scene.props[Math.floor(scene.props.length / 2)]?.position ?? []
    const camera = { position: [x + 0.5, 12, z + 4] satisfies Vec3, target: [x + 0.5, 0, z + 1] satisfies Vec3 }
    await page.evaluate((camera) => manyhands.setCamera(camera), camera)
    await page.keyboard.press('Shift+W')
    await nextFrame(page)
    if (!(await page.getByText('jump', { exact: false }).count())) throw new Error('The walk did not begin.')

    async function hold(keys: string[], frames: number) {
      for (const key of keys) await page.keyboard.down(key)
      await page.evaluate(async (frames) => {
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame)
      }, frames)
      for (const key of keys) await page.keyboard.up(key)
    }
    // There and back, so that it stays among the props of a small scene too.
    const ahead = await frameCost(browser, page, () => hold(['w'], frames / 2).then(() => hold(['s'], frames / 2)))
    const turning = await frameCost(browser, page, () => hold(['w', 'ArrowLeft'], frames))
    return { aheadMs: ahead.jsMs, turningMs: turning.jsMs }
  })
}
