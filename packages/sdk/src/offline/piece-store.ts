import type { Epoch } from '@manyhands/protocol'
import { promisifyRequest } from 'idb-keyval'

/** Some of a document. */
export interface Piece {
  epoch: Epoch
  /** A list of updates. */
  packed: Uint8Array
  /** It builds on no other piece. */
  isBase: boolean
}

const STORE = 'pieces'

/** Pieces in IndexedDB, numbered in the order that they were added by whichever tab. Calls take effect in order. */
export class PieceStore {
  readonly #name: string
  #database: Promise<IDBDatabase> | undefined

  constructor(name: string) {
    this.#name = name
  }

  async all(): Promise<{ keys: IDBValidKey[]; pieces: Piece[] }> {
    const store = (await this.#open()).transaction(STORE).objectStore(STORE)
    const [keys, pieces] = await Promise.all([promisifyRequest(store.getAllKeys()), promisifyRequest(store.getAll())])
    return { keys, pieces }
  }

  /** Gives its key. */
  add(piece: Piece): Promise<IDBValidKey> {
    return this.#addAfter(piece, () => {})
  }

  replaceAll(piece: Piece): Promise<IDBValidKey> {
    return this.#addAfter(piece, (store) => store.clear())
  }

  /** Rejects, with nothing changed, if the first of them has gone: another tab has put its own in their place. */
  replace(keys: readonly [IDBValidKey, ...IDBValidKey[]], piece: Piece): Promise<IDBValidKey> {
    return this.#addAfter(piece, (store) => {
      const found = store.count(keys[0])
      found.onsuccess = () => found.result === 0 && store.transaction.abort()
      for (const key of keys) store.delete(key)
    })
  }

  /** What has been begun is finished. */
  close() {
    this.#database?.then((database) => database.close()).catch(() => {})
  }

  /** All at once or not at all. */
  async #addAfter(piece: Piece, makeRoom: (store: IDBObjectStore) => void) {
    const transaction = (await this.#open()).transaction(STORE, 'readwrite')
    const store = transaction.objectStore(STORE)
    makeRoom(store)
    const added = store.add(piece)
    await promisifyRequest(transaction)
    return added.result
  }

  #open() {
    this.#database ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name)
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { autoIncrement: true })
      request.onerror = () => reject(request.error)
      request.onsuccess = () => {
        // Left open, it would block a tab that deletes or upgrades it.
        request.result.onversionchange = () => request.result.close()
        resolve(request.result)
      }
    })
    return this.#database
  }
}
