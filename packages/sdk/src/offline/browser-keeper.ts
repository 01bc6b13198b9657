import { type MessageOf, randomId } from '@manyhands/protocol'
import type { Step } from '@manyhands/scene'
import { createStore, entries, get, promisifyRequest, set } from 'idb-keyval'
import { digest } from 'lib0/hash/sha256'
import { DocumentCopy } from './document-copy.ts'
import { gather } from './gather.ts'
import type { Keeper } from './keeper.ts'

/** Part of every database's name, so that a later layout can find and migrate this one. */
const PREFIX = 'manyhands/1'

/** Without a step, the key is dropped. */
type StepWrite = [key: string, step: Step | undefined]

/**
 * Keeps a scene in IndexedDB. The document is kept per link, so that an editor's unsent edits never turn up in a
 * viewer's copy. The steps are kept per scene, so that those left under a revoked link are sent under the next.
 */
export async function openBrowserKeeper(scene: string, token: string): Promise<Keeper> {
  const fingerprint = digest(new TextEncoder().encode(token)).slice(0, 8).join('.')
  const visitKey = `${scene}/${fingerprint}`
  const copy = new DocumentCopy(`${PREFIX}/document/${visitKey}`)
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

  const lastWelcome = await attempt(() => get<MessageOf<'welcome'>>(visitKey, visits))
  const person = await attempt(() => get<string>('person', visits))
  const leftovers = (await attempt(() => entries<string, Step>(steps))) ?? []
  const tab = randomId()
  let stepCount = 0
  let unwrittenSteps = 0

  const commit = (writes: StepWrite[]) =>
    steps('readwrite', (store) => {
      // Of two writes to one key, only the later is made.
      for (const [key, step] of new Map(writes)) step ? store.put(step, key) : store.delete(key)
      return promisifyRequest(store.transaction)
    })
  const writeStep = gather<StepWrite>(async (writes) => {
    const drops = writes.filter(([, step]) => !step)
    // A step that the server has must go even when there is no room for new ones, or it would be made again.
    await attempt(() => commit(writes).catch((error) => commit(drops).then(() => Promise.reject(error))))
    unwrittenSteps -= writes.length - drops.length
  })

  return {
    person,
    get works() {
      return works
    },
    get isBehind() {
      return unwrittenSteps > 0
    },
    leftovers: leftovers.map(([key, step]) => ({ key, step })),

    async recall(onProgress) {
      if (!lastWelcome) return undefined
      const doc = await attempt(() => copy.recall(onProgress))
      return doc && { doc, welcome: lastWelcome }
    },

    keep(doc, packed) {
      if (works) attempt(() => copy.replace(doc, packed))
    },

    remember(welcome) {
      attempt(() => Promise.all([set(visitKey, welcome, visits), set('person', welcome.person, visits)]))
    },

    keepStep(step) {
      // Keys sort in the order that the steps were made, across tabs too.
      const key = `${Date.now()}/${tab}/${String(stepCount++).padStart(9, '0')}`
      unwrittenSteps++
      writeStep([key, step])
      return key
    },

    dropSteps(keys) {
      for (const key of keys) writeStep([key, undefined])
    },

    close: () => copy.close(),
  }
}
