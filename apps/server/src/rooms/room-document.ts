import { type Author, type Change, type Edit, ManyhandsError, type Outcome, shownName } from '@manyhands/protocol'
import type { Guard, Lock, Scene, Write } from '@manyhands/scene'
import type { Run } from '../base/job-threads.ts'
import type { StoredDocument } from '../storage/document-store.ts'
import { type EditContent, editContent } from '../storage/history-records.ts'
import { Acknowledgements } from './acknowledgements.ts'
import { type Aftermath, aftermathOf } from './aftermath.ts'
import { Compactor } from './compactor.ts'
import { DocumentSync } from './document-sync.ts'
import { updateOf } from './documents/update-of.ts'
import type { Submission } from './edit-intake.ts'
import { EditsElsewhere } from './edits-elsewhere.ts'
import type { JUDGING, Judged } from './elsewhere/judge-jobs.ts'
import { HistoryWriter } from './history-writer.ts'
import { Journal } from './journal.ts'
import { judge } from './judge/judge.ts'
import { stepsAfter, takeSteps } from './judge/take-steps.ts'
import { announce, broadcast, type Peer } from './peer.ts'
import { PresentSync } from './present/present-sync.ts'
import { Receipts, type Span } from './receipts.ts'
import { SceneMutex } from './scene-mutex.ts'
import type { RoomContext } from './settings.ts'

export interface LoadedScene {
  id: string
  scene: Scene
  stored: StoredDocument
}

export interface TakenEdit {
  /** Only of an edit that was worked out on this thread. */
  changes?: Change[]
  aftermath: Aftermath
  author: Author | null
  cause: string | null
}

export interface Lifetime {
  isClosing(): boolean
  /** Closes the room, so that everyone connects again to a fresh load of the scene. */
  reload(): void
}

/** A room's document, and the parts that take each edit of it to the disk, the history and the peers. */
export class RoomDocument {
  readonly id: string
  readonly scene: Scene
  readonly journal: Journal
  readonly compactor: Compactor
  readonly historyWriter: HistoryWriter
  readonly sync: DocumentSync
  readonly present: PresentSync
  readonly mutex = new SceneMutex()
  readonly elsewhere: EditsElsewhere
  readonly #context: RoomContext
  readonly #lifetime: Lifetime
  readonly #receipts: Receipts
  readonly #acknowledgements: Acknowledgements
  readonly #listeners: ((edit: TakenEdit) => void)[] = []
  /** Resolves when links without history have the latest edit on its way. */
  #shown = Promise.resolve()
  #isSpoiled = false

  constructor({ id, scene, stored }: LoadedScene, peers: ReadonlySet<Peer>, context: RoomContext, lifetime: Lifetime) {
    this.id = id
    this.scene = scene
    this.#context = context
    this.#receipts = new Receipts(stored.receipts)
    this.#acknowledgements = new Acknowledgements(id, context)
    this.journal = new Journal(id, stored.lastBatch, context, () => this.tellOfStorage(peers))
    this.compactor = new Compactor(id, scene.doc, stored, this.journal, this.mutex, context)
    this.historyWriter = new HistoryWriter(stored, this.journal, () => announce(peers, 'checkpoints'))
    this.sync = new DocumentSync(scene.doc, this.journal, this.mutex, peers)
    this.present = new PresentSync(scene, {
      idleMs: context.tuning.idleMs,
      afterSaved: (run, bytes) => this.journal.after(run, bytes),
      pause: () => this.mutex.pause(),
    })
    this.elsewhere = new EditsElsewhere({
      id,
      scene,
      mutex: this.mutex,
      chunks: () => this.compactor.updates.chunks(),
      publish: ({ update, content, cause }, aftermath, author, except) =>
        this.#publish(update, content, { aftermath, author, cause }, except),
      isClosing: lifetime.isClosing,
      onSpoiled: (err) => this.spoil(err),
    })
    this.#lifetime = lifetime
  }

  /** Looks at the scene now, and answers once all that it saw is on disk. */
  async read<T>(look: (scene: Scene) => T): Promise<T> {
    if (this.journal.problem) throw new ManyhandsError('storage-failed', this.journal.problem)
    const seen = await this.mutex.run(() => {
      if (this.#isSpoiled) throw new ManyhandsError('unavailable', 'The scene is being reloaded. Try again.')
      return { value: look(this.scene) }
    })
    await this.journal.drained()
    return seen.value
  }

  /** Why it takes nothing but deletions just now. */
  get full() {
    return this.#context.space?.whyOverQuota(this.id)
  }

  /** The document may be half changed. Whoever was waiting for it must neither see that nor build on it. */
  spoil(err: unknown) {
    this.#isSpoiled = true
    this.#context.log.error({ err, scene: this.id }, 'An update failed to apply; reloading the scene')
    this.#lifetime.reload()
  }

  /** Tells of each edit as soon as the scene has taken it. A listener may write too. */
  onEdit(listener: (edit: TakenEdit) => void) {
    this.#listeners.push(listener)
  }

  // If one of the next three throws, the document may be half changed, but nothing of that was stored or sent.

  /** Our own client's steps. */
  takeSteps(peer: Peer, edit: Edit, guard: Guard) {
    const steps = stepsAfter(this.#receipts.taken(edit), edit)
    const { update, result } = updateOf(this.scene.doc, () => takeSteps(this.scene, steps, guard))
    this.#acknowledge(peer, { ...edit, through: edit.first + edit.steps.length - 1 }, result.outcomes, () =>
      this.#publishChanges(update, result.changes, peer.author, null),
    )
  }

  /** A stock client's update. */
  takeUpdate({ peer, update: sent }: Submission, writes: Write[], guard: Guard) {
    const { update, result } = updateOf(this.scene.doc, () => judge(this.scene, sent, writes, guard))
    for (const code of result.refusals) this.#context.meter?.refused('write', code)
    this.#publishChanges(update, result.accepted, peer.author, null, result.corrected ? undefined : peer)
  }

  /** The server's own edit, which the caller has checked. */
  write(changes: Change[], author: Author | null, cause: string | null) {
    if (this.mutex.isHeld) throw new Error('The scene is held by other work. Write to it within `read`.')
    const { update } = updateOf(this.scene.doc, () => this.scene.write(changes))
    this.#publishChanges(update, changes, author, cause)
  }

  /** Our own client's steps, when they are too many to merge on this thread. `message` is as it came. */
  async takeLargeEdit(
    peer: Peer,
    head: Omit<Span, 'through'>,
    message: Uint8Array,
    run: Run<typeof JUDGING>,
    locks: () => Lock[],
  ) {
    await this.elsewhere.take<number, { through: number; outcomes: Outcome[] }, void>(
      {
        prepare: (order, answer) => run('steps', { order, message }, answer),
        more: () => this.#receipts.taken(head),
        finish: ({ through, outcomes }, publish) =>
          this.#acknowledge(peer, { ...head, through }, outcomes, () => publish?.(peer.author)),
      },
      () => ({ locks: locks(), full: this.full }),
    )
    await this.#shown
  }

  /** The same for a stock client's update. Gives what it depends on and the document lacks, if it was not taken for that. */
  async takeLargeUpdate(
    { peer, update }: Submission,
    othersClients: () => Set<number>,
    run: Run<typeof JUDGING>,
    locks: () => Lock[],
  ) {
    const { missing, refusals } = await this.elsewhere.take<Set<number>, Judged, Judged>(
      {
        prepare: (order, answer) => run('update', { order, update }, answer),
        more: othersClients,
        finish(judged, publish) {
          publish?.(peer.author, judged.corrected ? undefined : peer)
          return judged
        },
      },
      () => ({ locks: locks(), full: this.full }),
    )
    for (const [code, count] of refusals) this.#context.meter?.refused('write', code, count)
    await this.#shown
    return missing
  }

  tellOfStorage(peers: Iterable<Peer>) {
    broadcast(peers, { type: 'storage', problem: this.journal.problem ?? null }, (peer) => peer.greeted)
  }

  #acknowledge(peer: Peer, span: Span, outcomes: Outcome[], publish: () => void) {
    for (const { kind, reason } of outcomes.flatMap(({ conflicts }) => conflicts)) {
      this.#context.meter?.refused('write', reason?.code ?? (kind === 'pinned' ? 'locked' : 'conflict'))
    }
    const receipt = this.#receipts.note(span, outcomes)
    if (receipt) this.journal.append({ receipt })
    publish()
    const answer = this.#receipts.answerTo(span)
    this.journal.after(() => this.#acknowledgements.send(peer, answer))
  }

  #publishChanges(
    update: Uint8Array | undefined,
    changes: Change[],
    author: Author | null,
    cause: string | null,
    except?: Peer,
  ) {
    if (!update) return
    const content = changes.length > 0 ? editContent(this.scene, changes) : undefined
    this.#publish(update, content, { changes, aftermath: aftermathOf(this.scene, changes), author, cause }, except)
  }

  /** Stores, and then relays. An update without content changes no value. */
  #publish(update: Uint8Array, content: EditContent | undefined, edit: TakenEdit, except?: Peer) {
    this.journal.append({ update })
    if (content) this.historyWriter.record(content, edit.author, edit.cause)
    this.sync.relay(update, edit.author ? shownName(edit.author) : undefined, except)
    this.compactor.grew(update)
    this.#shown = this.present.flush().catch((err) => this.spoil(err))
    for (const listener of content ? this.#listeners : []) listener(edit)
  }
}
