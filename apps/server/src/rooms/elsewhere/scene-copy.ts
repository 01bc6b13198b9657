// A scene as it goes to another thread: bytes that the room has ready, and that cost it nothing to make.
import { type Author, type Change, MAP_NAMES, unpackUpdates } from '@manyhands/protocol'
import { NetChanges, Scene } from '@manyhands/scene'
import { readAuthor, readChanges } from '../../storage/history-records.ts'
import { createDocument, openDocument } from '../documents/epochs.ts'

export interface SceneCopy {
  id: string
  /** The document as it is saved, as a packed list of updates. */
  updates: Uint8Array
  /** The edits since some moment, oldest first, as a packed list: each one's author, and then its changes. */
  edits?: Uint8Array
}

/** The scene as it was when it was copied. */
export const sceneNow = ({ id, updates }: SceneCopy) => new Scene(openDocument(unpackUpdates(updates)), id)

function* storedEditsIn(edits: SceneCopy['edits']) {
  const fields = edits ? unpackUpdates(edits).values() : undefined
  for (const author of fields ?? []) yield { author, changes: fields?.next().value ?? author }
}

export function* editsIn(edits: SceneCopy['edits']): Generator<{ author: Author | null; changes: Change[] }> {
  for (const { author, changes } of storedEditsIn(edits)) {
    yield { author: readAuthor(Buffer.from(author).toString()), changes: readChanges(changes) }
  }
}

export function netChangesIn(edits: SceneCopy['edits']) {
  const since = new NetChanges()
  for (const { changes } of storedEditsIn(edits)) since.add(readChanges(changes))
  return since
}

/** The scene before the copy's edits. Its document holds nothing of what came later. */
export function sceneThen(copy: SceneCopy): Scene {
  if (!copy.edits) return sceneNow(copy)
  const values = valuesOf(copy)
  for (const { map, id, before } of netChangesIn(copy.edits).all) values.get(map)?.set(id, before)

  const doc = createDocument()
  doc.transact(() => {
    for (const [map, byId] of values)
      for (const [id, value] of byId) if (value !== undefined) doc.getMap(map).set(id, value)
  })
  return new Scene(doc, copy.id)
}

function valuesOf({ updates }: SceneCopy) {
  const now = openDocument(unpackUpdates(updates))
  return new Map(MAP_NAMES.map((map) => [map, new Map(now.getMap(map))]))
}
