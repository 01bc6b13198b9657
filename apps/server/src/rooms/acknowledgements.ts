import { type MergeConflict, type MessageOf, nameOfAuthor } from '@manyhands/protocol'
import { blamedIn, touchesField } from '@manyhands/scene'
import { SMALL_BYTES } from '../base/job-threads.ts'
import { readChanges } from '../storage/history-records.ts'
import type { Peer } from './peer.ts'
import type { RoomContext } from './settings.ts'

type Answer = MessageOf<'saved'>
type Context = Pick<RoomContext, 'store' | 'log' | 'judging'>

/** Sends each peer its answers in order. One that tells of a conflict first finds the other person in the edit log. */
export class Acknowledgements {
  readonly #scene: string
  readonly #context: Context
  readonly #underWay = new WeakMap<Peer, Promise<void>>()

  constructor(scene: string, context: Context) {
    this.#scene = scene
    this.#context = context
  }

  /** To be called once the edit is on disk. */
  send(peer: Peer, answer: Answer) {
    const earlier = this.#underWay.get(peer)
    const conflicts = answer.outcomes.flatMap((outcome) => outcome.conflicts).filter(({ kind }) => kind !== 'rule')
    if (!earlier && conflicts.length === 0) return peer.send(answer)

    const sent = Promise.all([this.#findAuthors(conflicts, peer), earlier]).then(([names]) => {
      const named = (conflict: MergeConflict) => ({ ...conflict, by: names.get(conflict) })
      peer.send({
        ...answer,
        outcomes: answer.outcomes.map((each) => ({ ...each, conflicts: each.conflicts.map(named) })),
      })
      if (this.#underWay.get(peer) === sent) this.#underWay.delete(peer)
    })
    this.#underWay.set(peer, sent)
  }

  /** Never rejects: a conflict is still told, without a name. */
  async #findAuthors(conflicts: readonly MergeConflict[], { identity }: Peer) {
    const names = new Map<MergeConflict, string>()
    const open = new Map<string, MergeConflict[]>()
    for (const conflict of conflicts) {
      const { id } = blamedIn(conflict)
      open.set(id, [...(open.get(id) ?? []), conflict])
    }
    try {
      if (open.size === 0) return names
      const { store, judging } = this.#context
      const ids = new Set(open.keys())
      const read = (stored: Uint8Array) =>
        judging && stored.length > SMALL_BYTES
          ? judging({ link: identity.link.id, scene: this.#scene }, (run) => run('changesTo', { stored, ids }))
          : readChanges(stored)
      for await (const { author, changes } of store.editsOf(this.#scene, ids, read)) {
        if (author?.person === identity.person) continue
        for (const change of changes) {
          const unexplained = open.get(change.id)?.filter((conflict) => {
            const { map, field } = blamedIn(conflict)
            const isCause = map ? change.map === map && touchesField(change, field) : change.map !== 'orders'
            if (isCause) names.set(conflict, nameOfAuthor(author))
            return !isCause
          })
          if (unexplained?.length) open.set(change.id, unexplained)
          else open.delete(change.id)
        }
        if (open.size === 0) break
      }
    } catch (err) {
      this.#context.log.warn({ err, scene: this.#scene }, 'Cannot read who made an edit')
    }
    return names
  }
}
