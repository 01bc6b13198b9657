// Finds and removes what the editor has left in IndexedDB.
import { clear, createStore, delMany, keys } from 'idb-keyval'
import { digest } from 'lib0/hash/sha256'

/** Part of every database's name, so that a later layout can find and migrate this one. */
const PREFIX = 'manyhands/1'
export const [DOCUMENT, UNSENT, VISITS] = [`${PREFIX}/document/`, `${PREFIX}/unsent/`, `${PREFIX}/visits`]

export const fingerprintOf = (token: string) => digest(new TextEncoder().encode(token)).slice(0, 8).join('.')

/** Where storage is forbidden there are none. */
async function databasesNamed(start: string) {
  const all = await indexedDB.databases().catch(() => [])
  return all.flatMap(({ name }) => (name?.startsWith(start) ? name : []))
}

/** Resolves once it is gone, or only waits for a page that has it open. */
const deleteDatabase = (name: string) =>
  new Promise((resolve) => {
    Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve, onblocked: resolve, onerror: resolve })
  })

const stepStores = async (scene?: string) =>
  (await databasesNamed(UNSENT))
    .filter((name) => scene === undefined || name === UNSENT + scene)
    .map((name) => createStore(name, 'steps'))

/** The edits that no server has taken yet, of one scene or of all. */
export async function countUnsentEdits(scene?: string) {
  return (await Promise.all((await stepStores(scene)).map((store) => keys(store)))).flat().length
}

export async function discardUnsentEdits(scene?: string) {
  await Promise.all((await stepStores(scene)).map((store) => clear(store)))
}

/** Deletes each scene that was kept for a token, or one of them. Unsent edits stay, and are sent under the next link. */
export async function forgetCopies(token: string, scene = '') {
  const isOfToken = (name: string) => name.endsWith(`${scene}/${fingerprintOf(token)}`)
  await Promise.all((await databasesNamed(DOCUMENT)).filter(isOfToken).map(deleteDatabase))
  for (const name of await databasesNamed(VISITS)) {
    const visits = createStore(name, 'visits')
    await delMany((await keys<string>(visits)).filter(isOfToken), visits)
  }
}

/** A page that is open holds up the deletion of these stores, so they are emptied first. */
export async function forgetEverything() {
  await discardUnsentEdits()
  for (const name of await databasesNamed(VISITS)) await clear(createStore(name, 'visits'))
  await Promise.all((await databasesNamed(PREFIX)).map(deleteDatabase))
}
