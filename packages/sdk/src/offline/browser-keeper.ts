import { isEpoch, type MessageOf, randomId } from '@manyhands/protocol'
import type { Step } from '@manyhands/scene'
import { createStore, delMany, entries, get, set } from 'idb-keyval'
import { digest } from 'lib0/hash/sha256'
import { clearDocument, IndexeddbPersistence } from 'y-indexeddb'
import * as Y from 'yjs'
import type { Keeper } from './keeper.ts'

/** Part of every database's name, so that a later layout can find and migrate this one. */
const PREFIX = 'manyhands/1'

interface Visit {
  epoch: number
  welcome?: MessageOf<'welcome'>
}

/**
 * Keeps a scene in IndexedDB. The document is kept per link, so that an editor's unsent edits never turn up in a
 * viewer's copy. The steps are kept per scene, so that those left under a revoked link are sent under the next.
 */
export async function openBrowserKeeper(scene: string, token: string): Promise<Keeper> {
  const fingerprint = digest(new TextEncoder().encode(token)).slice(0, 8).join('.')
  const visitKey = `${scene}/${fingerprint}`
  const documentName = (epoch: number) => `${PREFIX}/document/${visitKey}/${epoch}`
  const visits = createStore(`${PREFIX}/visits`, 'visits')
  const steps = createStore(`${PREFIX}/unsent/${scene}`, 'steps')

  // Storage may be full or forbidden. The editor then works without it.
  let works = true
  const attempt = async <T>(action: () => Promise<T>) => {
    try {
      return await action()
    } catch {
      works = false
      return undefined
    }
  }

  let visit = await attempt(() => get<Visit>(visitKey, visits))
  const person = await attempt(() => get<string>('person', visits))
  const leftovers = (await attempt(() => entries<string, Step>(steps))) ?? []
  let persistence: IndexeddbPersistence | undefined
  const tab = randomId()
  let stepCount = 0

  const persist = (epoch: number, doc: Y.Doc) =>
    attempt(async () => {
      persistence = new IndexeddbPersistence(documentName(epoch), doc)
      // It throws once another tab has deleted the database, and would keep the update from later listeners.
      const { _storeUpdate: store } = persistence
      doc.off('update', store)
      doc.on('update', (update, origin) => void (async () => store(update, origin))().catch(() => {}))
      // `whenSynced` never settles if the database does not open.
      await persistence._db
      await persistence.whenSynced
    })

  return {
    person,
    get works() {
      return works
    },
    leftovers: leftovers.map(([key, step]) => ({ key, step })),

    async recall() {
      if (!visit?.welcome) return undefined
      const doc = new Y.Doc()
      await persist(visit.epoch, doc)
      // A write that was lost leaves a gap. The steps hold all that the server lacks, so such a copy can go.
      const whole = epochOf(doc) === visit.epoch && !doc.store.pendingStructs && !doc.store.pendingDs
      return whole ? { doc, welcome: visit.welcome } : undefined
    },

    async keep(doc) {
      if (!works) return
      await attempt(async () => persistence?.destroy())
      const former = visit
      if (former) await attempt(() => clearDocument(documentName(former.epoch)))
      visit = { ...former, epoch: epochOf(doc) }
      await persist(visit.epoch, doc)
    },

    remember(welcome) {
      if (visit) visit.welcome = welcome
      attempt(() => Promise.all([set(visitKey, visit, visits), set('person', welcome.person, visits)]))
    },

    keepStep(step) {
      // Keys sort in the order that the steps were made, across tabs too.
      const key = `${Date.now()}/${tab}/${String(stepCount++).padStart(9, '0')}`
      attempt(() => set(key, step, steps))
      return key
    },

    dropSteps: (keys) => void attempt(() => delMany(keys, steps)),
    close: () => void attempt(async () => persistence?.destroy()),
  }
}

const epochOf = (doc: Y.Doc) => [...doc.store.clients.keys()].find(isEpoch) ?? 0
