import { useCallback, useEffect, useState } from 'react'
import { useEditor } from '../../editor/use-editor.ts'
import { type Answer, keepFresh, type Topic } from './keep-fresh.ts'
import { type LoadPage, loadFirst } from './pages.ts'

/** The server's answer, kept fresh. When `load` changes, the old answer stays until the new one comes. */
export function useAnswer<Value>(load: () => Promise<Value>, topic?: Topic) {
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
export function useList<Item>(loadPage: LoadPage<Item>, topic?: Topic, pageSize = 50) {
  const [count, setCount] = useState(pageSize)
  const load = useCallback(() => loadFirst(count, loadPage), [count, loadPage])
  const { value, ...status } = useAnswer(load, topic)
  return { ...status, items: value?.items, showMore: value?.next ? () => setCount(count + pageSize) : undefined }
}
