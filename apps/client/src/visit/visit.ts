import { HttpClient, type Keeper, type LiveRoom, openBrowserKeeper, openRoom } from '@manyhands/sdk/internal'
import { HOME_URL } from '../app/address.ts'
import { rememberToken } from '../app/keyring.ts'
import { identity } from '../people/identity.ts'

/** One scene, opened with one token. */
export interface Visit {
  readonly sceneId: string
  readonly token: string
  readonly room: LiveRoom
  readonly http: HttpClient
  readonly keeper: Keeper
}

export async function beginVisit(sceneId: string, token: string, onProgress: (fraction?: number) => void) {
  const keeper = await openBrowserKeeper(sceneId, token)
  const room = await openRoom({
    server: HOME_URL,
    scene: sceneId,
    token,
    keeper,
    ...identity.getState(),
    onProgress: (loadedBytes, totalBytes) => onProgress(totalBytes > 0 ? loadedBytes / totalBytes : undefined),
  })
  const http = new HttpClient(HOME_URL, token)
  // A scene that opens offline has been opened before, and its token was remembered then.
  const access = room.status === 'offline' ? undefined : await http.access().catch(() => undefined)
  if (access) rememberToken(token, access)
  return { sceneId, token, room, http, keeper } satisfies Visit
}
