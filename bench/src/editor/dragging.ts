import type { Pixel } from '@manyhands/gizmo-core'
import type { Browser, Page } from '@playwright/test'
import { median } from '../support/report.ts'
import type { BigScene } from './big-scenes.ts'
import { frameCost } from './frame-cost.ts'
import { recordLaps } from './js-time.ts'
import { amongMeshes, inEditor, nextFrame, VIEWPORT } from './tabs.ts'

const BUTTONS = { left: 1, right: 2 }

/**
 * To and fro, with a button down. The browser takes one move for each frame, and answers when it has. Playwright's own
 * mouse would run scripts in the page at each move, which would be timed with the rest.
 */
export async function wiggle(page: Page, [x, y]: Pixel, moves: number, button: keyof typeof BUTTONS = 'left') {
  const session = await page.context().newCDPSession(page)
  for (let move = 0; move < moves; move++) {
    const place = { x: x + 5 + Math.abs((move % 40) - 20), y }
    await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button, buttons: BUTTONS[button], ...place })
  }
  await session.detach()
  await nextFrame(page)
}

/** Selects some props and presses on the gizmo's X arrow, with the whole scene in view. */
export async function takeHold(
  page: Page,
  { props, overview }: Pick<BigScene, 'props' | 'overview'>,
  count: number,
  further = 0,
): Promise<Pixel> {
  const first = Math.floor((props.length - count) / 2) + further
  const ids = props.slice(first, first + count).map(({ id }) => id)
  await page.evaluate((camera) => manyhands.setCamera(camera), overview)
  await page.evaluate((ids) => manyhands.select(ids), ids)
  await nextFrame(page)
  const grip = await page.evaluate(() => manyhands.handlePoint('move-x'))
  if (!grip) throw new Error('The gizmo is not in view.')
  await page.mouse.move(...grip)
  await page.mouse.down()
  if (!(await page.evaluate((id) => manyhands.room.holder(id), ids[0] ?? '')))
    throw new Error('The press took no hold.')
  return grip
}

const untilSaved = (page: Page) => page.evaluate(() => manyhands.room.saved()).then(() => nextFrame(page))

/** The frames of dragging one prop. Then, for others, a release, a Ctrl+Z and a Ctrl+D, each until it is saved and drawn. */
export function dragOne(browser: Browser, scene: BigScene, moves: number, edits: number) {
  return inEditor(browser, scene, async (page, frameBytes) => {
    const grip = await takeHold(page, scene, 1)
    const frame = await frameCost(browser, page, () => wiggle(page, grip, moves))
    await page.keyboard.press('Escape')
    await page.mouse.up()

    const laps = await recordLaps(browser, async (time) => {
      for (let edit = 0; edit < edits; edit++) {
        await wiggle(page, await takeHold(page, scene, 1, edit + 1), 2)
        await time(page, 'commit', () => page.mouse.up().then(() => untilSaved(page)))
        await time(page, 'undo', () => page.keyboard.press('ControlOrMeta+z').then(() => untilSaved(page)))
        await time(page, 'copy', () => page.keyboard.press('ControlOrMeta+d').then(() => untilSaved(page)))
        await page.keyboard.press('ControlOrMeta+z').then(() => untilSaved(page))
      }
    })
    const costMs = (label: string) => median(laps(label).map(({ jsMs }) => jsMs))
    return {
      ...frame,
      frameBytes: median(frameBytes),
      commitMs: costMs('commit'),
      undoMs: costMs('undo'),
      copyMs: costMs('copy'),
    }
  })
}

/** Each frame of it has to find what is in view. */
export function orbit(browser: Browser, scene: BigScene, moves: number) {
  return inEditor(browser, scene, async (page) => {
    const middle: Pixel = [VIEWPORT.width / 2, VIEWPORT.height / 2]
    await page.evaluate((camera) => manyhands.setCamera(camera), scene.overview)
    await page.mouse.move(...middle)
    await page.mouse.down({ button: 'right' })
    return frameCost(browser, page, () => wiggle(page, middle, moves, 'right'))
  })
}

export function dragOneMesh(browser: Browser, scene: BigScene, moves: number, hasShadows: boolean) {
  return amongMeshes(browser, scene, async (page) => {
    await page.evaluate(
      ({ id, camera, hasShadows }) => {
        peers.setCamera(camera)
        peers.dragAndDraw(id, camera.target, hasShadows)
      },
      { id: scene.props[0]?.id ?? '', camera: scene.overview, hasShadows },
    )
    return frameCost(browser, page, () => wiggle(page, [100, 100], moves))
  })
}

/** Props that are selected one by one, not by their groups, with a second editor looking on. */
export function dragMany(browser: Browser, scene: BigScene, count: number, moves: number) {
  return inEditor(browser, scene, (watcher) =>
    inEditor(browser, scene, async (holder, frameBytes) => {
      await watcher.evaluate((camera) => manyhands.setCamera(camera), scene.overview)
      const grip = await takeHold(holder, scene, count)
      const costTo = async (page: Page) => (await frameCost(browser, page, () => wiggle(holder, grip, moves))).jsMs
      return {
        holderMs: await costTo(holder),
        watcherMs: await costTo(watcher),
        frameBytes: median(frameBytes),
      }
    }),
  )
}
