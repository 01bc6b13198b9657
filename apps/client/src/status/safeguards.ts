import { forgetToken } from '../app/keyring.ts'
import type { Editor } from '../editor/editor.ts'

export function installSafeguards({ room, keeper, token }: Editor) {
  // Where the browser keeps unsent edits, closing the tab loses nothing and there is no need to ask.
  addEventListener('beforeunload', (event) => room.hasUnsavedEdits && !keeper.works && event.preventDefault())
  room.on('status', () => room.problem?.code === 'unauthorized' && forgetToken(token))
}
