import { HttpClient } from '@manyhands/sdk/internal'
import { onTestFinished } from 'vitest'
import { signIn, startProvider } from './provider.ts'
import { ADMIN, openStudio } from './studio.ts'

/** A kept connection would not outlive a restart. */
const fetchAfresh = (url, request) => fetch(url, { ...request, headers: { ...request.headers, connection: 'close' } })

export const clientOf = (studio, token = ADMIN) => new HttpClient(studio.url, token, fetchAfresh)

async function memberWith(studio, token) {
  const http = clientOf(studio, token)
  return { ...(await http.access()), token, http }
}

export const invited = async (studio, label, terms = {}) =>
  memberWith(studio, (await clientOf(studio).createInvitation({ label, ...terms })).token)

export const signedIn = async (studio, login, invitation = undefined) =>
  memberWith(studio, await signIn(studio, login, invitation))

/** `accounts` is for the provider, and `settings` for the server's use of it. */
export async function openWithProvider({ accounts = {}, settings = {}, ...options } = {}) {
  const provider = await startProvider(accounts)
  onTestFinished(provider.stop)
  const studio = await openStudio({ ...options, provider: { ...provider.settings, ...settings } })
  provider.register(studio.url)
  return Object.assign(studio, { provider })
}
