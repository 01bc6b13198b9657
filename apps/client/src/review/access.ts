import { atLeast, type Role } from '@manyhands/protocol'
import type { Editor } from '../editor/editor.ts'

/** Unlike `canEdit`, this still holds during a preview. */
export const actsAs = ({ room }: Editor, role: Role) => atLeast(room.role, role) && room.status !== 'closed'

/** The server can only act on the edits that it has, so mine go first. */
export async function sendEdits({ room }: Editor) {
  const isOffline = room.status === 'offline'
  let stopListening = () => {}
  const dropped = new Promise<'offline'>((resolve) => {
    stopListening = room.on('status', (status) => status === 'offline' && resolve(status))
  })
  const outcome = await Promise.race([isOffline ? 'offline' : room.saved(), dropped]).finally(stopListening)
  if (outcome === 'offline') throw new Error('You are offline. Try again once the connection is back.')
}
