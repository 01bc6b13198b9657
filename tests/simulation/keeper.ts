import * as Y from 'yjs'

/** What a browser keeps between visits. */
export class BrowserStorage {
  #updates = []
  #welcome
  #steps = new Map()
  #count = 0

  /** The document's last writes may not have been stored when a tab was closed. */
  loseLastUpdates(count) {
    this.#updates.length = Math.max(Math.min(1, this.#updates.length), this.#updates.length - count)
  }

  openKeeper() {
    let kept = null
    const store = (update) => this.#updates.push(update)
    const follow = (doc) => {
      kept?.off('update', store)
      kept = doc
      doc?.on('update', store)
    }
    return {
      works: true,
      isBehind: false,
      person: undefined,
      leftovers: [...this.#steps].map(([key, step]) => ({ key, step: structuredClone(step) })),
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
        this.#steps.set(`${++this.#count}`, structuredClone(step))
        return `${this.#count}`
      },
      dropSteps: (keys) => {
        for (const key of keys) this.#steps.delete(key)
      },
      close: () => follow(null),
    }
  }
}
