import { isSameJson } from '@manyhands/scene'
import { actsAs, type Editor } from '../../../kernel/editor.ts'

/** A library may be on another node, whose edits this room hears nothing of. */
const REFRESH_MS = 10_000

let latest = 0

/** Offline, the last answer stands. */
export async function refreshLibraries(editor: Editor) {
  const { http, sceneId, placeables } = editor
  if (!actsAs(editor, 'editor')) return
  const asked = ++latest
  const { libraries } = await http.listLibraries(sceneId).catch(() => ({ libraries: undefined }))
  if (!libraries || asked < latest || isSameJson(libraries, placeables.libraries.getState())) return
  placeables.libraries.setState(libraries, true)
}

export function keepLibrariesFresh(editor: Editor) {
  const { room, placeables } = editor
  const refresh = () => refreshLibraries(editor)
  const refreshIfUseful = () => !document.hidden && placeables.libraries.getState().length > 0 && refresh()
  let wasOffline = room.status === 'offline'
  room.on('status', (status) => {
    if (wasOffline && status !== 'offline') refresh()
    wasOffline = status === 'offline'
  })
  room.on('news', (topic) => topic === 'libraries' && refresh())
  addEventListener('focus', refreshIfUseful)
  setInterval(refreshIfUseful, REFRESH_MS)
  refresh()
}
