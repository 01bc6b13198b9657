import { SESSION_PREFIX } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { HOME_URL } from '../../kernel/address.ts'
import { forgetToken, tokensFor } from '../../kernel/saved-tokens.ts'
import { askWhoSignsInNext } from './trip.ts'

export function unlessEnded(error: { code?: string }) {
  if (error.code !== 'unauthorized' && error.code !== 'not-found') throw error
}

/** Ends every session that this browser has. There are several if several tabs signed in. */
export async function signOut() {
  askWhoSignsInNext()
  for (const token of tokensFor().filter((each) => each.startsWith(SESSION_PREFIX))) {
    await endOwnSession(new HttpClient(HOME_URL, token)).catch(unlessEnded)
    await forgetToken(token)
  }
}

async function endOwnSession(http: HttpClient) {
  const access = await http.access()
  if (access.kind === 'member' && access.session) await http.members.endSession(access.session)
}
