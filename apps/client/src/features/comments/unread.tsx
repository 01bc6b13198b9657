import type { Thread } from '@manyhands/protocol'
import { useEffect } from 'react'
import { z } from 'zod'
import { useStore } from 'zustand'
import { useEditor } from '../../kernel/use-editor.ts'
import { storedState } from '../../ui/stored-state.ts'
import { TabCount } from '../../ui/tab-count.tsx'
import { comments } from './state.ts'

/** By scene: when the newest comment was written that the panel has had on show. */
const read = storedState('comments-read', z.object({ upTo: z.record(z.string(), z.string()).catch({}) }))

const commentsIn = (threads: readonly Thread[]) => threads.flatMap((thread) => [thread, ...thread.replies])

/** For the panel. All that arrives while it shows counts as read. */
export function useMarkRead() {
  const { sceneId } = useEditor()
  const threads = useStore(comments, ({ threads }) => threads.value)
  useEffect(() => {
    const { upTo } = read.getState()
    const newest =
      commentsIn(threads ?? [])
        .map(({ createdAt }) => createdAt)
        .sort()
        .at(-1) ?? ''
    if (newest > (upTo[sceneId] ?? '')) read.setState({ upTo: { ...upTo, [sceneId]: newest } })
  }, [sceneId, threads])
}

/** How much others have written in open threads since the panel last showed. */
export function UnreadCount() {
  const { sceneId, room } = useEditor()
  const since = useStore(read, ({ upTo }) => upTo[sceneId] ?? '')
  const open = useStore(comments, ({ threads }) => threads.value)?.filter(({ resolved }) => !resolved)
  const { length } = commentsIn(open ?? []).filter(
    ({ createdAt, author }) => createdAt > since && author.person !== room.person,
  )
  return <TabCount count={length} />
}
