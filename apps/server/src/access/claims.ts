import { ManyhandsError } from '@manyhands/protocol'
import type { Identity } from './members.ts'

/** Who may sign in. Each limit that is set must be met. */
export interface Admission {
  /** In lower case. */
  domains?: readonly string[]
  groups?: readonly string[]
  groupsClaim: string
}

type Claims = Readonly<Record<string, unknown>>

const textOf = (claim: unknown) => (typeof claim === 'string' && !claim.includes('\0') ? claim : '')

/** Reads who someone is from what the provider says of them, and throws if the host does not let them in. */
export function admit(limits: Admission, inToken: Claims & { iss: string; sub: string }, inUserInfo: Claims): Identity {
  const { domains, groups, groupsClaim } = limits
  const claims = { ...inUserInfo, ...inToken }
  const email = verifiedEmail(inToken) ?? verifiedEmail(inUserInfo) ?? null
  const refuse = (why: string) => new ManyhandsError('forbidden', why)

  if (domains && email === null)
    throw refuse('This server lets people in by their e-mail address, and the provider has not verified yours.')
  if (domains && !domains.includes(/@([^@]+)$/.exec(email ?? '')?.[1]?.toLowerCase() ?? ''))
    throw refuse(`You signed in as ${email}, and this server does not let in addresses at that domain.`)
  if (groups && claims[groupsClaim] === undefined)
    throw refuse(`This server lets people in by their group, and the provider sent no “${groupsClaim}” claim for you.`)
  if (groups && ![claims[groupsClaim]].flat().some((group) => groups.includes(textOf(group))))
    throw refuse('Your account is in none of the groups that this server lets in.')

  const name = textOf(claims.name) || textOf(claims.preferred_username) || (email?.split('@')[0] ?? '')
  return { issuer: inToken.iss, subject: inToken.sub, name, email }
}

/** Some providers send the flag as text. */
const verifiedEmail = ({ email, email_verified }: Claims) =>
  ((email_verified === true || email_verified === 'true') && textOf(email)) || undefined
