import { type Access, atLeast, type ListedScene } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'

/** What one token opens. */
export interface TokenScenes {
  token: string
  http: HttpClient
  access: Access
  scenes: ListedScene[]
}

/** A scene, with the token that has the highest role in it. */
export type HomeScene = ListedScene & Pick<TokenScenes, 'token' | 'http'> & { isMine: boolean }

/** A branch goes under its parent, if that is in the list. */
export function groupBranches(scenes: readonly HomeScene[]) {
  const listed = new Set(scenes.map(({ id }) => id))
  return scenes
    .filter(({ parent }) => !listed.has(parent ?? ''))
    .map((scene) => ({ scene, branches: scenes.filter(({ parent }) => parent === scene.id) }))
}

/** Each scene once, the latest changed first. */
export function mergeScenes(keys: readonly TokenScenes[]): HomeScene[] {
  const byId = new Map<string, HomeScene>()
  for (const { token, http, access, scenes } of keys) {
    for (const scene of scenes) {
      const known = byId.get(scene.id)
      const best = known && atLeast(known.role, scene.role) ? known : { ...scene, token, http }
      const isOwn = access.kind === 'admin' ? scene.owner === null : scene.owner?.id === access.id
      byId.set(scene.id, { ...best, owner: scene.owner ?? known?.owner, isMine: isOwn || known?.isMine === true })
    }
  }
  return [...byId.values()].sort((a, b) => b.changedAt.localeCompare(a.changedAt))
}
