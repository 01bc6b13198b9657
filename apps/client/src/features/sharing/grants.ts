import type { Role } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'
import { HOME_URL, sceneUrl, withToken } from '../../kernel/address.ts'

/** In the order in which they are offered. */
export const ROLE_NAMES: Record<Role, string> = {
  editor: 'Can edit',
  commenter: 'Can comment',
  viewer: 'Can view',
  owner: 'Owner',
}

/** What a link allows, and until when. An invitation has no role. */
export interface Terms {
  role?: Role
  history?: boolean
  expiresAt: string | null
}

export interface Grant extends Terms {
  id: string
  label: string
  createdAt: string
  issuer?: { id: string; label: string } | null
}

/** A scene's links, or the server's invitations: they are made, listed and revoked alike. */
export interface Grants {
  noun: 'link' | 'invitation'
  list(): Promise<Grant[]>
  issue(request: Required<Terms> & { label: string }): Promise<{ id: string; url: string }>
  revoke(id: string): Promise<void>
}

// Addresses are made from the page's own, since the server may be behind a proxy and not know it.

export const linksOf = (http: HttpClient, sceneId: string): Grants => ({
  noun: 'link',
  list: async () => (await http.listLinks(sceneId)).links,
  async issue(request) {
    const { id, token } = await http.createLink(sceneId, request)
    return { id, url: withToken(sceneUrl(sceneId), token) }
  },
  revoke: (id) => http.revokeLink(sceneId, id),
})

export const invitationsOf = (http: HttpClient): Grants => ({
  noun: 'invitation',
  list: async () => (await http.listInvitations()).invitations,
  async issue({ label, expiresAt }) {
    const { id, token } = await http.createInvitation({ label, expiresAt })
    return { id, url: withToken(HOME_URL, token) }
  },
  revoke: (id) => http.revokeInvitation(id),
})

/** Editors and owners always have history. */
export const mayLackHistory = (role: Role | undefined) => role === 'viewer' || role === 'commenter'

export const formatTime = (iso: string) =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export function describeTerms({ role, history, expiresAt }: Terms): string {
  const expiry = expiresAt && (Date.parse(expiresAt) > Date.now() ? `until ${formatTime(expiresAt)}` : 'expired')
  const sees = mayLackHistory(role) && (history ? 'with history' : 'no history')
  return [role && ROLE_NAMES[role], sees, expiry].filter(Boolean).join(' · ')
}

export const REMOVAL = 'Their invitation, sessions and shares end, and every link that they made. Their scenes stay.'
