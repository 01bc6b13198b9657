import { createStore } from 'zustand'
import { isForgotten } from '../../kernel/address.ts'
import type { Editor } from '../../kernel/editor.ts'
import { forgetIfEnded } from '../../kernel/saved-tokens.ts'

/** Whether the browser has promised not to clear its storage. A private window and a plain-HTTP page never do. */
const storage = createStore(() => ({ isPersistent: false }))

/** Where unsent edits are, as the end of a sentence about them. */
export function whereEditsAre({ store }: Editor) {
  if (!store.works) return 'last only while this tab is open'
  return storage.getState().isPersistent
    ? 'are kept in this browser'
    : 'are kept in this browser, which may clear them once this tab is closed'
}

export function installSafeguards({ room, store, http, token }: Editor) {
  navigator.storage?.persist().then((isPersistent) => storage.setState({ isPersistent }))
  const areKept = () => store.works && !store.isBehind && storage.getState().isPersistent
  const wouldLose = () => room.hasUnsavedEdits && !areKept() && !isForgotten()
  addEventListener('beforeunload', (event) => wouldLose() && event.preventDefault())
  // A socket's close code cannot say whether this server issued the token, so ask over HTTP.
  room.on(
    'status',
    () => room.problem?.code === 'unauthorized' && http.access().catch((error) => forgetIfEnded(token, error)),
  )
}
