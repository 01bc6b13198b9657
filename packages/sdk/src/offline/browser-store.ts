import type { MessageOf } from '@manyhands/protocol'
import { createStore, get, set } from 'idb-keyval'
import { DOCUMENT, fingerprintOf, UNSENT, VISITS } from './browser-data.ts'
import { DocumentCopy } from './document-copy.ts'
import type { OfflineStore } from './offline-store.ts'
import { StepStore } from './step-store.ts'

/**
 * Keeps a scene in IndexedDB. The document is kept per link, since links differ in what they may see.
 * The steps are kept per scene, so that those left under a revoked link are sent under the next.
 */
export async function openBrowserStore(scene: string, token: string): Promise<OfflineStore> {
  const visitKey = `${scene}/${fingerprintOf(token)}`
  const copy = new DocumentCopy(DOCUMENT + visitKey)
  const visits = createStore(VISITS, 'visits')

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
  const steps = await StepStore.open(UNSENT + scene)

  return {
    person,
    get works() {
      return works && steps.works
    },
    get isBehind() {
      return steps.isBehind
    },
    get leftovers() {
      return steps.leftovers
    },
    refusals: steps.refusals,

    async recall(onProgress) {
      if (!lastWelcome) return undefined
      const doc = await attempt(() => copy.recall(onProgress))
      return doc && { doc, welcome: lastWelcome }
    },

    keep(doc, packed) {
      if (works) attempt(() => copy.replace(doc, packed))
    },

    remember(welcome) {
      attempt(() => set(visitKey, welcome, visits))
      if (!welcome.member) attempt(() => set('person', welcome.person, visits))
    },

    watchLeftovers: (listener) => steps.watch(listener),
    keepStep: (step) => steps.keep(step),
    settle: (keys, refusals = []) => steps.settle(keys, refusals),

    close() {
      steps.close()
      copy.close()
    },
  }
}
