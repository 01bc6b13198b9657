import { MAP_NAMES } from '@manyhands/protocol'
import { createDocument, openDocument } from '@manyhands/server/rooms/documents/epochs.ts'
import { readChanges } from '@manyhands/server/storage/history-records.ts'
import { expect } from 'vitest'
import * as Y from 'yjs'
import { differing, fieldsIn } from './state.ts'

export const valuesOf = (doc) => Object.fromEntries(MAP_NAMES.map((map) => [map, doc.getMap(map).toJSON()]))

/** Storage whose writes finish when the simulation says, and which remembers every value that it has held. */
export class Disk {
  /** Counts the changes to what is stored. */
  version = 0
  /** The edit log. */
  edits = []
  #snapshot = Y.encodeStateAsUpdate(createDocument())
  #through = 0
  #batches = new Map()
  #receipts = new Map()
  #pending = []
  #doc
  /** By slot: the fields of its value. */
  #fields = new Map()
  /** By id and field: each value as JSON, and the last version to hold it. */
  #held = new Map()

  constructor() {
    this.#watch(this.load())
  }

  get isBusy() {
    return this.#pending.length > 0
  }

  load() {
    return openDocument([this.#snapshot, ...[...this.#batches.values()].flat()])
  }

  /** For one life of the server. */
  store(isAlive) {
    const later = (land) => new Promise((resolve, reject) => isAlive() && this.#pending.push({ land, resolve, reject }))
    return {
      load: () =>
        later(() => ({
          snapshot: this.#snapshot,
          updates: [...this.#batches.values()].flat(),
          lastBatch: this.#through + this.#batches.size,
          lastEdit: this.edits.length,
          receipts: [...this.#receipts.values()],
        })),
      append: (_scene, batch, updates, history) => later(() => this.#append(batch, updates, history)),
      editsOf: () => this.edits.toReversed(),
      replace: (_scene, snapshot, through) => later(() => this.#replace(snapshot, through)),
    }
  }

  /** A write may report failure and have landed all the same. */
  finishNext({ lands, succeeds }) {
    const next = this.#pending.shift()
    const result = lands ? next?.land() : undefined
    if (succeeds) next?.resolve(result)
    else next?.reject(new Error('ENOSPC'))
  }

  /** Nobody hears how the write in progress went. */
  crash({ lands }) {
    if (lands) this.#pending[0]?.land()
    this.#pending = []
  }

  hasHeld(id, field, json, sinceVersion = 0) {
    return (this.#valuesIn(`${id}/${field}`).get(json) ?? -1) >= sinceVersion
  }

  #append(batch, updates, { edits, receipts }) {
    for (const edit of edits) this.edits[edit.number - 1] = { ...edit, changes: readChanges(edit.content.changes) }
    for (const receipt of receipts) this.#receipts.set(receipt.writer, receipt)
    expect([0, 1]).toContain(batch - this.#through - this.#batches.size)
    this.#batches.set(batch, updates)
    for (const update of updates) Y.applyUpdate(this.#doc, update)
  }

  #replace(snapshot, through) {
    this.#snapshot = snapshot
    this.#through = through
    for (const batch of this.#batches.keys()) if (batch <= through) this.#batches.delete(batch)
    const doc = this.load()
    expect(valuesOf(doc), 'a snapshot changes nothing').toEqual(valuesOf(this.#doc))
    this.#watch(doc)
  }

  #watch(doc) {
    // Yjs warns when a document is sent writes under its own client id.
    this.#doc = Object.assign(doc, { clientID: 0 })
    for (const map of MAP_NAMES) {
      doc.getMap(map).observe(({ keysChanged }) => {
        for (const id of keysChanged) {
          const [old, fields] = [this.#fields.get(`${map}/${id}`), fieldsIn(map, doc.getMap(map).get(id))]
          this.#fields.set(`${map}/${id}`, fields)
          for (const field of differing(old, fields)) this.#note(`${id}/${field}`, fields.get(field))
        }
      })
    }
  }

  #valuesIn(slot) {
    return this.#held.get(slot) ?? new Map([[undefined, Number.POSITIVE_INFINITY]])
  }

  #note(slot, json) {
    const values = this.#valuesIn(slot)
    for (const [former, until] of values) if (until === Number.POSITIVE_INFINITY) values.set(former, this.version)
    this.#held.set(slot, values.set(json, Number.POSITIVE_INFINITY))
    this.version++
  }
}
