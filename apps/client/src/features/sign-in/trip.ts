// The way to the provider and back. Where the tab was, and the link that it came by, wait in this browser and go in no request.
import { ManyhandsError, SESSION_PREFIX } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { z } from 'zod'
import { HOME_URL, keepTabToken, pageInAddress, takeToken } from '../../kernel/address.ts'
import { forgetToken, rememberToken, signInWith } from '../../kernel/saved-tokens.ts'
import { storedState } from '../../ui/stored-state.ts'

/** Several tabs may be on their way at once. */
const MOST_TRIPS = 8

const tripSchema = z.object({
  state: z.string(),
  secret: z.string(),
  page: z.string(),
  link: z.string().optional(),
  invitation: z.string().optional(),
})

/** Shared by all tabs, since a provider that signs in by e-mail comes back in a new one. */
const trips = storedState('sign-in', z.object({ open: z.array(tripSchema).catch([]) }))

/** Signing out leaves the provider's own session, which would let the next person at this browser in as the last. */
const signedOut = storedState('signed-out', z.object({ isSo: z.boolean().catch(false) }))

export const askWhoSignsInNext = () => signedOut.setState({ isSo: true })

/** For the routes that take no token. */
export const anonymous = new HttpClient(HOME_URL, 'none')

let isLeaving = false
addEventListener('pageshow', () => {
  isLeaving = false
})
export const isLeavingToSignIn = () => isLeaving

export interface Errand {
  /** Connects the account to this invited member, instead of making a new member of it. */
  invitation?: string
  /** The link that this tab came by is not worth coming back to. */
  dropsLink?: boolean
  /** Or else the provider would give the account that has just been refused. */
  afresh?: boolean
}

export async function leaveForProvider({ invitation, dropsLink, afresh }: Errand) {
  // Connecting cannot be undone, so it does not take whichever account the provider last saw at this browser.
  const asksWho = afresh || invitation !== undefined || signedOut.getState().isSo
  const { url, state, secret } = await anonymous.startSignIn(asksWho)
  const token = takeToken()
  const link = dropsLink || token === invitation || token?.startsWith(SESSION_PREFIX) ? undefined : token
  const trip = { state, secret, page: pageInAddress(), link, invitation }
  trips.setState(({ open }) => ({ open: [trip, ...open].slice(0, MOST_TRIPS) }))
  isLeaving = true
  location.assign(url)
}

/** Puts the tab back where it was, and signs in. If that fails, it gives the cause, and what to try again. */
export async function returnFromProvider(): Promise<{ error: ManyhandsError; errand: Errand } | undefined> {
  const query = location.search
  const trip = trips.getState().open.find(({ state }) => state === new URLSearchParams(query).get('state'))
  trips.setState(({ open }) => ({ open: open.filter((each) => each !== trip) }))
  history.replaceState(null, '', HOME_URL + (trip?.page ?? ''))
  keepTabToken(trip?.link)
  if (!trip) {
    const message = 'This sign-in was not begun in this browser, or at this address, or it has been used already.'
    return { error: new ManyhandsError('bad-request', message), errand: {} }
  }

  const { secret, invitation } = trip
  try {
    const { token } = await anonymous.finishSignIn({ secret, query, invitation })
    rememberToken(token, { kind: 'member' })
    signInWith(token)
    signedOut.setState({ isSo: false })
    // Or else signing out would leave this browser signed in.
    if (invitation) await forgetToken(invitation)
    return undefined
  } catch (error) {
    if (!(error instanceof ManyhandsError)) throw error
    if (error.code === 'unauthorized') return { error, errand: { afresh: true } }
    return { error, errand: { invitation, afresh: error.code === 'forbidden' } }
  }
}
