import { repeat } from '../../base/repeat.ts'
import type { Plugin } from '../../http/plugin.ts'
import { keepClock, warnOfJump } from './clock-keeper.ts'
import { Housekeeping } from './housekeeping.ts'

const CLOCK_NOTE_MS = 10 * 60_000

const housekeeping: Plugin<
  'db' | 'catalog' | 'assets' | 'rooms' | 'editLog' | 'checkpoints' | 'history' | 'threads' | 'log'
> = async (app, parts) => {
  const rememberClock = await keepClock(parts.db, parts.log)
  const stopRemembering = repeat(CLOCK_NOTE_MS, rememberClock, () => {})
  const job = new Housekeeping(parts)
  app.addHook('onListen', async () => {
    warnOfJump(parts.log)
    job.start()
  })
  app.addHook('preClose', async () => {
    stopRemembering()
    await job.stop()
    await rememberClock()
  })
}

export default housekeeping
