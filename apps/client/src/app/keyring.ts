import { accessBody, ROLES } from '@manyhands/protocol'
import { z } from 'zod'
import { storedState } from './stored-state.ts'

export type Access = z.infer<typeof accessBody>

/** The tokens that this browser has been given, so that an address without one still opens. */
const keyring = storedState(
  'keyring',
  z.object({ keys: z.array(z.object({ token: z.string(), access: accessBody })).catch([]) }),
)

const RANKS = [...ROLES, 'member', 'admin']
const rankOf = (access: Access) => RANKS.indexOf(access.kind === 'link' ? access.role : access.kind)

const without = (token: string) => keyring.getState().keys.filter((key) => key.token !== token)

export const rememberToken = (token: string, access: Access) =>
  keyring.setState({ keys: [{ token, access }, ...without(token)] })

export const forgetToken = (token: string) => keyring.setState({ keys: without(token) })

/** The admin's token or a member's, if this browser has one. */
export const tokenToMakeScenes = () => keyring.getState().keys.find(({ access }) => access.kind !== 'link')?.token

/** The tokens that may open a scene or, without one, all of them. The most able come first. */
export function tokensFor(sceneId?: string): string[] {
  return keyring
    .getState()
    .keys.filter(({ access }) => access.kind !== 'link' || sceneId === undefined || access.scene === sceneId)
    .sort((a, b) => rankOf(b.access) - rankOf(a.access))
    .map(({ token }) => token)
}
