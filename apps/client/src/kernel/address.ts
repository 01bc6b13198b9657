import { z } from 'zod'

/** Ends in a slash. */
export const HOME_URL = new URL('.', document.baseURI).href

export const sceneUrl = (sceneId: string) => `${HOME_URL}s/${sceneId}`

export const withToken = (url: string, token: string) => `${url}#${new URLSearchParams({ token })}`

export const sceneInAddress = () => location.pathname.match(/\/s\/([^/]+)\/?$/)?.[1]

export const isLoopback = () => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname)

/** The code in the link that the server printed as it started. */
export const signInCode = () => new URLSearchParams(location.hash.slice(1)).get('sign-in')

const historyState = z.object({ token: z.string() })

/**
 * The token that this tab was opened with. It moves from the fragment into the tab's history entry, where it
 * outlives a reload but is neither copied with the address nor seen by other tabs.
 */
export function takeToken(): string | undefined {
  const token = new URLSearchParams(location.hash.slice(1)).get('token')?.trim()
  if (token) history.replaceState({ token }, '', location.origin + location.pathname + location.search)
  return historyState.safeParse(history.state).data?.token
}
