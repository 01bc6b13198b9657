import { forgetCopies } from '@manyhands/sdk/internal'
import { createStore } from 'zustand'
import { isForgotten } from '../../kernel/address.ts'
import type { Editor } from '../../kernel/editor.ts'
import { forgetIfEnded } from '../../kernel/saved-tokens.ts'
import { isLeavingToSignIn } from '../sign-in/trip.ts'

/** Whether the browser has promised not to clear its storage. A private window and a plain-HTTP page never do. */
const storage = createStore(() => ({ isPersistent: false }))

/** Where unsent edits are, as the end of a sentence about them. */
export function whereEditsAre({ store }: Editor) {
  if (!store.works) return 'last only while this tab is open'
  return storage.getState().isPersistent
    ? 'are kept in this browser'
    : 'are kept in this browser, which may clear them once this tab is closed'
}

export function installSafeguards({ room, store, http, token, sceneId }: Editor) {
  navigator.storage?.persist().then((isPersistent) => storage.setState({ isPersistent }))
  // A browser clears its storage when it is closed or short of room, and not on the way to sign in.
  const areKept = () => store.works && !store.isBehind && (storage.getState().isPersistent || isLeavingToSignIn())
  const wouldLose = () => room.hasUnsavedEdits && !areKept() && !isForgotten()
  addEventListener('beforeunload', (event) => wouldLose() && event.preventDefault())
  room.on('status', (status) => {
    if (status !== 'closed') return
    // A socket's close code cannot say whether this server issued the token, so ask over HTTP.
    if (room.problem?.code === 'unauthorized') http.access().catch((error) => forgetIfEnded(token, error))
    if (room.problem?.code === 'forbidden') forgetCopies(token, sceneId)
  })
}
