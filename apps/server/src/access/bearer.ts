import { type Holder, ManyhandsError, type Role, SESSION_ENDED, TokenEndedError } from '@manyhands/protocol'
import { isoOf } from '../base/clock.ts'

interface Token {
  id: string
  label: string
  expiresAtMs: number | null
  /** Empty for a bearer who was recalled by id. */
  tokenHash: string
}

/** Someone who is signed in. A member's `id` is their own, by whichever of their tokens they came. */
export type Account = Token &
  ({ kind: 'admin' } | { kind: 'member'; profile: Holder; session: string | null; hasIdentity: boolean })

/** A link alone decides what its bearer may do. An `account` beside it only says who they are. */
export type Bearer =
  Account | (Token & { kind: 'link'; scene: string; role: Role; history: boolean; account?: Account })

export const accountOf = (bearer: Bearer) => (bearer.kind === 'link' ? bearer.account : bearer)

/** Each token that a bearer gave. */
export const tokensOf = (bearer: Bearer): Bearer[] =>
  bearer.kind === 'link' && bearer.account ? [bearer, bearer.account] : [bearer]

/** Without a time, it was revoked. */
export function tokenEnded(isSession: boolean, expiredAtMs?: number | null) {
  if (expiredAtMs === undefined || expiredAtMs === null)
    return new TokenEndedError(isSession ? SESSION_ENDED : 'This link has been revoked.')
  return new TokenEndedError(
    isSession ? SESSION_ENDED : 'This link has expired. Ask for a new one.',
    isoOf(expiredAtMs),
  )
}

/** An `unauthorized` would say that the link is dead. */
export const accountEnded = () => new ManyhandsError('signed-out', SESSION_ENDED)

/** What to tell a bearer when one of their tokens ends. */
export const endOf = (bearer: Bearer, token: Bearer, expiredAtMs?: number | null) =>
  token === bearer ? tokenEnded(token.kind === 'member' && token.session !== null, expiredAtMs) : accountEnded()
