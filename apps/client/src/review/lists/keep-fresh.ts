import type { LiveRoom } from '@manyhands/sdk/internal'
import { messageOf } from '../../ui/toasts.ts'

/** With neither a value nor a problem, it is still on its way. With both, the value is from before the problem. */
export interface Answer<Value> {
  value?: Value
  problem?: string
  retry?(): void
}

/** What can put an answer out of date. */
export type Topic = 'edits' | 'checkpoints' | 'comments'

/** However busy the room, one list asks no more often than this. */
const REST_MS = 300

/** Loads now, and again whenever there is news of the topic. Returns the function that stops it. */
export function keepFresh<Value>(
  room: LiveRoom,
  topic: Topic | undefined,
  load: () => Promise<Value>,
  tell: (answer: Answer<Value>) => void,
) {
  const stopped = new AbortController()
  let isBusy = false
  let isBehind = false

  async function refresh() {
    isBehind = true
    if (isBusy) return
    isBusy = true
    while (isBehind && !stopped.signal.aborted) {
      isBehind = false
      const answer = await load().then(
        (value) => ({ value, problem: undefined }),
        (error) => ({ problem: messageOf(error), retry: refresh }),
      )
      if (!stopped.signal.aborted) tell(answer)
      await new Promise((resolve) => setTimeout(resolve, REST_MS))
    }
    isBusy = false
  }

  for (const stop of topic ? listen(room, topic, refresh) : []) stopped.signal.addEventListener('abort', stop)
  refresh()
  return () => stopped.abort()
}

function listen(room: LiveRoom, topic: Topic, onNews: () => void) {
  // The server has an edit of mine only once it is saved, and sends no news to those who are offline.
  let before = room.status
  const onStatus = () => {
    if (before === 'offline' || (topic === 'edits' && room.status === 'saved')) onNews()
    before = room.status
  }
  return [
    room.on('status', onStatus),
    topic === 'edits'
      ? room.on('change', () => room.status !== 'offline' && onNews())
      : room.on('news', (of) => of === topic && onNews()),
  ]
}
