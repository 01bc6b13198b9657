import type { LiveRoom } from '@manyhands/sdk/internal'
import { useCallback, useEffect, useState } from 'react'
import { messageOf } from '../ui/wording.ts'
import { useEditor } from './use-editor.ts'

const MOST_PER_PAGE = 500

export interface Page<Item> {
  items: Item[]
  next: string | null
}

export type LoadPage<Item> = (query: { cursor?: string; limit: number }) => Promise<Page<Item>>

/** The start of a list as one page, however many the server needs for it. */
export async function loadFirst<Item>(count: number, loadPage: LoadPage<Item>): Promise<Page<Item>> {
  const items: Item[] = []
  let cursor: string | undefined
  do {
    const page = await loadPage({ cursor, limit: Math.min(count - items.length, MOST_PER_PAGE) })
    items.push(...page.items)
    cursor = page.next ?? undefined
  } while (cursor && items.length < count)
  return { items, next: cursor ?? null }
}

/** With neither a value nor a problem, it is still on its way. With both, the value is from before the problem. */
export interface Answer<Value> {
  value?: Value
  problem?: string
  retry?(): void
}

/** What can put an answer out of date. */
export type NewsTopic = 'edits' | 'checkpoints' | 'comments'

/** However busy the room, one list asks no more often than this. */
const REST_MS = 300

/** Loads now, and again whenever there is news of the topic. Returns the function that stops it. */
export function keepFresh<Value>(
  room: LiveRoom,
  topic: NewsTopic | undefined,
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

function listen(room: LiveRoom, topic: NewsTopic, onNews: () => void) {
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

/** The server's answer, kept fresh. When `load` changes, the old answer stays until the new one comes. */
export function useAnswer<Value>(load: () => Promise<Value>, topic?: NewsTopic) {
  const { room } = useEditor()
  const [answer, setAnswer] = useState<Answer<Value> & { to?: typeof load }>({})
  useEffect(
    () => keepFresh(room, topic, load, (next) => setAnswer(({ value }) => ({ value, ...next, to: load }))),
    [room, topic, load],
  )
  const { to, ...latest } = answer
  return { ...latest, isLoading: to !== load }
}

/** The start of a long list, kept fresh, which can be made longer. */
export function useList<Item>(loadPage: LoadPage<Item>, topic?: NewsTopic, pageSize = 50) {
  const [count, setCount] = useState(pageSize)
  const load = useCallback(() => loadFirst(count, loadPage), [count, loadPage])
  const { value, ...status } = useAnswer(load, topic)
  return { ...status, items: value?.items, showMore: value?.next ? () => setCount(count + pageSize) : undefined }
}
