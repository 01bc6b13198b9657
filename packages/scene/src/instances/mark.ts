// Records what an edit overrides. Commands know nothing of it, and nor does a stock client.
import { bySlot, type Change, type EntityId, type MapName, type PrefabLink } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { changedFields, fieldsOf } from '../fields.ts'
import { isPart, modelRootOf, partsOf } from '../models/versions.ts'
import {
  asPartValue,
  editLink,
  FOLLOWED_MAPS,
  hasOwnContent,
  instanceRootOf,
  isInside,
  isRelink,
  keyOf,
  type Link,
  linkOf,
  ownsField,
  ownsWhole,
} from '../prefabs/links.ts'
import { editWithParts, unfold, withPartValues } from '../prefabs/parts.ts'
import { changesParent, idsOf, isAddition, isDeletion, isRevival, isSameJson } from '../step.ts'
import { exists, isAlive, lineage, type Readable, topMost } from '../tree.ts'
import { levelsOf, subtrees } from '../walk.ts'
import { keepLivingMembers } from './keep-living.ts'
import { keepSequence } from './sequence.ts'
import { takeOut, unlink } from './unlink.ts'

export interface Marking {
  /** The changes as their author made them, where they have been merged since. Their additions are marked already. */
  sent?: readonly Change[]
  /** The changes are from the history, which has their marks, and has what followed from them too. */
  isRewind?: boolean | undefined
}

/** For all that the draft has changed so far. */
export function markOverrides(draft: Draft, marking: Marking = {}) {
  const edits = unfold(draft.changes)
  editWithParts(draft, (withParts) => new Marker(withParts, withPartValues(draft.base), edits, marking).run())
}

class Marker {
  readonly #draft: Draft
  readonly #before: Readable
  readonly #edits: readonly Change[]
  readonly #marking: Marking
  readonly #added: ReadonlySet<EntityId>
  readonly #relinked: ReadonlySet<EntityId>

  constructor(draft: Draft, before: Readable, edits: readonly Change[], marking: Marking) {
    this.#draft = draft
    this.#before = before
    this.#edits = edits
    this.#marking = marking
    this.#added = idsOf(edits, isAddition)
    this.#relinked = idsOf(edits, isRelink)
  }

  run() {
    this.#freeStrays()
    if (!this.#marking.sent && !this.#marking.isRewind) keepSequence(this.#draft, [...this.#added])
    this.#markFields()
    this.#freePartsOfOtherModels()
    this.#markDeletions()
    this.#keepLiving()
  }

  /** A member is inside its root, and the only one there that follows its part. */
  #freeStrays() {
    const draft = this.#draft
    const moved = topMost(draft, [...this.#relinked, ...idsOf(this.#edits, changesParent)])
    const members = levelsOf(draft, moved)
      .flat()
      .filter((id) => linkOf(draft, id))
    const hasNoPrefab = (id: EntityId) => {
      const { prefab, part } = linkOf(draft, id) as Link
      return prefab !== undefined && draft.value('prefabs', prefab)?.root !== part
    }
    for (const id of members.filter(hasNoPrefab)) draft.pencil({ map: 'prefabLinks', id, after: {} })

    const strays = members.filter((id) => this.#isStray(id))
    const wasMember = (id: EntityId) => !this.#added.has(id)
    takeOut(draft, strays.filter(wasMember))
    unlink(
      draft,
      strays.filter((id) => !wasMember(id)),
    )
    const joined = new Set([...this.#relinked].flatMap((id) => linkOf(draft, id)?.root ?? []))
    unlink(
      draft,
      [...joined].flatMap((root) => this.#doublesIn(root)),
    )
  }

  #isStray(id: EntityId) {
    const draft = this.#draft
    const { root, part = '' } = linkOf(draft, id) ?? {}
    if (root === undefined) return false
    const { prefab, part: top } = linkOf(draft, root) ?? {}
    const isOfAnother = (draft.value('prefabParts', part)?.prefab ?? prefab) !== prefab
    return prefab === undefined || part === top || isOfAnother || !isInside(draft, id, root)
  }

  /** Of two for one part, the newcomer leaves, unless the other went to the trash only for want of a place. */
  #doublesIn(root: EntityId): EntityId[] {
    const draft = this.#draft
    const removed = linkOf(draft, root)?.removed ?? []
    const members = levelsOf(draft, [root])
      .flat()
      .filter((id) => linkOf(draft, id)?.root === root)
    const partOf = (id: EntityId) => (linkOf(draft, id) as Link).part
    const rank = (id: EntityId) => {
      if (this.#relinked.has(id)) return this.#added.has(id) ? 2 : 1
      return isAlive(draft, root) && !isAlive(draft, id) && !removed.includes(partOf(id)) ? 3 : 0
    }
    const taken = new Set<string>()
    return members.sort((a, b) => rank(a) - rank(b)).filter((id) => taken.has(partOf(id)) || !taken.add(partOf(id)))
  }

  #markFields() {
    const { sent, isRewind } = this.#marking
    const meant = bySlot(sent ? unfold(sent) : this.#edits)
    const suspects = new Map<EntityId, Set<MapName>>()
    const suspect = (id: EntityId, maps: readonly MapName[]) => {
      if (linkOf(this.#draft, id)) suspects.set(id, new Set([...(suspects.get(id) ?? []), ...maps]))
    }
    for (const { map, id } of this.#edits) {
      if (this.#added.has(id) && (sent || isRewind)) continue
      if (map === 'prefabLinks') suspect(id, FOLLOWED_MAPS)
      else if (map !== 'trashed') suspect(id, [map])
    }

    const made = bySlot(this.#edits)
    for (const [id, maps] of suspects) {
      const link = linkOf(this.#draft, id) as Link
      if (!exists(this.#draft, link.part)) continue
      const former = (meant.get({ map: 'prefabLinks', id })?.before ??
        this.#before.value('prefabLinks', id)) as PrefabLink
      // Which node a model's part is drawn from is a matter of the model's version, and nobody's choice.
      const isOfModel = isPart(this.#draft, id) && isPart(this.#draft, link.part)
      const keys = [...maps].flatMap((map) => {
        if (isOfModel && (map === 'contents' || map === 'sources')) return []
        const [change, wanted] = [made.get({ map, id }), meant.get({ map, id })]
        const isOverride = (field: string) => {
          if (this.#added.has(id)) return map !== 'orders' && this.#differs(this.#before, id, map).includes(field)
          if (this.#relinked.has(id)) return true
          if (!former?.part || !ownsField(former as Link, map, field))
            return !isRewind && change !== undefined && changedFields(change).includes(field)
          // Its author gave up the override, which counts only if nobody has set the field since.
          const [mine, now] = [wanted?.after, this.#draft.value(map, id)].map((value) =>
            fieldsOf(map, value).get(field),
          )
          return !wanted || !isSameJson(mine, now)
        }
        const fields = this.#differs(this.#draft, id, map).filter((field) => !ownsField(link, map, field))
        return fields.filter(isOverride).map((field) => this.#keyFor(id, link, map, field))
      })
      if (keys.length > 0) editLink(this.#draft, id, 'overrides', { add: keys })
    }
  }

  /** The fields in which a member differs from its part, as `prefabs` has that. */
  #differs(prefabs: Readable, id: EntityId, map: MapName) {
    const { part } = linkOf(this.#draft, id) as Link
    const [before, after] = [prefabs.value(map, part), asPartValue(this.#draft, id, map)]
    return isSameJson(before, after) ? [] : changedFields({ map, id, before, after })
  }

  /** A pose means nothing under another parent, nor does any field of another kind of content. */
  #keyFor(id: EntityId, { part }: Link, map: MapName, field: string) {
    if (map === 'placements' && field === 'parent') return map
    const [kind, ofPart] = [id, part].map((each) => this.#draft.value('contents', each)?.kind)
    const isOfKind = map === 'contents' || map === 'sources'
    if (isOfKind && (kind !== ofPart || kind === 'model')) return 'contents'
    return keyOf(map, field)
  }

  /** The parts of a model that an instance has in place of its prefab's are all its own. */
  #freePartsOfOtherModels() {
    const draft = this.#draft
    const touched = idsOf(this.#edits, ({ map }) => ['contents', 'sources', 'prefabLinks'].includes(map))
    for (const id of new Set([...touched].flatMap((each) => modelRootOf(draft, each) ?? []))) {
      const link = linkOf(draft, id)
      if (!link || !hasOwnContent(link)) continue
      const isOfInstance = (part: EntityId) => linkOf(draft, part)?.root === (link.root ?? id)
      unlink(draft, partsOf(draft, id).filter(isOfInstance))
    }
  }

  /** Whatever marks were merged, following must not take a member that the edit has left in the scene. */
  #keepLiving() {
    const [draft, edits] = [this.#draft, this.#edits]
    const changed = idsOf([...edits, ...draft.changes], ({ map }) => map === 'prefabLinks')
    const returned = subtrees(draft, topMost(draft, idsOf(edits, isRevival)))
    const withNewParts = new Set(
      [...this.#relinked].filter((id) => isPart(draft, id)).map((id) => instanceRootOf(draft, id)),
    )
    for (const root of new Set([...changed, ...returned].flatMap((id) => instanceRootOf(draft, id) ?? []))) {
      if ((linkOf(draft, root)?.removed || withNewParts.has(root)) && isAlive(draft, root))
        keepLivingMembers(draft, root)
    }
  }

  #markDeletions() {
    const draft = this.#draft
    const isInInstance = (id: EntityId) => lineage(draft, id).some((each) => each !== id && linkOf(draft, each))
    /** The member itself, and those inside it that would not go with it by the prefab's own tree. */
    const affected = (top: EntityId) =>
      subtrees(draft, isInInstance(top) ? [top] : []).flatMap((id) => {
        const link = linkOf(draft, id)
        const isMeant = link?.root && !isInside(draft, link.root, top) && (id === top || ownsWhole(link, 'placements'))
        return isMeant ? [{ id, root: link.root as EntityId, part: link.part }] : []
      })

    const edits = this.#marking.isRewind ? [] : this.#edits
    const isInTrash = (id: EntityId) => {
      const link = linkOf(draft, id)
      const hasOwnPlace = link?.root && ownsWhole(link, 'placements') && isAlive(draft, link.root)
      return hasOwnPlace ? !isAlive(draft, id) : draft.value('trashed', id)
    }
    const cameTrashed = [...this.#relinked].filter((id) => !this.#added.has(id) && isInTrash(id))
    // A new parent can take an entity into the trash, or out of it.
    const moved = [...idsOf(edits, changesParent)].filter((id) => !this.#added.has(id) && !draft.value('trashed', id))
    const buried = moved.filter((id) => !isAlive(draft, id) && isAlive(this.#before, id))
    const unburied = moved.filter((id) => isAlive(draft, id) && !isAlive(this.#before, id))
    for (const { root, part } of [...idsOf(edits, isDeletion), ...cameTrashed, ...buried].flatMap(affected)) {
      if (isAlive(draft, part)) editLink(draft, root, 'removed', { add: [part] })
    }
    for (const id of [...idsOf(edits, isRevival), ...unburied]) {
      for (const { root, part } of affected(id)) editLink(draft, root, 'removed', { drop: [part] })
      const link = linkOf(draft, id)
      if (!link?.root || isAlive(draft, link.part) || isPart(draft, id)) continue
      // Its part is gone, so it comes back as something that was added to the instance.
      const isOrphan = (each: EntityId) =>
        linkOf(draft, each)?.root === link.root && !isAlive(draft, linkOf(draft, each)?.part ?? '')
      unlink(draft, subtrees(draft, [id]).filter(isOrphan))
    }
  }
}
