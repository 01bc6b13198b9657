import { DOCUMENT_FORMAT, isEpoch, MAP_NAMES, ManyhandsError, randomEpoch } from '@manyhands/protocol'
import {
  applyUpdate,
  clientsOf,
  clockOf,
  countStructs,
  hasGaps,
  loadUpdates,
  Scene,
  type Sliced,
  slicesOf,
} from '@manyhands/scene'
import * as Y from 'yjs'
import { inSlices } from '../../base/slices.ts'
import { isGeneration } from './generations.ts'

/** A few milliseconds of work. */
const SLICE_BYTES = 64 * 1024

/** An empty document under a new epoch. The server always writes under the epoch's own client id. */
export function createDocument(): Y.Doc {
  const doc = new Y.Doc()
  doc.clientID = randomEpoch()
  doc.getMap('meta').set('format', DOCUMENT_FORMAT)
  return doc
}

/** Throws unless the updates make up one whole document that this version can read. */
export function openDocument(updates: readonly Uint8Array[]): Y.Doc {
  const doc = new Y.Doc()
  loadUpdates(doc, updates)
  return underItsEpoch(doc)
}

/** The same as a scene, a slice at a time, so that a large one does not hold up the drags in other rooms. */
export const openScene = (updates: readonly Uint8Array[]) => inSlices(opening(updates))

function* opening(updates: readonly Uint8Array[]): Sliced<Scene> {
  const scene = new Scene(new Y.Doc())
  scene.indexReferences()
  for (const [at, slice] of (yield* slicesOf(updates, SLICE_BYTES)).entries()) {
    if (at > 0) yield
    scene.doc.transact(() => {
      for (const update of slice) applyUpdate(scene.doc, update)
    })
  }
  underItsEpoch(scene.doc)
  return scene
}

function underItsEpoch(doc: Y.Doc): Y.Doc {
  const [epoch, another] = clientsOf(doc).filter(isEpoch)
  if (epoch === undefined || another !== undefined) throw new Error('The document is not of exactly one epoch.')
  if (hasGaps(doc)) throw new Error('The document has gaps.')
  const format = doc.getMap('meta').get('format')
  if (format !== DOCUMENT_FORMAT) throw new Error(`The document has format ${format}, not ${DOCUMENT_FORMAT}.`)
  doc.clientID = epoch
  return doc
}

/** The same values under a new epoch, without the tombstones that every overwritten value leaves in a Y.Doc. */
export function rebuildDocument(old: Y.Doc): Y.Doc {
  const doc = createDocument()
  doc.transact(() => {
    for (const map of MAP_NAMES) for (const [id, value] of old.getMap(map)) doc.getMap(map).set(id, value)
  })
  return doc
}

/** A rebuild makes every client load the scene again, so it waits until tombstones are most of a large document. */
export function* isHeavy(doc: Y.Doc, minTombstones: number): Sliced<boolean> {
  const { live, tombstones } = yield* countStructs(doc)
  return tombstones >= Math.max(minTombstones, 2 * live)
}

export const staleEpoch = () =>
  new ManyhandsError('stale-epoch', 'The scene has been rebuilt on the server. Load it into a new Y.Doc.')

/** Throws if a client has writes by the server that the server does not: its copy is from another life of the scene. */
export function checkEpoch(doc: Y.Doc, stateVector: ReadonlyMap<number, number>) {
  for (const [client, clock] of stateVector) {
    if ((isEpoch(client) || isGeneration(client)) && clock > clockOf(doc, client)) throw staleEpoch()
  }
}

export function decodeStateVector(bytes: Uint8Array) {
  try {
    return Y.decodeStateVector(bytes)
  } catch (cause) {
    throw new ManyhandsError('bad-request', 'Bad message: its state vector cannot be decoded.', { cause })
  }
}
