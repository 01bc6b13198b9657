import type { Vec3 } from '@manyhands/gizmo-core'
import type { NewEntity } from '@manyhands/sdk'
import type { Browser, Page } from '@playwright/test'
import { takeHold, wiggle } from '../editor/dragging.ts'
import { frameCost } from '../editor/frame-cost.ts'
import { inTab, launchBrowser, nextFrame } from '../editor/tabs.ts'
import { builtSdk } from '../support/built.ts'
import { atMost, counted, type Suite, under } from '../support/report.ts'
import { type Manyhands, startManyhands } from '../support/servers.ts'

const PER_EDIT = 2_000
const BOX = { kind: 'box' } as const

const hole = (parent: string, size: Vec3, position: Vec3): NewEntity => ({
  parent,
  content: BOX,
  shape: { size, hole: true },
  position,
})

/** A long wall with a doorway to drag, and ten more doors and windows. All are flush with its faces. */
const LONG_WALL: NewEntity[] = [
  { id: 'long', content: BOX, shape: { size: [26, 3, 0.2] }, position: [0, 1.5, 4] },
  { id: 'doorway', ...hole('long', [1, 2, 0.2], [0, -0.5, 0]) },
  ...[-11, -9, -7, -5, -3, 3, 5, 7, 9, 11].map((x, at) =>
    at % 2 ? hole('long', [1, 2, 0.2], [x, -0.5, 0]) : hole('long', [1, 1, 0.2], [x, 0.3, 0]),
  ),
]

/** No two are of one size. */
function walls(count: number, haveDoors: boolean): NewEntity[] {
  const perRow = Math.ceil(Math.sqrt(count))
  return Array.from({ length: count }, (_, at): NewEntity[] => {
    const position: Vec3 = [8 * ((at % perRow) - perRow / 2), 1.5, -3 * Math.floor(at / perRow)]
    const wall = { id: `wall-${at}`, content: BOX, shape: { size: [2 + at / 1000, 3, 0.2] as Vec3 }, position }
    return haveDoors ? [wall, hole(wall.id, [1, 2, 0.2], [0, -0.5, 0])] : [wall]
  }).flat()
}

/** Gives an editor's link to a new scene. */
async function createScene({ http, link }: Manyhands, entities: NewEntity[]) {
  const { id: scene } = await http.createScene('Greybox')
  const room = await builtSdk.connect({ ...link, scene })
  for (let at = 0; at < entities.length; at += PER_EDIT) {
    const result = room.run(entities.slice(at, at + PER_EDIT).map(builtSdk.add))
    if (!result.ok) throw new Error(result.message)
    await room.saved()
  }
  room.close()
  return `${link.server}/s/${scene}#token=${(await http.createLink(scene, { role: 'editor' })).token}`
}

/** The editor draws frame after frame while there are shapes to cut. Gives the time of the last, since navigation. */
async function untilCut(page: Page) {
  const STILL_FRAMES = 30
  let [seen, still] = [{ frames: -1, atMs: 0 }, 0]
  while (still < STILL_FRAMES) {
    await nextFrame(page)
    const now = await page.evaluate(() => ({ frames: probe.frames, atMs: performance.now() }))
    still = now.frames === seen.frames ? still + 1 : 0
    if (still === 0) seen = now
  }
  return seen.atMs
}

function drag(browser: Browser, url: string, id: string, from: Vec3, moves: number, hasHoles: boolean) {
  return inTab(browser, async (page) => {
    await Promise.all([page.goto(url), hasHoles && page.waitForResponse(/manifold.*\.wasm/)])
    await page.waitForFunction(() => 'manyhands' in window)
    const seconds = (await untilCut(page)) / 1000
    const overview = { position: from, target: [0, 1, 4] as Vec3 }
    const grip = await takeHold(page, { props: [{ id, position: overview.target }], overview }, 1)
    return { seconds, ...(await frameCost(browser, page, () => wiggle(page, grip, moves))) }
  })
}

export const greybox: Suite = async function* (size) {
  const [moves, few, many] = size([100, 50, 5_000], [2, 5, 20])
  const browser = await launchBrowser()
  const server = await startManyhands()
  try {
    const dragDoor = async (others: NewEntity[]) =>
      drag(browser, await createScene(server, [...LONG_WALL, ...others]), 'doorway', [0, 8, 18], moves, true)
    const dragWall = async (count: number) =>
      drag(browser, await createScene(server, walls(count, false)), 'wall-0', [0, 600, 600], 2, false)

    const [alone, amongFew, amongMany] = [
      await dragDoor([]),
      await dragDoor(walls(few, true)),
      await dragDoor(walls(many, true)),
    ]
    yield under(8, 'Dragging a hole in a wall that has ten others, JS per frame', 'ms', alone.jsMs)
    yield under(8, `The same among ${counted(many)} other walls, each with a doorway`, 'ms', amongMany.jsMs)
    yield { work: 'Opening that scene, until every wall is cut', unit: 's', ours: amongMany.seconds }

    const atFew = `${few} walls`
    const [plainFew, plainMany] = [await dragWall(few), await dragWall(many)]
    yield atMost(1, `Draw calls of ${counted(many)} walls of different sizes`, 'calls', plainMany.drawCalls, {
      [atFew]: plainFew.drawCalls,
    })
    yield atMost(1, 'The same, each with a doorway', 'calls', amongMany.drawCalls, { [atFew]: amongFew.drawCalls })
  } finally {
    await Promise.all([browser.close(), server.stop()])
  }
}
