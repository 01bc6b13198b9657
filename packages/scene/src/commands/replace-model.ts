import type { Pose } from '@manyhands/gizmo-core'
import { type EntityId, fail, type Model, type ModelNode, type Properties } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { pathKey } from '../node-paths.ts'
import type { Command } from '../plan.ts'
import { isSameValue } from '../step.ts'
import { isAlive, lineage, parentOf } from '../tree.ts'
import { setDetails } from './details.ts'
import { insertPart } from './place-model.ts'
import { reparent } from './reparent.ts'

interface Part {
  id: EntityId
  /** Of its node's path. */
  key: string
}

/**
 * Puts a new version of a model in the place of the old, wherever that is placed, and returns the placements' roots.
 * Parts are matched by node path. Each follows the new file, except in what someone has changed.
 * New nodes are added. Parts whose nodes are gone are trashed, and listed in the result's `trashed`.
 */
export const replaceModel = (current: Model, next: Model): Command => ({
  label: 'Replace model',
  apply(draft) {
    const assets = draft.ids('assets').filter((id) => draft.value('assets', id)?.hash === current.hash)
    if (assets.length === 0) return fail('not-found', `“${current.name}” is not in the scene, or has been replaced.`)
    for (const id of assets) draft.set('assets', id, { name: draft.value('assets', id)?.name ?? '', hash: next.hash })

    const [before, after] = [byPath(current), byPath(next)]
    const placements = findPlacements(draft, assets)
    const vanished = new Set<EntityId>()
    for (const [root, parts] of placements) {
      for (const { id, key } of parts) {
        const [was, is] = [before.get(key), after.get(key)]
        if (!is) vanished.add(id)
        else if (was) follow(draft, id, was, is)
      }
      addNewNodes(draft, root, parts, after, before)
    }

    const rescued = rescueChildren(draft, vanished)
    if (rescued) return rescued
    for (const id of vanished) draft.set('trashed', id, true)
    return { ok: true, ids: [...placements.keys()].filter((root) => isAlive(draft, root)), trashed: [...vanished] }
  },
})

type Nodes = ReadonlyMap<string, ModelNode>
const byPath = ({ nodes }: Model): Nodes => new Map(nodes.map((node) => [pathKey(node.path), node]))

/** The root of each placement, with those of its parts that are not in the trash. */
function findPlacements(draft: Draft, assets: string[]): Map<EntityId, Part[]> {
  const contents = draft.ids('contents').map((id) => ({ id, content: draft.value('contents', id) }))
  const placements = new Map<EntityId, Part[]>()
  for (const { id, content } of contents) {
    if (content?.kind === 'model' && assets.includes(content.asset)) placements.set(id, [])
  }
  for (const { id, content } of contents) {
    if (content?.kind !== 'part' || !placements.has(content.model) || !isAlive(draft, id)) continue
    placements.get(content.model)?.push({ id, key: pathKey(content.path) })
  }
  return placements
}

/** A value that still is as the old file had it takes the new file's. */
const merge = <T>(mine: T, was: T, is: T) => (isSameValue('placements', mine, was) ? is : mine)

function follow(draft: Draft, id: EntityId, was: ModelNode, is: ModelNode) {
  const placement = draft.value('placements', id)
  if (!placement) return
  const field = <Field extends keyof Pose>(name: Field) => merge<Pose[Field]>(placement[name], was[name], is[name])
  // The file's poses are local to the file's parents, and mean nothing under another.
  if (isUnderOwnParent(draft, id)) {
    const pose = { position: field('position'), rotation: field('rotation'), scale: field('scale') }
    draft.set('placements', id, { ...placement, ...pose })
  }

  const mine: Properties = JSON.parse(draft.value('properties', id) || '{}')
  const [ours, old, fresh] = [mine, was.properties, is.properties].map((each) => new Map(Object.entries(each ?? {})))
  const merged = Object.keys({ ...mine, ...is.properties }).flatMap((key) => {
    const value = merge(ours?.get(key), old?.get(key), fresh?.get(key))
    return value === undefined ? [] : [[key, value] as const]
  })
  const hidden = merge(draft.value('hidden', id) ?? false, was.hidden ?? false, is.hidden ?? false)
  setDetails(draft, id, { hidden, properties: Object.fromEntries(merged) })
}

function isUnderOwnParent(draft: Draft, id: EntityId): boolean {
  const [part, parent] = [draft.value('contents', id), parentOf(draft, id)]
  if (part?.kind !== 'part' || parent === null) return false
  if (part.path.length === 1) return parent === part.model
  const above = draft.value('contents', parent)
  return above?.kind === 'part' && above.model === part.model && pathKey(above.path) === pathKey(part.path.slice(0, -1))
}

/** What someone deleted stays deleted, along with whatever is new inside it. */
function addNewNodes(draft: Draft, root: EntityId, parts: Part[], after: Nodes, before: Nodes) {
  const ids = new Map(parts.toReversed().map(({ id, key }) => [key, id]))
  if (isAlive(draft, root)) ids.set(pathKey([]), root)
  for (const [key, node] of after) {
    if (before.has(key) || ids.has(key)) continue
    const parent = ids.get(pathKey(node.path.slice(0, -1)))
    if (parent) ids.set(key, insertPart(draft, root, node, parent))
  }
}

/** Whatever people put inside a vanished part stays where it is in the world. */
function rescueChildren(draft: Draft, vanished: ReadonlySet<EntityId>) {
  for (const id of draft.ids('placements')) {
    if (vanished.has(id) || !vanished.has(parentOf(draft, id) ?? '') || !isAlive(draft, id)) continue
    const refuge = lineage(draft, id).find((above) => above !== id && !vanished.has(above))
    const result = reparent(id, refuge ?? null).apply(draft)
    if (!result.ok) return result
  }
  return undefined
}
