// What `merge` reports, as the questions that a person must answer.
import {
  type Change,
  definitionOf,
  type EntityId,
  type MapName,
  type MergeConflict,
  type Reference,
  type Slot,
} from '@manyhands/protocol'
import { componentsIn } from '../components/holders.ts'
import { misfitsIn } from '../components/misfits.ts'
import { digestOfJson } from '../digest.ts'
import { changedFields, type Field, fieldsOf, type Winner } from '../fields.ts'
import { nameIn, showField } from '../merge/conflicts.ts'
import { isOutdated } from '../models/versions.ts'
import { onlyFollows } from '../prefabs/merging.ts'
import { actionsOf } from '../review/actions.ts'
import { describeActions } from '../review/lines.ts'
import { changesParent, entitiesOf, isOfEntity, parentIn } from '../step.ts'
import { describe, exists, isAlive, lineage, parentOf, type Readable, topMost } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { withChanges } from '../with-changes.ts'

const MAX_IDS = 100
const SIDES = ['ours', 'theirs'] as const

export interface Dispute {
  kind: 'field' | 'deleted' | 'unseen' | 'cycle' | 'resource'
  /** What it is about, whatever the values. */
  topic: string
  /** That, and both sides' values. */
  key: string
  slot: Slot
  field?: Field
  ids: EntityId[]
  subject: string
  versions: Record<Winner, { text: string; changes: Change[] }>
  /** Where the winner's values are taken as they are. */
  decides: Slot[]
}

export const topicOf = ({ kind, map, id, field }: { kind: string; map: MapName; id: string; field?: Field }) =>
  JSON.stringify([kind, map, id, field])

/** Two scenes, and what each has changed since their base. */
export interface Contest {
  scenes: Record<Winner, SceneView>
  changes: Record<Winner, Change[]>
}

export class Disputes {
  readonly #contest: Contest
  readonly #inside: Partial<Record<Winner, Map<EntityId, Change[]>>> = {}
  readonly #byId: Partial<Record<Winner, Map<string, Change[]>>> = {}

  constructor(contest: Contest) {
    this.#contest = contest
  }

  /** `result` is the scene that the merge left. What neither side can see any more is not asked about. */
  among(conflicts: readonly MergeConflict[], kept: readonly EntityId[], result: Readable): Dispute[] {
    const { ours, theirs } = this.#contest.scenes
    const ofKind = (kind: MergeConflict['kind']) => conflicts.filter((conflict) => conflict.kind === kind)
    const isSeen = (slot: Slot) => !isOfEntity(slot) || (isAlive(ours, slot.id) && isAlive(result, slot.id))
    const fields = ofKind('field').filter((conflict) => !definitionOf(conflict.map).isIncidental && isSeen(conflict))

    const edited = ofKind('deleted').flatMap(({ id }) => (isAlive(ours, id) && !onlyFollows(ours, id) ? id : []))
    const entered = kept.flatMap((id) => (isAlive(ours, id) && parentOf(ours, id)) || [])
    const buried = new Map<EntityId, Set<EntityId>>()
    for (const id of [...edited, ...entered.filter((parent) => !this.wasUngrouped(parent))]) {
      const trashed = lineage(result, id).filter(
        (each) => theirs.value('trashed', each) && result.value('trashed', each),
      )
      const root = trashed.at(-1)
      // A part that its model no longer has cannot come back.
      if (root === undefined || trashed.some((each) => isOutdated(theirs, each))) continue
      buried.set(root, new Set([...(buried.get(root) ?? []), ...trashed]))
    }

    const spared = ofKind('unseen').flatMap(({ id }) => (isAlive(ours, id) ? [] : id))
    return [
      ...fields.map((conflict) => this.#field(conflict)),
      ...[...buried].map(([root, trashed]) => this.#deletion('deleted', root, [...trashed])),
      ...topMost(result, spared).map((root) => this.#deletion('unseen', root, [])),
      ...ofKind('rule').map(({ id }) => this.#cycle(id)),
    ]
  }

  /** For a change that the rules refuse, because it does not go with what the other side made of a type or a prefab. */
  overResource(change: Change, result: Readable): Dispute | undefined {
    const resource = resourceBehind(change, result)
    if (!resource) return undefined
    const slot = { map: resource.to as MapName, id: resource.id }
    const { scenes, changes } = this.#contest
    const isOfIt = ({ map, id, before, after }: Change) =>
      (map === slot.map && id === slot.id) || ownerIn(map, after ?? before)?.id === slot.id
    const usesIt = ({ map, after }: Change) => Boolean(componentsIn(map, after)[slot.id])
    const name = nameIn(scenes.theirs, slot.map, slot.id) || nameIn(scenes.ours, slot.map, slot.id)
    return this.#dispute({
      kind: 'resource',
      slot,
      subject: `The two sides’ changes to the ${definitionOf(slot.map).noun} “${name}” and its uses do not fit together.`,
      changesBy: (side) => changes[side].filter((each) => isOfIt(each) || usesIt(each)),
      decides: [slot, ...SIDES.flatMap((side) => changes[side].filter(isOfIt))],
    })
  }

  /** They took its children out before they deleted it, and would have taken out what we added too. */
  wasUngrouped(group: EntityId) {
    const isTakenOut = (change: Change) => changesParent(change) && parentIn(change.before) === group
    return this.#contest.changes.theirs.some(isTakenOut) && this.#contest.scenes.theirs.childrenOf(group).length === 0
  }

  #field({ map, id, field }: MergeConflict) {
    const { scenes } = this.#contest
    const { owner, noun, fields, label } = definitionOf(map)
    const name = nameIn(scenes.theirs, map, id) || nameIn(scenes.ours, map, id) || 'Unnamed'
    const changesBy = (side: Winner) => this.#changesTo(side, id).filter((change) => change.map === map)
    const show = (side: Winner, each: string) =>
      showField(scenes[side], map, each, fieldsOf(map, scenes[side].value(map, id)).get(each))
    const only = fields ? field : noun
    const told = only === 'hash' ? 'file' : only && (label?.(only) ?? only)
    return this.#dispute({
      kind: 'field',
      slot: { map, id },
      field,
      subject: `Both sides changed the ${told ?? noun} of ${owner === 'scene' ? 'the scene' : `“${name}”`}.`,
      changesBy,
      textOf(side) {
        if (scenes[side].value(map, id) === undefined && owner === 'resource') return 'removed'
        if (only !== undefined) return show(side, only)
        const changed = changesBy(side).flatMap(changedFields)
        return changed.map((each) => `${label?.(each) ?? each} ${show(side, each)}`).join('; ')
      },
    })
  }

  #deletion(kind: 'deleted' | 'unseen', id: EntityId, trashed: EntityId[]) {
    const deleter: Winner = kind === 'deleted' ? 'theirs' : 'ours'
    return this.#dispute({
      kind,
      slot: { map: 'trashed', id },
      subject: `One side deleted ${describe(this.#contest.scenes[deleter], id, 'an entity')}, and the other has worked on it.`,
      changesBy: (side) =>
        side === deleter ? this.#changesTo(side, id).filter(({ map }) => map === 'trashed') : this.#changesIn(side, id),
      decides: trashed.map((each) => ({ map: 'trashed', id: each })),
    })
  }

  #cycle(id: EntityId) {
    const { scenes, changes } = this.#contest
    const ring = new Set(lineage(withChanges(scenes.theirs, changes.ours.filter(changesParent)), id))
    const reparents = (side: Winner) => [...ring].flatMap((each) => this.#changesTo(side, each)).filter(changesParent)
    const moved = entitiesOf(reparents('theirs')).filter((each) => exists(scenes.ours, each))
    const name = (side: Winner, each: EntityId | null) => describe(scenes[side], each ?? '', 'a group')
    return this.#dispute({
      kind: 'cycle',
      slot: { map: 'placements', id },
      subject: `Together, the two sides would put ${name('ours', id)} inside itself.`,
      changesBy: reparents,
      textOf: (side) =>
        reparents(side)
          .map((change) => `${name(side, change.id)} inside ${name(side, parentOf(scenes[side], change.id))}`)
          .join('; '),
      decides: moved.flatMap((each) => (['placements', 'orders'] as const).map((map) => ({ map, id: each }))),
    })
  }

  #dispute(
    about: Pick<Dispute, 'kind' | 'slot' | 'field' | 'subject'> & {
      decides?: Slot[]
      changesBy(side: Winner): Change[]
      textOf?(side: Winner): string
    },
  ): Dispute {
    const { kind, slot, field, subject, decides = [], changesBy, textOf } = about
    const versionOf = (side: Winner) => {
      const changes = changesBy(side)
      const text = textOf?.(side) ?? describeActions(actionsOf(this.#contest.scenes[side], changes))
      return { changes, text: text || 'as it was' }
    }
    const versions = { ours: versionOf('ours'), theirs: versionOf('theirs') }
    const valuesOf = (side: Winner) =>
      versions[side].changes
        .map(({ map, id, after }) =>
          digestOfJson(
            map,
            id,
            field === undefined ? (after ?? definitionOf(map).cleared) : fieldsOf(map, after).get(field),
          ),
        )
        .sort()
    const topic = topicOf({ kind, ...slot, field })
    const ids = entitiesOf([slot, ...versions.ours.changes, ...versions.theirs.changes]).slice(0, MAX_IDS)
    const key = digestOfJson(topic, SIDES.map(valuesOf)).toString(36)
    return { kind, topic, key, slot, field, ids, subject, versions, decides }
  }

  #changesTo(side: Winner, id: string) {
    this.#byId[side] ??= filed(this.#contest.changes[side], (change) => [change.id])
    return this.#byId[side].get(id) ?? []
  }

  /** To an entity, and to all that the side has inside it. */
  #changesIn(side: Winner, root: EntityId) {
    const { scenes, changes } = this.#contest
    const work = () => changes[side].filter((change) => isOfEntity(change) && !definitionOf(change.map).isIncidental)
    this.#inside[side] ??= filed(work(), ({ id }) => lineage(scenes[side], id))
    return this.#inside[side].get(root) ?? []
  }
}

function filed(changes: readonly Change[], keysOf: (change: Change) => string[]) {
  const lists = new Map<string, Change[]>()
  for (const change of changes)
    for (const key of keysOf(change)) lists.get(key)?.push(change) ?? lists.set(key, [change])
  return lists
}

const ownerIn = (map: MapName, value: Change['after']) =>
  value !== undefined ? definitionOf(map).ownerOf?.(value) : undefined

function resourceBehind({ map, id, before, after }: Change, result: Readable): Reference | undefined {
  if (map === 'componentTypes') return { to: map, id }
  const [misfit] = misfitsIn(result, componentsIn(map, after), componentsIn(map, before))
  return misfit ? { to: 'componentTypes', id: misfit.type } : ownerIn(map, after ?? before)
}
