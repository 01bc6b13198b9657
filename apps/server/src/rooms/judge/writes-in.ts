import { isEpoch, ManyhandsError } from '@manyhands/protocol'
import { findWrites, readUpdate } from '@manyhands/scene'
import type * as Y from 'yjs'
import { staleEpoch } from '../documents/epochs.ts'

/** What `findWrites` gives for a stock client's update. Throws at a bad one, before anything is changed. */
export function writesIn(doc: Y.Doc, update: Uint8Array, isAnothers: (yjsClient: number) => boolean, most?: number) {
  const found = findWrites(doc, readUpdate(update), most)
  if (('missing' in found ? [found.missing.client] : found.authors).some(isEpoch)) throw staleEpoch()
  // The real owner's next edit would have a clock that the server already knew, and would vanish.
  // An honest sender, such as a tab with what another left behind, mends this as it does a stale epoch.
  if ('authors' in found && found.authors.some(isAnothers)) {
    throw new ManyhandsError('stale-epoch', 'That client id is someone else’s. Load the scene into a new Y.Doc.')
  }
  return found
}
