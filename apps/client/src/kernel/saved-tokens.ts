import { atLeast, joinTokens, ManyhandsError, ROLES, type Role, TokenEndedError } from '@manyhands/protocol'
import { forgetCopies, HttpClient } from '@manyhands/sdk/internal'
import { z } from 'zod'
import { storedState } from '../ui/stored-state.ts'
import { HOME_URL } from './address.ts'

/** How far this computer's clock may be behind the server's. */
const CLOCK_SLACK_MS = 10 * 60_000

const savedToken = z.object({
  token: z.string(),
  access: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('admin') }),
    z.object({ kind: z.literal('member') }),
    z.object({ kind: z.literal('link'), scene: z.string(), role: z.enum(ROLES) }),
  ]),
})

/** The tokens that this browser has been given, so that an address without one still opens. */
const savedTokens = storedState(
  'keyring',
  z.object({ keys: z.array(savedToken).catch([]), signedInWith: z.string().optional().catch(undefined) }),
)

/** The parent of each branch that this browser has heard of. An editor's link to that opens the branch too. */
const knownBranches = storedState('branches', z.object({ parents: z.record(z.string(), z.string()).catch({}) }))

export const knownParentOf = (sceneId: string): string | undefined => knownBranches.getState().parents[sceneId]

export function rememberBranches(scenes: readonly { id: string; parent?: string }[]) {
  const learnt = scenes.flatMap(({ id, parent }) => (parent && !knownParentOf(id) ? [[id, parent]] : []))
  if (learnt.length > 0)
    knownBranches.setState(({ parents }) => ({ parents: { ...parents, ...Object.fromEntries(learnt) } }))
}

const opens = ({ scene, role }: { scene: string; role: Role }, sceneId: string) =>
  scene === sceneId || (scene === knownParentOf(sceneId) && atLeast(role, 'editor'))

/** The links that may open a branch which this browser has not heard of. There are none if a link is known to open it. */
export function linksThatMayOpen(sceneId: string) {
  const links = ranked().flatMap(({ token, access }) => (access.kind === 'link' ? { token, ...access } : []))
  if (links.some((link) => opens(link, sceneId))) return []
  return links.flatMap(({ token, role }) => (atLeast(role, 'editor') ? token : []))
}

const RANKS = [...ROLES, 'member', 'admin']
const rankOf = ({ access }: z.infer<typeof savedToken>) =>
  RANKS.indexOf(access.kind === 'link' ? access.role : access.kind)

/** The highest role comes first and, of equals, the one that was last given. */
const ranked = () => savedTokens.getState().keys.toSorted((a, b) => rankOf(b) - rankOf(a))

export function rememberToken(token: string, access: z.infer<typeof savedToken>['access']) {
  const { keys } = savedTokens.getState()
  if (keys.some((key) => key.token === token)) return
  savedTokens.setState({ keys: [savedToken.parse({ token, access }), ...keys] })
}

/** Makes this the token that new scenes belong to. It is the admin's or a member's. */
export const signInWith = (token: string) => savedTokens.setState({ signedInWith: token })

/** Who this browser is signed in as: the admin's token or a member's, if it has one. */
export function tokenToMakeScenes() {
  const makers = ranked().filter(({ access }) => access.kind !== 'link')
  return (makers.find(({ token }) => token === savedTokens.getState().signedInWith) ?? makers[0])?.token
}

/** Undefined for one that this browser has not kept. */
export const kindOf = (token: string) => ranked().find((key) => key.token === token)?.access.kind

/** What to send for a token. A link goes with the token that this browser is signed in with, which says who has come by it. */
export const credentialFor = (token: string) =>
  (kindOf(token) ?? 'link') === 'link' ? joinTokens(token, tokenToMakeScenes()) : token

/** The tokens that may open a scene or, without one, all of them. The highest role comes first. */
export const tokensFor = (sceneId?: string): string[] =>
  ranked()
    .filter(({ access }) => access.kind !== 'link' || sceneId === undefined || opens(access, sceneId))
    .map(({ token }) => token)

/**
 * Forgets a token and the scenes that were kept for it, if the error proves that it has ended. A server that does not
 * know the token may have been started on the wrong data, and one that calls it expired may have a wrong clock.
 */
export async function forgetIfEnded(token: string, error: unknown) {
  if (!(error instanceof TokenEndedError)) return
  if (error.expiredAt && Date.parse(error.expiredAt) > Date.now() + CLOCK_SLACK_MS) return
  await forgetToken(token)
}

export async function forgetToken(token: string) {
  await forgetCopies(token)
  const { keys, signedInWith } = savedTokens.getState()
  savedTokens.setState({
    keys: keys.filter((key) => key.token !== token),
    signedInWith: signedInWith === token ? undefined : signedInWith,
  })
}

export type Attempt<T> = { ok: true; value: T } | { ok: false; error: ManyhandsError | undefined }

type Open<T> = (token: string, credential: string) => Promise<T>

/** When the session beside a link has ended, the link may still open with another, or alone. */
async function openSignedIn<T>(token: string, open: Open<T>): Promise<T> {
  const [account, credential] = [tokenToMakeScenes(), credentialFor(token)]
  try {
    return await open(token, credential)
  } catch (error) {
    if (!account || credential === token || (error as ManyhandsError).code !== 'signed-out') throw error
    await new HttpClient(HOME_URL, account).access().catch((refusal) => forgetIfEnded(account, refusal))
    return tokenToMakeScenes() === account ? open(token, token) : openSignedIn(token, open)
  }
}

/** Opens something with the first token that works. With no token to try, it fails without an error. */
export async function tryTokens<T>(tokens: string[], open: Open<T>): Promise<Attempt<T>> {
  let error: ManyhandsError | undefined
  for (const token of tokens) {
    try {
      return { ok: true, value: await openSignedIn(token, open) }
    } catch (cause) {
      error = cause instanceof ManyhandsError ? cause : new ManyhandsError('internal', String(cause), { cause })
      await forgetIfEnded(token, error)
    }
  }
  return { ok: false, error }
}
