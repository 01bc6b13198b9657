import type { Plugin } from '../../http/plugin.ts'
import { Housekeeping } from './housekeeping.ts'

const housekeeping: Plugin<'catalog' | 'assets' | 'rooms' | 'editLog' | 'checkpoints' | 'log'> = async (app, parts) => {
  const job = new Housekeeping(parts)
  app.addHook('onListen', async () => job.start())
  app.addHook('preClose', () => job.stop())
}

export default housekeeping
