// What the commands that talk to a running server have in common.
import { ManyhandsError } from '@manyhands/protocol'
import { HttpClient, type LiveRoom, openRoom } from '@manyhands/sdk/internal'
import { type Command, InvalidArgumentError } from 'commander'
import { flag, resetSwitchesThatAreOff } from './flag.ts'

export interface RemoteFlags {
  server: string
  token?: string
}

const ROOM_TIMEOUT_MS = 120_000

export const SCENE_ARGUMENT = 'the scene’s id, or a link to it'

export const withRemoteFlags = (command: Command) =>
  command
    .addOption(flag('--server <url>', 'a running server').default('http://127.0.0.1:4747').argParser(parseServer))
    .addOption(flag('--token <token>', 'a link’s token, a member’s or the admin’s; MANYHANDS_ADMIN_TOKEN will do'))
    .hook('preAction', resetSwitchesThatAreOff)

export function remoteOf({ server, token: given }: RemoteFlags) {
  const token = (given || process.env.MANYHANDS_ADMIN_TOKEN)?.trim()
  if (!token) throw new ManyhandsError('unauthorized', 'A token is needed. Give --token, or set MANYHANDS_TOKEN.')
  return { server, token, http: new HttpClient(server, token) }
}

/** A link brings its own server and token, which win over the flags. */
export function sceneOf(idOrLink: string, flags: RemoteFlags) {
  if (!/^https?:\/\//i.test(idOrLink)) return { ...remoteOf(flags), scene: idOrLink }
  const url = URL.canParse(idOrLink) ? new URL(idOrLink) : undefined
  const [, base, scene] = /^(.*)\/s\/([\w-]+)\/?$/.exec(url?.pathname ?? '') ?? []
  if (!url || !scene)
    throw new ManyhandsError('bad-request', 'A scene’s link is like https://HOST/s/SCENE#token=TOKEN.')

  const server = url.origin + base
  const token = new URLSearchParams(url.hash.slice(1)).get('token')
  // A token in the environment is for one server, and must not be sent to wherever a link leads.
  if (!token && url.origin !== new URL(flags.server).origin) {
    throw new ManyhandsError('unauthorized', `The link has no token. To use your own there, give --server ${server}.`)
  }
  return { ...remoteOf({ server, token: token || flags.token }), scene }
}

/** Joins the scene under a name, for as long as some work takes. */
export async function inRoom<Result>(
  { server, token, scene }: ReturnType<typeof sceneOf>,
  name: string,
  work: (room: LiveRoom) => Promise<Result>,
) {
  const room = await openRoom({ server, token, scene, name })
  // The room would wait for ever for a server that has gone.
  const timer = setTimeout(() => room.close(), ROOM_TIMEOUT_MS)
  try {
    return await work(room)
  } finally {
    clearTimeout(timer)
    room.close()
  }
}

/** Messages quote names from files, which must not break the line or steer the terminal. */
export const printable = (message: string) => message.replace(/\p{Cc}+/gu, ' ')

/** On stderr, so that stdout holds only what a script wants. */
export function printNotes(notes: readonly string[]) {
  for (const note of notes) console.error(`Note: ${printable(note)}`)
}

function parseServer(text: string) {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text
  throw new InvalidArgumentError('It must be like http://127.0.0.1:4747.')
}
