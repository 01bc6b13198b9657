import { atLeast, type ListedScene } from '@manyhands/protocol'
import type { HttpClient } from '@manyhands/sdk/internal'

/** What one token opens. */
export interface TokenScenes {
  token: string
  http: HttpClient
  scenes: ListedScene[]
}

/** A scene, with the token that has the highest role in it. */
export type HomeScene = ListedScene & Pick<TokenScenes, 'token' | 'http'>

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
  for (const { token, http, scenes } of keys) {
    for (const scene of scenes) {
      const known = byId.get(scene.id)
      if (!known || !atLeast(known.role, scene.role)) byId.set(scene.id, { ...scene, token, http })
    }
  }
  return [...byId.values()].sort((a, b) => b.changedAt.localeCompare(a.changedAt))
}
