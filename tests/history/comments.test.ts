import { update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { addBox, openStudio, record } from '../support/studio.ts'

async function openReview() {
  const studio = await openStudio()
  const designer = await studio.join('Designer')
  const door = addBox(designer, 'Door')
  await designer.saved()
  return { studio, designer, door, critic: await studio.join('Critic', { role: 'commenter' }) }
}

test('a thread keeps its pin, viewpoint, replies and exact text, and everyone hears of each change', async () => {
  const { studio, designer, critic, door } = await openReview()
  const news = record(designer, 'news')
  const text = "<script>alert(1)</script> too narrow?\n\t'; DROP TABLE comments;-- 🚪"
  const place = { entity: door, point: [0.5, 0.25, 0], viewpoint: { position: [3, 2, 1], target: [0, 1, 0] } }

  const { id } = await critic.review.comment({ ...place, text })
  await designer.review.reply(id, 'Widened.')
  await critic.review.reply(id, 'Thanks.')
  await critic.review.resolve(id)

  await expect.poll(() => news).toEqual(Array(4).fill('comments'))
  await studio.restart()
  expect((await designer.review.comments()).comments).toMatchObject([
    {
      id,
      ...place,
      text,
      resolved: true,
      author: { name: 'Critic', person: critic.person },
      replies: [{ text: 'Widened.', author: { name: 'Designer' } }, { text: 'Thanks.' }],
    },
  ])
})

test('a thread says who resolved it first, and a reply reopens it', async () => {
  const { designer, critic, door } = await openReview()
  const { id } = await critic.review.comment({ entity: door, text: 'Too narrow.' })
  const thread = async () => (await critic.review.comments()).comments[0]
  await designer.review.resolve(id)
  await critic.review.resolve(id)
  expect(await thread()).toMatchObject({
    resolved: true,
    resolution: { author: { name: 'Designer', link: { label: '' } } },
  })
  await critic.review.reply(id, 'It still is.')
  expect(await thread()).toMatchObject({ resolved: false, resolution: null })
})

test('a comment or a reply that is sent again under its id is taken once, and no other may have that id', async () => {
  const { designer, critic, door } = await openReview()
  const begin = () => critic.review.comment({ id: 'first', entity: door, text: 'Too narrow.' })
  expect(await Promise.all([begin(), begin()])).toEqual([{ id: 'first' }, { id: 'first' }])
  await designer.review.reply('first', 'Widened.', 'second')
  await critic.review.resolve('first')
  await designer.review.reply('first', 'Widened.', 'second')

  for (const clash of [
    () => designer.review.comment({ id: 'first', entity: door, text: 'Too narrow.' }),
    () => critic.review.comment({ id: 'first', entity: door, text: 'Too low.' }),
    () => designer.review.comment({ id: 'second', entity: door, text: 'Widened.' }),
  ]) {
    await expect(clash()).rejects.toMatchObject({ code: 'conflict' })
  }
  expect((await critic.review.comments()).comments).toMatchObject([
    { text: 'Too narrow.', resolved: true, replies: [{ id: 'second' }] },
  ])
})

test('threads are paged, newest first, and filtered', async () => {
  const { critic, door } = await openReview()
  const ids = []
  for (const text of ['One', 'Two', 'Three']) ids.push((await critic.review.comment({ entity: door, text })).id)
  await critic.review.resolve(ids[1])
  const texts = async (filter) => (await critic.review.comments(filter)).comments.map(({ text }) => text)

  const { next } = await critic.review.comments({ limit: 2 })

  expect([await texts({ limit: 2 }), await texts({ cursor: next })]).toEqual([['Three', 'Two'], ['One']])
  expect(await texts({ resolved: false })).toEqual(['Three', 'One'])
  expect(await texts({ entity: 'other' })).toEqual([])
})

test('a commenter cannot edit, a viewer cannot comment, and a link to one scene reaches no other’s comments', async () => {
  const { studio, critic, door } = await openReview()
  const { id } = await critic.review.comment({ entity: door, text: 'Hm.' })
  const viewer = await studio.join('Viewer', await studio.link('viewer', { history: true }))

  expect(critic.run(update(door, { name: 'Gate' }))).toMatchObject({ code: 'read-only' })
  expect(await critic.grab([door]).granted).toMatchObject({ code: 'read-only' })
  expect((await viewer.review.comments()).comments).toHaveLength(1)
  await expect(viewer.review.reply(id, 'Me too.')).rejects.toMatchObject({ code: 'forbidden' })
  await expect(viewer.review.resolve(id)).rejects.toMatchObject({ code: 'forbidden' })
  expect(await studio.request('DELETE', `/api/scenes/${await studio.createScene()}/comments/${id}`)).toMatchObject({
    status: 404,
  })
})

test('a comment is deleted by its author or an owner, and a thread takes its replies along', async () => {
  const { studio, designer, critic, door } = await openReview()
  const { id } = await critic.review.comment({ entity: door, text: 'Hm.' })
  const reply = await designer.review.reply(id, 'No.')
  await designer.review.reply(id, 'Well, maybe.')

  for (const { review } of [designer, critic])
    await expect(review.deleteComment(id)).rejects.toMatchObject({ code: 'forbidden' })
  await designer.review.deleteComment(reply.id)
  expect((await critic.review.comments()).comments[0].replies).toMatchObject([{ text: 'Well, maybe.' }])
  await (await studio.join('Owner', { role: 'owner' })).review.deleteComment(id)

  expect((await critic.review.comments()).comments).toEqual([])
})

test('a blank comment, a long one, and one on nothing each get a clear refusal', async () => {
  const { critic, door } = await openReview()

  await expect(critic.review.comment({ entity: door, text: ' \n' })).rejects.toThrow('text: must not be blank')
  await expect(critic.review.comment({ entity: door, text: 'x'.repeat(10_001) })).rejects.toThrow(
    'at most 10000 characters',
  )
  await expect(critic.review.comment({ entity: 'gone', text: 'Hm.' })).rejects.toThrow('no such entity')
})
