import {
  type Change,
  definitionOf,
  type EntityId,
  type MapName,
  type Placement,
  parseValue,
  type Slot,
  type Value,
} from '@manyhands/protocol'
import { Draft } from '../draft.ts'
import { withField } from '../fields.ts'
import { findSpared, rescue } from '../inside.ts'
import { isPart, modelRootOf } from '../models/versions.ts'
import {
  editLink,
  FOLLOWED_MAPS,
  freeIdFrom,
  hasOwnContent,
  isInside,
  type Link,
  linkOf,
  membersOf,
  ownFieldsOf,
  ownsWhole,
  renamed,
} from '../prefabs/links.ts'
import { isSameValue } from '../step.ts'
import { exists, isAlive, parentOf, topMost } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'

/** A member's value once it follows: the part's, but for what it overrides. */
function withOverrides(link: Link, map: MapName, own: Value | undefined, ofPart: Value | undefined) {
  if (ownsWhole(link, map)) return own
  const fields = link.overrides ? ownFieldsOf(link, map) : []
  if (fields.length === 0) return ofPart
  const mixed = fields.reduce((value, field) => withField(map, value, field, own), ofPart)
  // Fields that make no valid value together, such as a near beyond the far, stay as they were.
  return parseValue(map, mixed).success ? mixed : own
}

/** Works out what one instance needs to be as its prefab is. The scene is read with its parts. */
export class Instance {
  readonly #scene: SceneView
  readonly #draft: Draft
  readonly #root: EntityId
  #members: Map<string, EntityId> | undefined

  constructor(scene: SceneView, root: EntityId) {
    this.#scene = scene
    this.#draft = new Draft(scene)
    this.#root = root
  }

  /** For when no part has come, gone or moved to another. */
  followValues(slots: readonly Slot[]): Change[] {
    for (const { map, id } of slots) this.#follow(id, map)
    return this.#draft.changes
  }

  followAll(): Change[] {
    const [draft, top] = [this.#draft, linkOf(this.#scene, this.#root)?.part]
    if (top === undefined || !exists(this.#scene, top)) return []
    const wanted = this.#wantedAmong(subtrees(this.#scene, [top]))
    // Parents go first, so that one which has become its child's child is out of the way.
    for (const part of wanted) {
      const id = this.#memberFor(part)
      if (!exists(draft, id)) draft.pencil({ map: 'prefabLinks', id, after: { root: this.#root, part } })
      if (draft.value('trashed', id)) draft.pencil({ map: 'trashed', id, after: false })
      for (const map of FOLLOWED_MAPS) this.#follow(id, map)
    }
    this.#retire(new Set([...this.#known].flatMap(([part, id]) => (wanted.has(part) ? [] : id))))
    // While the instance was in the trash, someone may have put a member inside something deleted.
    const isBuried = (link: Link | undefined, id: EntityId) =>
      link && ownsWhole(link, 'placements') && !isAlive(draft, id)
    const buried = [...this.#known].filter(([part, id]) => wanted.has(part) && isBuried(linkOf(draft, id), id))
    editLink(draft, this.#root, 'removed', { add: buried.map(([part]) => part) })
    return draft.changes
  }

  get #known() {
    this.#members ??= membersOf(this.#scene, this.#root)
    return this.#members
  }

  #memberFor(part: string): EntityId {
    const id = this.#known.get(part) ?? freeIdFrom(this.#scene, this.#root, part)
    this.#known.set(part, id)
    return id
  }

  /** A part that the instance goes without takes along those that are inside it, or drawn from it. */
  #wantedAmong(parts: readonly string[]): Set<string> {
    const scene = this.#scene
    const linkFor = (part: string) => linkOf(scene, this.#known.get(part) ?? '')
    const removed = new Set(linkOf(scene, this.#root)?.removed)
    const wanted = new Set(parts.filter((part, at) => at === 0 || !removed.has(part)))
    const isStranded = (part: string) => {
      const [parent, link] = [parentOf(scene, part), linkFor(part)]
      if (parent !== null && !wanted.has(parent) && !(link && ownsWhole(link, 'placements'))) return true
      const model = isPart(scene, part) ? (modelRootOf(scene, part) ?? '') : undefined
      const modelLink = model && linkFor(model)
      return model !== undefined && (!wanted.has(model) || (modelLink && hasOwnContent(modelLink)))
    }
    for (let count = 0; count !== wanted.size; ) {
      count = wanted.size
      for (const part of wanted) if (isStranded(part)) wanted.delete(part)
    }
    return wanted
  }

  #follow(id: EntityId, map: MapName) {
    const draft = this.#draft
    const link = linkOf(draft, id)
    if (!link || !exists(this.#scene, link.part) || ownsWhole(link, map)) return
    const [own, parent] = [draft.value(map, id), parentOf(draft, id)]
    // Most often the only entity that a value names is the parent that it has, and the members need not be looked for.
    const memberFor = (part: string) =>
      parent && linkOf(draft, parent)?.part === part && this.#isMember(parent) ? parent : this.#memberFor(part)
    const after = withOverrides(link, map, own, renamed(map, this.#scene.value(map, link.part), memberFor))
    if (isSameValue(map, own, after)) return
    const newParent = map === 'placements' && own ? (after as Placement).parent : null
    // The instance has put the part's new parent inside it.
    if (newParent && newParent !== parent && isInside(draft, newParent, id))
      editLink(draft, id, 'overrides', { add: [map] })
    else draft.pencil({ map, id, after: after ?? definitionOf(map).cleared })
  }

  #isMember(id: EntityId) {
    return id === this.#root || linkOf(this.#draft, id)?.root === this.#root
  }

  /** Whatever else is inside a member that goes stays where it is in the world. */
  #retire(unwanted: ReadonlySet<EntityId>) {
    const draft = this.#draft
    const going = [...unwanted].filter((id) => isAlive(draft, id))
    const isDrawnFromGoing = (id: EntityId) => isPart(draft, id) && unwanted.has(modelRootOf(draft, id) ?? '')
    const stays = (id: EntityId) => !unwanted.has(id) && !isDrawnFromGoing(id)
    const tops = topMost(draft, going)
    for (let pending = tops; pending.length > 0; ) {
      const spared = findSpared(draft, pending, stays)
      for (const id of spared) rescue(draft, id, { canHold: stays })
      for (const id of pending) draft.pencil({ map: 'trashed', id, after: true })
      pending = topMost(
        draft,
        going.filter((id) => isAlive(draft, id)),
      )
    }
  }
}
