import { type Access, ManyhandsError, ROLES } from '@manyhands/protocol'
import { z } from 'zod'
import { storedState } from '../ui/stored-state.ts'

/** What is kept of a token's access. */
const keptAccess = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('admin') }),
  z.object({ kind: z.literal('member'), label: z.string().catch('') }),
  z.object({ kind: z.literal('link'), scene: z.string(), role: z.enum(ROLES) }),
])

/** The tokens that this browser has been given, so that an address without one still opens. */
const savedTokens = storedState(
  'keyring',
  z.object({ keys: z.array(z.object({ token: z.string(), access: keptAccess })).catch([]) }),
)

const RANKS = [...ROLES, 'member', 'admin']
const rankOf = (access: z.infer<typeof keptAccess>) => RANKS.indexOf(access.kind === 'link' ? access.role : access.kind)

const without = (token: string) => savedTokens.getState().keys.filter((key) => key.token !== token)

export const rememberToken = (token: string, access: Access) =>
  savedTokens.setState({ keys: [{ token, access }, ...without(token)] })

export const forgetToken = (token: string) => savedTokens.setState({ keys: without(token) })

/** The admin's token or a member's, if this browser has one. */
export const tokenToMakeScenes = () => savedTokens.getState().keys.find(({ access }) => access.kind !== 'link')?.token

/** The tokens that may open a scene or, without one, all of them. The highest role comes first. */
export function tokensFor(sceneId?: string): string[] {
  return savedTokens
    .getState()
    .keys.filter(({ access }) => access.kind !== 'link' || sceneId === undefined || access.scene === sceneId)
    .sort((a, b) => rankOf(b.access) - rankOf(a.access))
    .map(({ token }) => token)
}

export type Attempt<T> = { ok: true; value: T } | { ok: false; error: ManyhandsError | undefined }

/** Opens something with the first token that works. With no token to try, it fails without an error. */
export async function tryTokens<T>(tokens: string[], open: (token: string) => Promise<T>): Promise<Attempt<T>> {
  let error: ManyhandsError | undefined
  for (const token of tokens) {
    try {
      return { ok: true, value: await open(token) }
    } catch (cause) {
      error = cause instanceof ManyhandsError ? cause : new ManyhandsError('internal', String(cause), { cause })
      if (error.code === 'unauthorized') forgetToken(token)
    }
  }
  return { ok: false, error }
}
