import { EventEmitter } from 'node:events'
import { QueryObserver } from '@tanstack/react-query'
import { expect, test } from 'vitest'
import { queryClient, refetchOnNews } from '../src/kernel/server-queries.ts'

test('news that comes while a list is first loading has it fetched again, and not once for each piece', async () => {
  const room = Object.assign(new EventEmitter(), { status: 'saved' })
  refetchOnNews(room)
  const requests = []
  const queryFn = () => new Promise((answer) => requests.push(answer))
  const list = new QueryObserver(queryClient, { queryKey: ['comments'], queryFn })
  const stop = list.subscribe(() => {})

  for (let count = 0; count < 50; count++) room.emit('news', 'comments')
  requests[0]('from before the news')
  await expect.poll(() => requests.length).toBe(2)
  requests[1]('fresh')

  await expect.poll(() => list.getCurrentResult().data).toBe('fresh')
  expect(requests).toHaveLength(2)
  stop()
})
