import type { LiveRoom } from '@manyhands/sdk/internal'
import { notifyManager, QueryClient, useInfiniteQuery } from '@tanstack/react-query'

/** What the room sends news of. A query whose key starts with one of these is fetched again on that news. */
const NEWS_TOPICS = ['edits', 'checkpoints', 'comments'] as const
type NewsTopic = (typeof NEWS_TOPICS)[number]

/** However busy the room is, one topic's queries are fetched no more often than this. */
const REFETCH_GAP_MS = 300

// The server may be on this machine or the local network, so requests go out even when the browser says it is offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 0 },
    mutations: { networkMode: 'always' },
  },
})

// A form must know that it is busy before the next click or key. The default scheduler, a timer, can be later.
notifyManager.setScheduler(queueMicrotask)

export function refetchOnNews(room: LiveRoom) {
  const refetch = { edits: refetcher('edits'), checkpoints: refetcher('checkpoints'), comments: refetcher('comments') }
  room.on('news', (topic) => topic !== 'libraries' && refetch[topic]())
  room.on('change', () => room.status !== 'offline' && refetch.edits())
  let before = room.status
  room.on('status', (status) => {
    // The server sends no news to those who are offline, and has an edit of mine only once it is saved.
    if (before === 'offline') for (const topic of NEWS_TOPICS) refetch[topic]()
    else if (status === 'saved') refetch.edits()
    before = status
  })
}

function refetcher(topic: NewsTopic) {
  const queryKey = [topic]
  let isRunning = false
  let hasNews = false
  return async () => {
    hasNews = true
    if (isRunning) return
    isRunning = true
    while (hasNews) {
      hasNews = false
      // A request that is under way may predate the news. Cancelling it could starve a slow one, so wait and ask again.
      await queryClient.refetchQueries({ queryKey, fetchStatus: 'fetching' }, { cancelRefetch: false })
      await queryClient.invalidateQueries({ queryKey })
      await new Promise((resolve) => setTimeout(resolve, REFETCH_GAP_MS))
    }
    isRunning = false
  }
}

type LoadPage<Item> = (query: { cursor?: string; limit: number }) => Promise<{ items: Item[]; next: string | null }>

/** The start of a long list, in the form that `ListStatus` takes. */
export function useList<Item>(queryKey: readonly unknown[], loadPage: LoadPage<Item>, limit = 50) {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam: cursor }) => loadPage({ cursor, limit }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  })

  async function showMore() {
    // Asking for the next page would cancel a refetch, and leave the earlier pages out of date.
    if (query.isRefetching) await query.refetch({ cancelRefetch: false })
    await query.fetchNextPage()
  }

  return {
    items: query.data?.pages.flatMap(({ items }) => items),
    problem: query.error?.message,
    isLoading: query.isFetchingNextPage,
    retry: () => void (query.isFetchNextPageError ? showMore() : query.refetch()),
    showMore: query.hasNextPage ? showMore : undefined,
  }
}
