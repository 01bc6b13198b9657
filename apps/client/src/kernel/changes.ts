import type { LiveRoom } from '@manyhands/sdk/internal'
import type { StoreApi } from 'zustand'

/** The kinds of change that can be listened to apart. The frames of a drag are not among them. */
export const TOPICS = [
  /** `editor.state`, which holds the selection. */
  'state',
  /** The document. */
  'scene',
  /** The connection, my role, refusals and the scene's name. */
  'status',
  'people',
  /** Someone's drag has begun or ended. */
  'drags',
  /** The pointer tool has gone to another state. */
  'tool',
  'preferences',
] as const

/** `commands` is every change that may enable or check a command: all the others, and the stores given to `track`. */
export type Topic = (typeof TOPICS)[number] | 'commands'

interface Subscription {
  topics: readonly Topic[]
  listener(): void
}

/** Tells each listener of the topics that it asked for, and of no others. */
export class Changes {
  readonly #immediate = new Set<Subscription>()
  readonly #settled = new Set<Subscription>()
  readonly #due = new Set<Topic>()

  /** Counts each change of a store as a change of a topic. A feature tracks the stores that its commands read. */
  track(store: Pick<StoreApi<unknown>, 'subscribe'>, topic: Topic = 'commands') {
    store.subscribe(() => this.notify(topic))
  }

  /** Returns the function that ends the subscription. */
  subscribe(topics: readonly Topic[], listener: () => void) {
    return enrol(this.#immediate, { topics, listener })
  }

  /** Calls once after a run of changes, such as a script's thousand edits, before the browser does anything else. */
  subscribeSettled(topics: readonly Topic[], listener: () => void) {
    return enrol(this.#settled, { topics, listener })
  }

  notify(topic: Topic) {
    if (this.#due.size === 0) queueMicrotask(() => this.#settle())
    this.#due.add(topic).add('commands')
    tell(this.#immediate, [topic, 'commands'])
  }

  #settle() {
    const changed = [...this.#due]
    this.#due.clear()
    tell(this.#settled, changed)
  }
}

function enrol(subscriptions: Set<Subscription>, subscription: Subscription) {
  subscriptions.add(subscription)
  return () => void subscriptions.delete(subscription)
}

function tell(subscriptions: ReadonlySet<Subscription>, changed: readonly Topic[]) {
  for (const { topics, listener } of [...subscriptions]) {
    if (topics.some((topic) => changed.includes(topic))) listener()
  }
}

export function trackRoom(changes: Changes, room: LiveRoom) {
  room.on('change', () => changes.notify('scene'))
  room.on('people', () => changes.notify('people'))
  for (const event of ['status', 'refused', 'name'] as const) room.on(event, () => changes.notify('status'))
  let { drags } = room
  room.on('drag', () => {
    if (drags === room.drags) return
    drags = room.drags
    changes.notify('drags')
  })
}
