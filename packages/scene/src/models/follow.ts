import {
  type Change,
  type EntityId,
  type MapName,
  type Model,
  type ModelNode,
  type NodePath,
  type Values,
  writeProperties,
} from '@manyhands/protocol'
import { idDerivedFrom } from '../digest.ts'
import { Draft } from '../draft.ts'
import { insert } from '../entity.ts'
import { mergeValue } from '../fields.ts'
import { findSpared, rescue } from '../inside.ts'
import { exists, isAlive, lineage, parentOf } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { type Matching, matchNodes, nameOfNode } from './match-nodes.ts'
import { pathKey } from './node-paths.ts'
import { partsOf, setVersion, versionOf } from './versions.ts'

/** One older version, and how it leads to the new one. */
interface Older extends Matching {
  model: Model
  byPath: Map<string, number>
}

/** A part, with the node that it was made from and the one that it is now to match. */
interface Followed {
  id: EntityId
  older: Older
  was: number
  is: number
}

export const insertPart = (draft: Draft, model: EntityId, node: ModelNode, parent: EntityId, id?: EntityId) =>
  insert(draft, { ...node, parent, name: nameOfNode(node), content: { kind: 'part', model, path: node.path } }, id)

/** Brings placed models up to date with one version of their file, from whichever versions they have. */
export class Follower {
  /** Parts that were in the scene, and whose nodes are gone. */
  readonly trashed: EntityId[] = []
  readonly ambiguous: EntityId[] = []
  readonly #scene: SceneView
  #draft: Draft
  readonly #next: Model
  readonly #olders = new Map<string | undefined, Older>()
  readonly #same: Older

  constructor(scene: SceneView, next: Model, olders: readonly Model[]) {
    const olderOf = (model: Model): Older => ({
      ...matchNodes(model, next),
      model,
      byPath: new Map(model.nodes.map(({ path }, index) => [pathKey(path), index])),
    })
    this.#scene = scene
    this.#draft = new Draft(scene)
    this.#next = next
    this.#same = olderOf(next)
    for (const model of olders) this.#olders.set(model.hash, olderOf(model))
  }

  /** What to write for one placement. Where it was not given a part's version, it goes by the part's path alone. */
  follow(root: EntityId): Change[] {
    this.#draft = new Draft(this.#scene)
    const [scene, draft] = [this.#scene, this.#draft]
    const version = versionOf(scene, root)
    const followed: Followed[] = []
    const vanished = new Set<EntityId>()
    /** By path: parts that went when their nodes did, in an earlier change from this very version. */
    const retired = new Map<string, EntityId>()
    const inPlace = new Set<string>()

    for (const id of partsOf(scene, root)) {
      const [key, own, isTrashed] = [pathKey(this.#pathOf(id)), versionOf(scene, id), scene.value('trashed', id)]
      if (isTrashed && own !== version) {
        if (own === this.#next.hash) retired.set(key, id)
        continue
      }
      if (!isTrashed) inPlace.add(key)
      const older = [this.#olders.get(own), this.#same].find((each) => each?.byPath.has(key))
      const was = older?.byPath.get(key)
      const is = was === undefined ? undefined : older?.next.get(was)
      if (older && was !== undefined && is !== undefined) followed.push({ id, older, was, is })
      else vanished.add(id)
    }

    const from = this.#olders.get(version ?? '') ?? this.#same
    const omitted = new Map((scene.value('sources', root)?.omitted ?? []).map((path) => [pathKey(path), path]))
    const partAt = this.#addNewNodes(root, followed, from, retired, omitted)
    // Parents go first, so that one which has become its child's child is out of the way.
    for (const part of followed.sort((a, b) => a.is - b.is)) this.#followNode(root, part, partAt)
    this.#retire(vanished)

    for (const [key, index] of from.byPath) {
      if (!from.next.has(index) && !inPlace.has(key)) omitted.set(key, from.model.nodes[index]?.path ?? [])
    }
    draft.set('sources', root, { hash: this.#next.hash, ...(omitted.size > 0 && { omitted: [...omitted.values()] }) })
    return draft.changes
  }

  /** Gives a part for each node that has one. A node that the old version had too, and has no part, was deleted. */
  #addNewNodes(
    root: EntityId,
    followed: readonly Followed[],
    from: Older,
    retired: ReadonlyMap<string, EntityId>,
    omitted: Map<string, NodePath>,
  ) {
    const draft = this.#draft
    const partAt = new Map<number | null, EntityId>([[null, root]])
    for (const { id, is } of followed) {
      const rival = partAt.get(is)
      if (rival === undefined || draft.value('trashed', rival)) partAt.set(is, id)
    }
    const known = new Set(from.next.values())
    for (const [index, node] of this.#next.nodes.entries()) {
      const [key, parent] = [pathKey(node.path), partAt.get(node.parent)]
      if (known.has(index) || omitted.delete(key) || partAt.has(index) || parent === undefined) continue
      const former = retired.get(key)
      partAt.set(index, former === undefined ? this.#insert(root, node, parent) : this.#revive(former, parent))
    }
    return partAt
  }

  #insert(root: EntityId, node: ModelNode, parent: EntityId) {
    const id = idDerivedFrom(root, this.#next.hash, node.path)
    return insertPart(this.#draft, root, node, parent, exists(this.#draft, id) ? undefined : id)
  }

  #revive(id: EntityId, parent: EntityId) {
    const draft = this.#draft
    const placement = draft.value('placements', id)
    draft.set('trashed', id, false)
    setVersion(draft, id, undefined)
    const isStranded = placement?.parent && draft.value('trashed', placement.parent)
    if (isStranded && !lineage(draft, parent).includes(id)) draft.set('placements', id, { ...placement, parent })
    return id
  }

  /** Each field that still is as the old file had it takes the new file's. */
  #followNode(root: EntityId, { id, older, was, is }: Followed, partAt: ReadonlyMap<number | null, EntityId>) {
    const draft = this.#draft
    const [old, node] = [older.model.nodes[was], this.#next.nodes[is]]
    if (!old || !node) return
    const follow = <Map extends MapName>(map: Map, base: Values[Map], ours: Values[Map]) => {
      const { value } = mergeValue(map, { base, ours, theirs: draft.value(map, id) }, 'theirs')
      if (value !== undefined) draft.set(map, id, value)
    }

    // The file's poses are local to the file's parents, and mean nothing under another.
    const parent = parentOf(draft, id)
    if (parent !== null && this.#isNodesParent(parent, root, old)) {
      const staysPut = (old.parent === null ? null : older.next.get(old.parent)) === node.parent
      const newParent = staysPut ? parent : partAt.get(node.parent)
      const canGo =
        newParent && (staysPut || !(draft.value('trashed', newParent) || lineage(draft, newParent).includes(id)))
      if (canGo) follow('placements', { parent, ...poseOf(old) }, { parent: newParent, ...poseOf(node) })
    }
    follow('names', nameOfNode(old), nameOfNode(node))
    follow('hidden', old.hidden ?? false, node.hidden ?? false)
    follow('properties', writeProperties(old.properties ?? {}), writeProperties(node.properties ?? {}))
    draft.set('contents', id, { kind: 'part', model: root, path: node.path })
    setVersion(draft, id, undefined)
    if (older.ambiguous.has(was) && isAlive(draft, id)) this.ambiguous.push(id)
  }

  /** Whatever else is inside a part that goes stays where it is in the world. */
  #retire(vanished: ReadonlySet<EntityId>) {
    const [scene, draft] = [this.#scene, this.#draft]
    const going = [...vanished].filter((id) => !draft.value('trashed', id))
    const stays = (id: EntityId) => !vanished.has(id)
    for (const id of new Set(going.flatMap((part) => findSpared(draft, [part], stays))))
      rescue(draft, id, { canHold: stays })
    for (const id of going) if (isAlive(draft, id)) this.trashed.push(id)
    for (const id of vanished) {
      const own = versionOf(scene, id)
      setVersion(draft, id, own === this.#next.hash ? '' : own)
      draft.set('trashed', id, true)
    }
  }

  #isNodesParent(parent: EntityId, root: EntityId, { path }: ModelNode) {
    if (path.length === 1) return parent === root
    const above = this.#scene.value('contents', parent)
    return above?.kind === 'part' && above.model === root && pathKey(above.path) === pathKey(path.slice(0, -1))
  }

  #pathOf(id: EntityId): NodePath {
    const content = this.#scene.value('contents', id)
    return content?.kind === 'part' ? content.path : []
  }
}

const poseOf = ({ position, rotation, scale }: ModelNode) => ({ position, rotation, scale })
