import type { Plugin } from '../../http/plugin.ts'
import { keepInstancesCurrent } from './keep-instances-current.ts'

const prefabs: Plugin<'rooms' | 'log'> = async (_app, { rooms, log }) => {
  rooms.onOpen((room) => keepInstancesCurrent(room, log))
}

export default prefabs
