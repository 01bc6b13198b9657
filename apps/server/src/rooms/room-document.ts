import { type Author, type Change, type Edit, ManyhandsError } from '@manyhands/protocol'
import type { Guard, Scene, Write } from '@manyhands/scene'
import type * as Y from 'yjs'
import type { StoredDocument } from '../storage/document-store.ts'
import type { EditRecord } from '../storage/history-records.ts'
import { Acknowledgements } from './acknowledgements.ts'
import { Compactor } from './compactor.ts'
import { DocumentSync } from './document-sync.ts'
import type { Submission } from './edit-intake.ts'
import { HistoryWriter } from './history-writer.ts'
import { Journal } from './journal.ts'
import { judge } from './judge/judge.ts'
import { takeSteps } from './judge/take-steps.ts'
import { announce, broadcast, type Peer } from './peer.ts'
import { PresentSync } from './present/present-sync.ts'
import { Receipts } from './receipts.ts'
import type { RoomContext } from './settings.ts'

export interface LoadedScene {
  id: string
  scene: Scene
  stored: StoredDocument
}

export type TakenEdit = Pick<EditRecord, 'changes' | 'author' | 'cause'>

/** A room's document, and the parts that take each edit of it to the disk, the history and the peers. */
export class RoomDocument {
  readonly id: string
  readonly scene: Scene
  readonly journal: Journal
  readonly compactor: Compactor
  readonly historyWriter: HistoryWriter
  readonly sync: DocumentSync
  readonly present: PresentSync
  readonly #context: RoomContext
  readonly #receipts: Receipts
  readonly #acknowledgements: Acknowledgements
  readonly #listeners: ((edit: TakenEdit) => void)[] = []

  constructor({ id, scene, stored }: LoadedScene, peers: ReadonlySet<Peer>, context: RoomContext) {
    this.id = id
    this.scene = scene
    this.#context = context
    this.#receipts = new Receipts(stored.receipts)
    this.#acknowledgements = new Acknowledgements(id, context)
    this.journal = new Journal(id, stored.lastBatch, context, () => this.tellOfStorage(peers))
    this.compactor = new Compactor(id, scene.doc, stored, this.journal, context)
    this.historyWriter = new HistoryWriter(scene, stored, this.journal, () => announce(peers, 'checkpoints'))
    this.sync = new DocumentSync(scene.doc, this.journal, peers)
    this.present = new PresentSync(scene, (run, bytes) => this.journal.after(run, bytes), context.tuning.idleMs)
  }

  /** Looks at the scene now, and answers once all that it saw is on disk. */
  async read<T>(look: (scene: Scene) => T): Promise<T> {
    if (this.journal.problem) throw new ManyhandsError('storage-failed', this.journal.problem)
    const seen = look(this.scene)
    await this.journal.drained()
    return seen
  }

  /** Tells of each edit as soon as the scene has taken it. A listener may write too. */
  onEdit(listener: (edit: TakenEdit) => void) {
    this.#listeners.push(listener)
  }

  // If one of the next three throws, the document may be half changed, but nothing of that was stored or sent.

  /** Our own client's steps. */
  takeSteps(peer: Peer, edit: Edit, guard: Guard) {
    const steps = this.#receipts.newSteps(edit)
    if (steps.length > 0) {
      const { update, result } = updateOf(this.scene.doc, () => takeSteps(this.scene, steps, guard))
      for (const { kind, reason } of result.outcomes.flatMap(({ conflicts }) => conflicts)) {
        this.#context.meter?.refused('write', reason?.code ?? (kind === 'pinned' ? 'locked' : 'conflict'))
      }
      this.journal.append({ receipt: this.#receipts.note(edit, result.outcomes) })
      this.#publish(update, { changes: result.changes, author: peer.author, cause: null })
    }
    const answer = this.#receipts.answerTo(edit)
    this.journal.after(() => this.#acknowledgements.send(peer, answer))
  }

  /** A stock client's update. */
  takeUpdate({ peer, update: sent }: Submission, writes: Write[], guard: Guard) {
    const { update, result } = updateOf(this.scene.doc, () => judge(this.scene, sent, writes, guard))
    for (const code of result.refusals) this.#context.meter?.refused('write', code)
    this.#publish(
      update,
      { changes: result.accepted, author: peer.author, cause: null },
      result.corrected ? undefined : peer,
    )
  }

  /** The server's own edit, which the caller has checked. */
  write(changes: Change[], author: Author | null, cause: string | null) {
    const { update } = updateOf(this.scene.doc, () => this.scene.write(changes))
    this.#publish(update, { changes, author, cause })
  }

  tellOfStorage(peers: Iterable<Peer>) {
    broadcast(peers, { type: 'storage', problem: this.journal.problem ?? null }, (peer) => peer.greeted)
  }

  /** Stores, and then relays. */
  #publish(update: Uint8Array | undefined, edit: TakenEdit, except?: Peer) {
    if (!update) return
    this.journal.append({ update })
    this.historyWriter.record(edit.changes, edit.author, edit.cause)
    this.sync.relay(update, edit.author?.name, except)
    this.compactor.grew(update)
    this.present.flush()
    for (const listener of edit.changes.length > 0 ? this.#listeners : []) listener(edit)
  }
}

/** The update that one transaction makes, if it writes anything. */
function updateOf<Result>(doc: Y.Doc, transact: () => Result) {
  let update: Uint8Array | undefined
  const capture = (bytes: Uint8Array) => {
    update = bytes
  }
  doc.on('update', capture)
  try {
    const result = transact()
    return { update, result }
  } finally {
    doc.off('update', capture)
  }
}
