import { type Author, type Checkpoint, randomId } from '@manyhands/protocol'
import { distinctNow, notBefore, nowMs } from '../base/clock.ts'
import type { StoredDocument } from '../storage/document-store.ts'
import type { EditContent } from '../storage/history-records.ts'
import type { Journal } from './journal.ts'

/** An edit that comes this long after the last checkpoint gets one in front of it. */
const CHECKPOINT_EVERY_MS = 10 * 60_000

/** Writes a room's history: its edits and checkpoints go to disk in the same batches as its document. */
export class HistoryWriter {
  /** The number of the latest edit, saved or not. */
  lastEdit: number
  readonly #journal: Journal
  readonly #onCheckpoint: () => void
  #lastCheckpoint: StoredDocument['lastCheckpoint']
  #lastEditAtMs: number

  constructor(stored: StoredDocument, journal: Journal, onCheckpoint: () => void) {
    this.lastEdit = stored.lastEdit
    this.#lastCheckpoint = stored.lastCheckpoint
    this.#lastEditAtMs = stored.lastEditAtMs ?? 0
    this.#journal = journal
    this.#onCheckpoint = onCheckpoint
  }

  /** For an edit that the scene has just taken. */
  record(content: EditContent, author: Author | null, cause: string | null) {
    const [timeMs, last] = [nowMs(), this.#lastCheckpoint]
    // A checkpoint that is dated in the future must not hold off the next one until then.
    if (!last || (last.edit < this.lastEdit && Math.abs(timeMs - last.atMs) >= CHECKPOINT_EVERY_MS))
      this.checkpoint('automatic', '', null)
    const atMs = notBefore(this.#lastEditAtMs, timeMs)
    this.#lastEditAtMs = atMs

    this.#journal.append({ edit: { number: ++this.lastEdit, atMs, author, cause, content } })
  }

  /** Of the scene as its latest edit left it. Gives the id. */
  checkpoint(kind: Checkpoint['kind'], name: string, author: Author | null): string {
    const checkpoint = { id: randomId(), kind, name, author, edit: this.lastEdit, atMs: distinctNow() }
    this.#lastCheckpoint = checkpoint
    this.#journal.append({ checkpoint })
    this.#journal.after(this.#onCheckpoint)
    return checkpoint.id
  }
}
