import type { Browser } from '@playwright/test'
import { atMost, counted, medians, type Suite, under } from '../support/report.ts'
import { startManyhands } from '../support/servers.ts'
import { bareJoin, joinAndClick, raycasterClickMs } from './arriving.ts'
import { type BigScene, createBigScene } from './big-scenes.ts'
import { dragMany, dragOne, dragOneMesh, orbit } from './dragging.ts'
import { buffersFreed, heapOverDrags, idleCpu } from './lasting.ts'
import { launchBrowser } from './tabs.ts'
import { walk } from './walking.ts'
import { watchCrowd } from './watching.ts'

type Size = Parameters<Suite>[0]
type Scenes = Record<'small' | 'medium' | 'large', BigScene>

async function* dragging(browser: Browser, { small, medium, large }: Scenes, size: Size) {
  const [moves, peerMoves, edits, selected] = size([100, 20, 15, 5_000], [2, 2, 1, 50])
  const one = await dragOne(browser, medium, moves, 1)
  const plain = await dragOneMesh(browser, medium, peerMoves, false)
  const shadowed = await dragOneMesh(browser, medium, peerMoves, true)
  const ofMeshes = (figure: 'jsMs' | 'drawCalls') => ({
    'three.js Meshes, without shadows': plain[figure],
    'three.js Meshes, with shadows as ours': shadowed[figure],
  })
  yield atMost(
    1 / 20,
    `Dragging one of ${counted(medium.count)} entities in view, JS per frame`,
    'ms',
    one.jsMs,
    ofMeshes('jsMs'),
  )
  yield { work: 'Its draw calls', unit: 'calls', ours: one.drawCalls, others: ofMeshes('drawCalls') }

  const [few, many] = [await dragOne(browser, small, moves, edits), await dragOne(browser, large, moves, edits)]
  const works = [
    ['jsMs', 'A frame of a drag'],
    ['commitMs', 'A commit and its frame'],
    ['undoMs', 'An undo and its frame'],
    ['copyMs', 'A duplicate and its frame'],
  ] as const
  for (const [figure, work] of works) {
    yield atMost(2, `${work} at ${counted(large.count)} entities, JS`, 'ms', many[figure], {
      [`the same, at ${counted(small.count)}`]: few[figure],
    })
  }

  const orbiting = await orbit(browser, large, moves)
  yield { work: `A frame of an orbit at ${counted(large.count)} entities, JS`, unit: 'ms', ours: orbiting.jsMs }

  const bulk = await dragMany(browser, medium, selected, size(40, 2))
  yield under(8, `Dragging ${counted(selected)} selected entities, the holder’s JS per frame`, 'ms', bulk.holderMs)
  yield under(8, 'A watcher’s', 'ms', bulk.watcherMs)
  yield atMost(1, 'One frame on the wire', 'bytes', bulk.frameBytes, { 'dragging one': one.frameBytes })

  const [people, lapMs] = size([200, 1_500], [3, 300])
  const { jsMs } = await watchCrowd(browser, medium, people, lapMs)
  yield { work: `Watching ${people} people drag, JS per frame`, unit: 'ms', ours: jsMs }
}

async function* walking(browser: Browser, { small, large }: Scenes, size: Size) {
  const frames = size(240, 3)
  const [few, many] = [await walk(browser, small, frames), await walk(browser, large, frames)]
  for (const [figure, work] of [
    ['aheadMs', 'A frame of walking'],
    ['turningMs', 'A frame of walking while turning 115° a second'],
  ] as const) {
    yield atMost(2, `${work} among ${counted(large.count)} entities, JS`, 'ms', many[figure], {
      [`the same, at ${counted(small.count)}`]: few[figure],
    })
  }
}

async function* arriving(browser: Browser, { large }: Scenes, size: Size) {
  const [runs, clicks] = size([3, 15], [1, 1])
  const bare = await medians(runs, () => bareJoin(browser, large))
  const ours = await medians(runs, () => joinAndClick(browser, large, clicks))
  const entities = `${counted(large.count)} entities`
  yield atMost(2, `Opening ${entities}, until all are drawn`, 's', ours.seconds, { 'bare Y.applyUpdate': bare.seconds })
  yield atMost(2, 'The page’s heap', 'MB', ours.megabytes, { 'bare Y.applyUpdate': bare.megabytes })
  yield { work: 'The share of that time with a progress bar on screen', unit: '%', ours: 100 * ours.progressShare }

  const others = { 'three.js Raycaster over Meshes': await raycasterClickMs(browser, large, clicks) }
  yield atMost(1 / 20, `Click to selection among ${entities}, JS`, 'ms', ours.clickMs, others)
  yield { work: 'The same, with the panels and the frame that show it', unit: 'ms', ours: ours.clickAndFrameMs }
  yield { work: 'The first click, straight after opening', unit: 'ms', ours: ours.firstClickMs }
}

/** These come last, because they change the small scene. */
async function* lasting(browser: Browser, { small, medium }: Scenes, size: Size) {
  const [idleMs, drags] = size([4_000, 10_000], [100, 20])
  yield under(
    10,
    `An idle editor with ${counted(medium.count)} entities, CPU`,
    'ms/s',
    await idleCpu(browser, medium, idleMs),
  )
  const { beforeMb, afterMb } = await heapOverDrags(browser, small, drags)
  yield atMost(1.1, `The page’s heap after ${counted(drags)} drags`, 'MB', afterMb, { 'before them': beforeMb })
  const { withModels, afterwards } = await buffersFreed(browser, small)
  yield atMost(1 / 20, 'WebGL buffers left when the models have gone', 'kB', afterwards, {
    'with the models': withModels,
  })
}

/** The built editor in Chromium, under a real mouse. See js-time.ts for what is timed, and probe.ts for what is drawn. */
export const editor: Suite = async function* (size) {
  const browser = await launchBrowser()
  const server = await startManyhands()
  try {
    const sceneOf = (count: number) => createBigScene(server, size(count, 300))
    const scenes = { small: await sceneOf(1_000), medium: await sceneOf(10_000), large: await sceneOf(100_000) }
    await server.untilIdle()
    for (const rows of [dragging, walking, arriving, lasting]) yield* rows(browser, scenes, size)
  } finally {
    await Promise.all([browser.close(), server.stop()])
  }
}
