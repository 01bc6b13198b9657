// What the commands that talk to a running server have in common.
import { ManyhandsError } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { type Command, InvalidArgumentError } from 'commander'
import { flag } from './flag.ts'

export interface RemoteFlags {
  server: string
  token?: string
}

export const withRemoteFlags = (command: Command) =>
  command
    .addOption(flag('--server <url>', 'a running server').default('http://127.0.0.1:4747').argParser(parseServer))
    .addOption(flag('--token <token>', 'a link’s token or the admin’s; MANYHANDS_ADMIN_TOKEN will do'))

export function remoteOf({ server, token: given }: RemoteFlags) {
  const token = (given || process.env.MANYHANDS_ADMIN_TOKEN)?.trim()
  if (!token) throw new ManyhandsError('unauthorized', 'A token is needed. Give --token, or set MANYHANDS_TOKEN.')
  return { server, token, http: new HttpClient(server, token) }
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
