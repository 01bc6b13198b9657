import { forgetToken } from '../app/keyring.ts'
import type { Editor } from '../editor/editor.ts'

export function installSafeguards({ room, keeper, token }: Editor) {
  // Once the browser has kept the unsent edits, closing the tab loses nothing and there is no need to ask.
  const wouldLose = () => room.hasUnsavedEdits && (!keeper.works || keeper.isBehind)
  addEventListener('beforeunload', (event) => wouldLose() && event.preventDefault())
  room.on('status', () => room.problem?.code === 'unauthorized' && forgetToken(token))
}
