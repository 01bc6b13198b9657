import { keys as allKeys, createStore, getMany, promisifyRequest, type UseStore } from 'idb-keyval'
import { gather } from './gather.ts'
import { type NumberedStep, REFUSED, type StoredRefusal, type StoredStep } from './offline-store.ts'

const LOOK_EVERY_MS = 500
/** A page that is online has its steps saved long before this. */
const LEFT_AFTER_MS = 1_000

/** Without a value, the key is dropped. */
type Write = [key: string, value: NumberedStep['step'] | StoredRefusal | undefined]

/** A scene's unsent steps and unanswered refusals in IndexedDB, which all of a browser's tabs share. */
export class StepStore {
  works = true
  leftovers: readonly StoredStep[] = []
  refusals: readonly StoredRefusal[] = []
  readonly #store: UseStore
  /** The keys that this page has written, or is dropping. */
  readonly #own = new Set<string>()
  #unwritten = 0
  #latestMs = 0
  #timer: ReturnType<typeof setTimeout> | undefined
  #isClosed = false

  private constructor(name: string) {
    this.#store = createStore(name, 'steps')
  }

  static async open(name: string) {
    const store = new StepStore(name)
    try {
      const keys = await allKeys<string>(store.#store)
      const refused = keys.filter((key) => key.startsWith(REFUSED))
      store.refusals = (await getMany<StoredRefusal | undefined>(refused, store.#store)).flatMap((each) => each ?? [])
      await store.#read(keys)
    } catch {
      // Storage may be full or forbidden. The editor then works without it.
      store.works = false
    }
    return store
  }

  get isBehind() {
    return this.#unwritten > 0
  }

  keep({ writer, number, step }: NumberedStep): string {
    // Keys sort in the order that the steps were made, across tabs too.
    this.#latestMs = Math.max(this.#latestMs, Date.now())
    const key = `${this.#latestMs}/${writer}/${String(number - 1).padStart(9, '0')}`
    this.#own.add(key)
    this.#unwritten++
    this.#write([key, step])
    return key
  }

  settle(keys: readonly string[], refusals: readonly StoredRefusal[]) {
    for (const refusal of refusals) this.#write([refusal.key, refusal])
    for (const key of keys) {
      this.#own.add(key)
      this.#write([key, undefined])
    }
    this.leftovers = this.leftovers.filter(({ key }) => !this.#own.has(key))
  }

  /** IndexedDB tells nobody of a write, and a tab that crashes says no goodbye, so this looks. */
  watch(onChange: () => void) {
    const look = async () => {
      const isLeft = (key: string) => Math.abs(Date.now() - Number.parseInt(key, 10)) >= LEFT_AFTER_MS
      const hasChanged = await allKeys<string>(this.#store)
        .then((keys) => this.#read(keys, isLeft))
        .catch(() => false)
      if (this.#isClosed) return
      if (hasChanged) onChange()
      this.#timer = setTimeout(look, LOOK_EVERY_MS)
    }
    if (this.works) this.#timer = setTimeout(look, LOOK_EVERY_MS)
  }

  close() {
    this.#isClosed = true
    clearTimeout(this.#timer)
  }

  /** Says whether the leftovers have changed. */
  async #read(keys: readonly string[], isLeft: (key: string) => boolean = () => true) {
    const known = new Map(this.leftovers.map((each) => [each.key, each]))
    const others = keys.filter((key) => !key.startsWith(REFUSED) && !this.#own.has(key))
    const fresh = others.filter((key) => !known.has(key) && isLeft(key))
    const steps = fresh.length > 0 ? await getMany<NumberedStep['step'] | undefined>(fresh, this.#store) : []
    for (const [at, key] of fresh.entries()) {
      const [, writer = '', count] = key.split('/')
      const step = steps[at]
      if (step) known.set(key, { key, writer, number: Number(count) + 1, step })
    }
    const countBefore = this.leftovers.length
    this.leftovers = others.flatMap((key) => (this.#own.has(key) ? [] : (known.get(key) ?? [])))
    return fresh.length > 0 || this.leftovers.length !== countBefore
  }

  readonly #write = gather<Write>(async (writes) => {
    const drops = writes.filter(([, value]) => !value)
    // After one step is lost, later ones would be sent without it. Those that the server has must still go.
    await this.#commit(this.works ? writes : drops).catch(() => {
      this.works = false
      return this.#commit(drops).catch(() => {})
    })
    this.#unwritten -= writes.filter(([key, value]) => value && !key.startsWith(REFUSED)).length
    for (const [key] of drops) this.#own.delete(key)
  })

  async #commit(writes: Write[]) {
    await this.#store('readwrite', (store) => {
      // Of two writes to one key, only the later is made.
      for (const [key, value] of new Map(writes)) value ? store.put(value, key) : store.delete(key)
      return promisifyRequest(store.transaction)
    })
  }
}
