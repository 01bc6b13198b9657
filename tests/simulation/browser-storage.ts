import * as Y from 'yjs'

/** What a browser keeps between visits. */
export class BrowserStorage {
  /** The changes that steps only show, since instances take them from their prefabs. */
  followed = new WeakSet()
  #updates = []
  #welcome
  #steps = new Map()
  #refusals = new Map()

  /** The document's last writes may not have been stored when a tab was closed. */
  loseLastUpdates(count) {
    this.#updates.length = Math.max(Math.min(1, this.#updates.length), this.#updates.length - count)
  }

  openStore() {
    let kept = null
    const store = (update) => this.#updates.push(update)
    const follow = (doc) => {
      kept?.off('update', store)
      kept = doc
      doc?.on('update', store)
    }
    const noteFollowed = (numbered) => {
      for (const change of numbered.step.followed ?? []) this.followed.add(change)
      return numbered
    }
    return {
      works: true,
      isBehind: false,
      person: undefined,
      leftovers: structuredClone([...this.#steps.values()]).map(noteFollowed),
      refusals: structuredClone([...this.#refusals.values()]),
      watchLeftovers() {},
      recall: async () => {
        if (!this.#welcome) return undefined
        const doc = new Y.Doc()
        for (const update of this.#updates) Y.applyUpdate(doc, update)
        follow(doc)
        return { doc, welcome: this.#welcome }
      },
      keep: async (doc) => {
        this.#updates = [Y.encodeStateAsUpdate(doc)]
        follow(doc)
      },
      remember: (welcome) => {
        this.#welcome = welcome
      },
      keepStep: (step) => {
        const key = `${step.writer}/${step.number}`
        this.#steps.set(key, structuredClone({ ...noteFollowed(step), key }))
        return key
      },
      settle: (keys, refusals = []) => {
        for (const key of keys) for (const kept of [this.#steps, this.#refusals]) kept.delete(key)
        for (const refusal of refusals) this.#refusals.set(refusal.key, structuredClone(refusal))
      },
      close: () => follow(null),
    }
  }
}
