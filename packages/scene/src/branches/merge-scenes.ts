import { bySlot, type Change, type MergeConflict, type Seen, type Slot } from '@manyhands/protocol'
import { type Draft, draftOf } from '../draft.ts'
import type { Winner } from '../fields.ts'
import { NO_LOCKS } from '../lock-table.ts'
import { noteSeen, theirsFrom } from '../merge/seen.ts'
import type { Theirs } from '../merge/theirs.ts'
import { mergeWithVersions } from '../merge/versions.ts'
import { findViolations } from '../rules.ts'
import { isOfEntity, isSameValue } from '../step.ts'
import { isAlive, lineage, type Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { withChanges } from '../with-changes.ts'
import { type Contest, type Dispute, Disputes, topicOf } from './disputes.ts'
import { isOwnWork, onlyFollowedItsFile, withoutNewStructure } from './following.ts'
import { changesToWrite, fitToTypes, keepTheLiving, leaveOutViolations } from './mending.ts'
import { changesBetween, withPurged } from './versions.ts'

/** Outside `slots`, all three are the same. */
interface ThreeScenes extends Record<'base' | Winner, SceneView> {
  slots: readonly Slot[]
}

interface MergedScenes {
  /** What to write to theirs. Locks and limits are left to whoever writes it. */
  changes: Change[]
  /** What makes the base be as ours is. */
  carried: Change[]
  /** With those that other choices would lead to. */
  disputes: Dispute[]
  /** Those that still need a choice. Until then, theirs stands. */
  open: Dispute[]
  notes: string[]
}

type Verdicts = ReadonlyMap<string, { dispute: Dispute; winner: Winner }>

/**
 * Brings all that our scene has changed since the base into theirs, with a winner for each conflict.
 * It is `merge`, with all our changes as one step, run until it finds no conflict that has not been asked about.
 */
export function mergeScenes(scenes: ThreeScenes, choose: (key: string) => Winner | undefined): MergedScenes {
  const merging = new SceneMerge(scenes)
  const { draft, verdicts } = merging.resolve((key) => choose(key) ?? 'theirs')
  const met = [...verdicts.values()].map(({ dispute }) => dispute)
  // So that someone who answers every conflict for one side is not then asked more.
  const others = met.length === 0 ? [] : [merging.resolve(() => 'ours'), merging.resolve(() => 'theirs')]
  const all = [...others.flatMap((each) => [...each.verdicts.values()].map(({ dispute }) => dispute)), ...met]

  const notes = leaveOutViolations(draft, merging.theirs)
  return {
    changes: changesToWrite(scenes, draft, [...merging.theirs.changes, ...draft.changes]),
    carried: merging.carried,
    disputes: [...new Map(all.map((dispute) => [dispute.key, dispute])).values()],
    open: met.filter(({ key }) => choose(key) === undefined),
    notes,
  }
}

class SceneMerge {
  readonly theirs: Draft
  readonly carried: Change[]
  readonly #base: Readable
  readonly #contest: Contest
  readonly #disputes: Disputes
  readonly #seen: Seen

  constructor({ base, slots: given, ...sides }: ThreeScenes) {
    const [ours, theirs] = [withPurged(sides.ours, base, given), withPurged(sides.theirs, base, given)]
    const slots = bySlot<Slot>([...given, ...ours.changes, ...theirs.changes]).values()
    this.theirs = theirs
    this.carried = changesBetween(base, ours, slots)
    this.#base = base
    this.#seen = noteSeen(base, ours, this.carried)

    const isNews = ({ map, id, after }: Change) => !isSameValue(map, after, theirs.value(map, id))
    const changes = {
      ours: this.carried.filter((change) => isNews(change) && isOwnWork(change, base, ours, theirs)),
      theirs: changesBetween(base, theirs, slots).filter((change) => isOwnWork(change, base, theirs, ours)),
    }
    this.#contest = { scenes: { ours, theirs }, changes }
    this.#disputes = new Disputes(this.#contest)
  }

  resolve(choose: (key: string) => Winner) {
    const verdicts = new Map<string, { dispute: Dispute; winner: Winner }>()
    for (;;) {
      const { draft, disputes } = this.#attempt(verdicts)
      const fresh = disputes.filter(({ topic }) => !verdicts.has(topic))
      for (const dispute of fresh) verdicts.set(dispute.topic, { dispute, winner: choose(dispute.key) })
      // Theirs has won each field and each deletion of ours already.
      const isAsMerged = ({ kind, topic }: Dispute) =>
        verdicts.get(topic)?.winner === 'theirs' && kind !== 'deleted' && kind !== 'resource'
      if (fresh.every(isAsMerged)) return { draft, verdicts }
    }
  }

  #attempt(verdicts: Verdicts) {
    const { scenes } = this.#contest
    const [changes, theirs] = [this.#changesUnder(verdicts), this.#theirsUnder(verdicts)]
    const referee = (conflict: MergeConflict) => verdicts.get(topicOf(conflict))?.winner ?? 'theirs'
    const mergeOf = (some: Change[]) =>
      mergeWithVersions(this.theirs, { changes: some, seen: this.#seen }, theirs, referee)
    const whole = mergeOf(changes)
    const fewer = withoutNewStructure(changes, scenes.ours, withChanges(this.theirs, whole.changes))
    const merged = fewer ? mergeOf(fewer) : whole
    const draft = draftOf(this.theirs, merged.changes)
    const disputes = this.#disputes.among(merged.conflicts, merged.kept, draft)

    keepTheLiving(draft, this.#contest)
    for (const { dispute, winner } of verdicts.values()) {
      if (dispute.slot.map === 'componentTypes' && dispute.kind === 'resource')
        fitToTypes(draft, dispute.slot.id, scenes[winner])
    }
    for (const [change, { code }] of findViolations(this.theirs, draft.changes, NO_LOCKS)) {
      const isSeen = code !== 'limit' && (!isOfEntity(change) || isAlive(draft, change.id))
      const dispute = isSeen && this.#disputes.overResource(change, draft)
      if (dispute) disputes.push(dispute)
    }
    return { draft, disputes }
  }

  /** Where a winner's values are taken as they are, our change is from their value to that. */
  #changesUnder(verdicts: Verdicts) {
    const { scenes, changes } = this.#contest
    const all = bySlot(changes.ours)
    for (const { dispute, winner } of verdicts.values()) {
      if (winner === 'theirs' && dispute.kind !== 'resource') continue
      for (const slot of dispute.decides) all.delete(slot)
      for (const change of changesBetween(scenes.theirs, scenes[winner], dispute.decides)) all.set(change, change)
    }
    return all.values()
  }

  #theirsUnder(verdicts: Verdicts): Theirs {
    const { haveWorkedOn, haveDeleted } = theirsFrom(this.#seen)
    const upheld = [...verdicts.values()].filter(
      ({ dispute, winner }) => dispute.kind === 'deleted' && winner === 'theirs',
    )
    // Someone who has seen our work inside it, and has chosen the deletion, lets that work go along.
    const gone = new Set(upheld.map(({ dispute }) => dispute.slot.id).filter((id) => !this.#disputes.wasUngrouped(id)))
    return {
      haveWorkedOn: (scene, id) => haveWorkedOn(scene, id) && !onlyFollowedItsFile(this.#base, this.theirs, id),
      haveDeleted: (scene, id) => haveDeleted(scene, id) && !lineage(scene, id).some((each) => gone.has(each)),
    }
  }
}
