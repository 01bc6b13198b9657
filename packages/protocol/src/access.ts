/** From least to most. */
export const ROLES = ['viewer', 'commenter', 'editor', 'owner'] as const
export type Role = (typeof ROLES)[number]

export const atLeast = (role: Role, needed: Role) => ROLES.indexOf(role) >= ROLES.indexOf(needed)

/** The token of a member who signed in with the provider begins with this. */
export const SESSION_PREFIX = 'mhs_'

const LINK_WITH_ACCOUNT = /^(mh_[\w-]{32})\.(.+)$/

/** One token, in which a link gives the role, and a member's token or the admin's says who has come by it. */
export function joinTokens(link: string, account: string | undefined) {
  const joined = `${link}.${account}`
  return account && account !== link && splitTokens(joined)[0] === link ? joined : link
}

export function splitTokens(token: string): [own: string, account: string | undefined] {
  const [, link = token, account] = LINK_WITH_ACCOUNT.exec(token) ?? []
  return [link, account]
}

/** Begins a member's `person`, which is the same on every device. */
export const MEMBER_PERSON = 'member:'
