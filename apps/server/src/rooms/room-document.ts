import { type Author, type LoggedChange, ManyhandsError } from '@manyhands/protocol'
import type { Guard, Scene } from '@manyhands/scene'
import type { StoredDocument } from '../storage/document-store.ts'
import { Compactor } from './compactor.ts'
import { DocumentSync } from './document-sync.ts'
import type { Submission } from './edit-intake.ts'
import { HistoryWriter } from './history-writer.ts'
import { Journal } from './journal.ts'
import type { Write } from './judge/find-writes.ts'
import { announce, broadcast, type Peer } from './peer.ts'
import { PresentSync } from './present/present-sync.ts'
import type { RoomContext } from './settings.ts'

export interface LoadedScene {
  id: string
  scene: Scene
  stored: StoredDocument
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

  constructor({ id, scene, stored }: LoadedScene, peers: ReadonlySet<Peer>, context: RoomContext) {
    this.id = id
    this.scene = scene
    this.journal = new Journal(id, stored.lastBatch, context, () => this.tellOfStorage(peers))
    this.compactor = new Compactor(id, scene.doc, stored, this.journal, context)
    this.historyWriter = new HistoryWriter(scene, stored, this.journal, () => announce(peers, 'checkpoints'))
    this.sync = new DocumentSync(scene, this.journal, this.historyWriter, peers, context.meter)
    this.present = new PresentSync(scene, (run, bytes) => this.journal.after(run, bytes), context.tuning.idleMs)
  }

  /** Looks at the scene now, and answers once all that it saw is on disk. */
  async read<T>(look: (scene: Scene) => T): Promise<T> {
    if (this.journal.problem) throw new ManyhandsError('storage-failed', this.journal.problem)
    const seen = look(this.scene)
    await this.journal.drained()
    return seen
  }

  /** A peer's edit. If this throws, the document may be half changed, but nothing of that was stored or sent. */
  commit(submission: Submission, writes: Write[], guard: Guard) {
    this.compactor.grew(this.sync.commit(submission, writes, guard))
    this.present.flush()
  }

  /** The server's own edit, which the caller has checked. */
  write(changes: LoggedChange[], author: Author | null, cause: string) {
    this.compactor.grew(this.sync.write(changes, author, cause))
    this.present.flush()
  }

  tellOfStorage(peers: Iterable<Peer>) {
    broadcast(peers, { type: 'storage', problem: this.journal.problem ?? null }, (peer) => peer.greeted)
  }
}
