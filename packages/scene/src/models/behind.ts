// What the server needs to bring placed models up to date after edits that could not do so themselves.
import type { Asset, Change, Content, EntityId, Source } from '@manyhands/protocol'
import { Draft } from '../draft.ts'
import { followsPrefabsModel, isRelink } from '../prefabs/links.ts'
import { idsOf, isAddition, isOfEntity, isRevival } from '../step.ts'
import type { SceneView } from '../walk.ts'
import { leftoversOf } from './former-models.ts'
import {
  assetOf,
  isPart,
  isReplacement,
  modelRootOf,
  partsOf,
  placementsOf,
  setVersion,
  versionOf,
} from './versions.ts'

/** The files that a placement's parts are of, if any of them is not the current one. */
export function olderVersionsOf(scene: SceneView, root: EntityId): string[] {
  const current = assetOf(scene, root)?.hash
  if (current === undefined) return []
  const members = [root, ...partsOf(scene, root).filter((id) => !scene.value('trashed', id))]
  return [...new Set(members.flatMap((id) => versionOf(scene, id) ?? []))].filter((hash) => hash !== current)
}

function rootsBehind(scene: SceneView, ids: readonly EntityId[]) {
  const isBehind = (id: EntityId) => !scene.value('trashed', id) || !isPart(scene, id)
  return ids.flatMap((id) => {
    const current = assetOf(scene, id)?.hash
    return current !== undefined && isBehind(id) && versionOf(scene, id) !== current
      ? (modelRootOf(scene, id) ?? [])
      : []
  })
}

const ownAmong = (scene: SceneView, roots: readonly EntityId[]) =>
  [...new Set(roots)].filter((root) => !followsPrefabsModel(scene, root) || leftoversOf(scene, root).length > 0)

/** The roots of those entities that do not match their files. */
export const behindAmong = (scene: SceneView, ids: readonly EntityId[]) => ownAmong(scene, rootsBehind(scene, ids))

/** After an edit: the roots that may no longer match their files, and what must be recorded at once for them to be brought up to date. */
export function findBehind(scene: SceneView, edit: readonly Change[]): { roots: EntityId[]; records: Change[] } {
  const relevant = edit.filter(
    (change) =>
      change.map === 'assets' || change.map === 'sources' || isOfModel(change) || isRelink(change) || isRevival(change),
  )
  const touched = idsOf(relevant, (change) => isOfEntity(change) && modelRootOf(scene, change.id) !== undefined)
  const replaced = relevant.filter(isReplacement)
  if (touched.size + replaced.length === 0) return { roots: [], records: [] }

  // A stock client, or what an earlier release stored, may have put in a part without saying which version it is of.
  const accounted = idsOf(edit, (change) =>
    isPart(scene, change.id)
      ? change.map === 'sources' && (change.after as Source | undefined)?.hash !== undefined
      : change.map === 'sources' || isAddition(change),
  )
  const unchecked = [...touched].flatMap((id) => {
    const root = modelRootOf(scene, id) ?? id
    return isPart(scene, id) && !accounted.has(id) && !accounted.has(root) ? root : []
  })

  // Whoever gave a placement another version may not have seen all of its parts.
  const remade = idsOf(
    edit,
    ({ map, id, before }) => map === 'sources' && before !== undefined && modelRootOf(scene, id) === id,
  )

  // What follows from a prefab is worked out again by the room, so a root and its parts may not have come out as meant.
  const isOfPrefabs = edit.some(({ map, id }) => map === 'prefabLinks' || scene.value('prefabParts', id))
  const withPrefabs = isOfPrefabs ? [...touched].flatMap((id) => modelRootOf(scene, id) ?? []) : []

  const draft = new Draft(scene)
  const followed = new Set([...accounted, ...unchecked])
  const members = replaced.flatMap(({ id, before }) =>
    ownAmong(scene, placementsOf(scene, id)).flatMap((root) => {
      if (!followed.has(root) && !scene.value('sources', root)?.hash) setVersion(draft, root, hashOf(before))
      return [root, ...partsOf(scene, root)]
    }),
  )
  // A root that follows its prefab leaves behind the parts that someone has added to it.
  for (const { map, id, before } of relevant) {
    const hash = map === 'sources' && followsPrefabsModel(scene, id) && (before as Source | undefined)?.hash
    for (const part of hash ? leftoversOf(scene, id) : [])
      if (scene.value('sources', part)?.hash === undefined && !accounted.has(part))
        setVersion(draft, part, hash || undefined)
  }
  const records = draft.changes
  const roots = [
    ...rootsBehind(scene, [...touched, ...members]),
    ...unchecked,
    ...remade,
    ...withPrefabs,
    ...records.flatMap(({ id }) => modelRootOf(scene, id) ?? []),
  ]
  return { roots: ownAmong(scene, roots), records }
}

const isOfModel = ({ map, after }: Change) =>
  map === 'contents' && ['model', 'part'].includes((after as Content | undefined)?.kind ?? '')

const hashOf = (asset: Change['before']) => (asset as Asset).hash
