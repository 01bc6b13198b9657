import { randomId } from '@manyhands/protocol'
import { z } from 'zod'
import { storedState } from '../ui/stored-state.ts'

/** Ends in a slash. */
export const HOME_URL = new URL('.', document.baseURI).href

export const sceneUrl = (sceneId: string) => `${HOME_URL}s/${sceneId}`

export const ADMIN_URL = `${HOME_URL}admin`

/** The address of this page, from the home page's. */
export const pageInAddress = () => location.pathname.slice(new URL(HOME_URL).pathname.length)

export const withToken = (url: string, token: string) => `${url}#${new URLSearchParams({ token })}`

export const sceneInAddress = () => location.pathname.match(/\/s\/([^/]+)\/?$/)?.[1]

export const isLoopback = () => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname)

/** The code in the link that the server printed as it started. */
export const signInCode = () => new URLSearchParams(location.hash.slice(1)).get('sign-in')

/** No page can reach other history entries, so each names the era in which its token was given. */
const eras = storedState('era', z.object({ era: z.string().catch('') }))
const pageEra = eras.getState().era

const historyState = z.object({ token: z.string(), era: z.string().catch('') })

/** Moves a token into the tab's history entry, where it outlives a reload but is neither copied nor seen by other tabs. */
export const keepTabToken = (token: string | undefined) =>
  history.replaceState({ token, era: pageEra }, '', location.origin + location.pathname + location.search)

/** The token that this tab was opened with. */
export function takeToken(): string | undefined {
  const given = new URLSearchParams(location.hash.slice(1)).get('token')?.trim()
  if (given) keepTabToken(given)
  const { data } = historyState.safeParse(history.state)
  return data?.era === pageEra ? data.token : undefined
}

/** Makes the token in every history entry of every tab useless, and sends each open page home. */
export const endTabTokens = () => eras.setState({ era: randomId() })

export const isForgotten = () => eras.getState().era !== pageEra

export function leaveWhenTabTokensEnd() {
  eras.subscribe(({ era }) => era !== pageEra && era !== '' && location.replace(HOME_URL))
}
