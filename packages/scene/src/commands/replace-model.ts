import { type EntityId, fail, type Model } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { olderVersionsOf } from '../models/behind.ts'
import { Follower } from '../models/follow.ts'
import { placementsOf, setVersion, versionOf } from '../models/versions.ts'
import type { Command } from '../plan.ts'
import { followsPrefabsModel } from '../prefabs/links.ts'
import { editWithParts } from '../prefabs/parts.ts'
import { exists, isAlive } from '../tree.ts'
import { assetFor } from './place-model.ts'

/**
 * Puts a new version of a model in the place of the old, wherever that is placed, and returns the placements' roots.
 * Each part follows its node, except in what someone has changed. New nodes are added. Parts whose nodes are gone are
 * trashed, and listed in the result's `trashed`.
 */
export const replaceModel = (current: Model, next: Model): Command => ({
  label: 'Replace model',
  apply(draft) {
    const id = assetFor(draft, current) ?? ''
    const asset = draft.value('assets', id)
    if (asset?.hash !== current.hash)
      return fail('not-found', `“${current.name}” is not in the scene, or has been replaced.`)

    draft.meshBounds.learn(next)
    const { trashed, ambiguous } = editWithParts(draft, (withParts) => followAll(withParts, id, current, next))
    draft.set('assets', id, { ...asset, hash: next.hash })

    const ids = placementsOf(draft, id).filter((root) => isAlive(draft, root))
    const inScene = (parts: EntityId[]) => parts.filter((part) => exists(draft, part))
    return { ok: true, ids, trashed: inScene(trashed), ambiguous: inScene(ambiguous) }
  },
})

/** A model in a prefab follows its file there, and the prefab's instances follow that. */
function followAll(draft: Draft, asset: string, current: Model, next: Model) {
  const follower = new Follower(draft, next, [current])
  const roots = placementsOf(draft, asset).filter((root) => !followsPrefabsModel(draft, root))
  // One that is behind has parts of a file that is not at hand. The server brings it up to date.
  const behind = new Set(roots.filter((root) => olderVersionsOf(draft, root).length > 0))
  for (const change of roots.flatMap((root) => (behind.has(root) ? [] : follower.follow(root)))) draft.pencil(change)
  for (const root of behind) setVersion(draft, root, versionOf(draft, root))
  return follower
}
