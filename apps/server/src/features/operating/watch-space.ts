import { repeat } from '../../base/repeat.ts'
import type { Core } from '../../http/plugin.ts'

const EVERY_MS = { disk: 1_000, quotas: 30_000 }

/** Keeps `space` up to date. Gives the function that stops it. */
export async function watchSpace({ space, log }: Pick<Core, 'space' | 'log'>) {
  let wasFull = false
  const warn = (err: unknown) => log.warn({ err }, 'Cannot tell how much room is left')
  async function lookAtDisk() {
    await space.lookAtDisk()
    const why = space.whyDiskFull
    if (why && !wasFull) log.error({}, `${why} Nothing more is stored until there is room`)
    wasFull = why !== undefined
  }
  await Promise.all([lookAtDisk().catch(warn), space.measure().catch(warn)])
  const stops = [repeat(EVERY_MS.disk, lookAtDisk, warn), repeat(EVERY_MS.quotas, () => space.measure(), warn)]
  return () => {
    for (const stop of stops) stop()
  }
}
