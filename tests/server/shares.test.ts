import { once } from 'node:events'
import { request } from 'node:http'
import { LIMITS } from '@manyhands/protocol'
import { remove, update } from '@manyhands/sdk'
import { FairQueue } from '@manyhands/server/base/fair-queue.ts'
import { expect, onTestFinished, test, vi } from 'vitest'
import { stall } from '../support/faults.ts'
import { crateGlb } from '../support/glb.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

const LONG = { properties: { text: 'x'.repeat(250_000) } }

async function addLongBoxes(studio, count) {
  const room = await studio.join('Author')
  const ids = Array.from({ length: count }, (_, at) => addBox(room, `Box ${at}`, LONG))
  await room.saved()
  return { room, ids }
}

/** Asks for a download, and reads none of its body. */
async function leaveUnread(studio, path, token) {
  const asking = request(`${studio.url}/api/scenes/${studio.scene}${path}`, {
    headers: { authorization: `Bearer ${token}` },
    agent: false,
  })
  onTestFinished(() => void asking.destroy())
  const [response] = await once(asking.on('error', () => {}).end(), 'response')
  return response.on('error', () => {})
}

test('scenes take turns, and so do the links within one', async () => {
  const queue = new FairQueue({ atOnce: 1, waitingPerLink: 10, waitingPerScene: 10 })
  const order = []
  const ask = (scene, link) => queue.add({ scene, link }, async () => void order.push(link))

  await Promise.all([
    ...[1, 2, 3, 4].map(() => ask('level', 'greedy')),
    ask('level', 'colleague'),
    ask('other', 'stranger'),
  ])

  expect(order).toEqual(['greedy', 'stranger', 'colleague', 'greedy', 'greedy', 'greedy'])
})

test('80 exports from one viewer leave another scene’s upload and export their turns', async () => {
  const studio = await openStudio()
  const [{ token }, other] = [await studio.link('viewer'), await studio.createScene('Other')]
  const { history, threads } = studio.server.parts
  const copying = stall(history, 'copy')
  const finished = []
  const ask = async (who, ...rest) => {
    const answer = await studio.request(...rest)
    finished.push({ who, ...answer })
  }

  const greedy = Array.from({ length: 80 }, () =>
    ask('viewer', 'GET', `/api/scenes/${studio.scene}/export.glb`, { token }),
  )
  const refused = 80 - 2 - LIMITS.jobsPerLink
  await expect.poll(() => finished.length).toBe(refused)
  expect(finished[0]).toMatchObject({
    status: 429,
    body: { message: expect.stringContaining('This link already has 64') },
  })
  const others = [
    ask('other', 'POST', `/api/scenes/${other}/assets`, { body: Buffer.from(crateGlb()) }),
    ask('other', 'GET', `/api/scenes/${other}/export.glb`),
  ]
  await expect.poll(() => threads.load).toBe(LIMITS.jobsPerLink + 4)
  copying.release()
  await Promise.all([...greedy, ...others])

  const theirs = finished.filter(({ who }) => who === 'other')
  expect(theirs.map(({ status }) => status).sort()).toEqual([200, 201])
})

test('a 304 neither loads the scene nor runs a job', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  addBox(room, 'Crate')
  await room.saved()
  room.close()
  const path = `/api/scenes/${studio.scene}/export.glb`
  const etag = (await studio.request('GET', path)).headers.get('etag')
  await studio.restart()
  const loads = vi.spyOn(studio.server.parts.store, 'load')

  expect((await studio.request('GET', path, { headers: { 'if-none-match': etag } })).status).toBe(304)
  expect(loads).not.toHaveBeenCalled()
})

test('downloads that nobody reads wait on disk, up to a link’s share, and are cut off', async () => {
  const studio = await openStudio({ downloads: { linkBytes: 50_000_000, memoryBytes: 1 } })
  await addLongBoxes(studio, 80)
  const { token } = await studio.link('viewer')

  const unread = []
  for (const path of ['/export.json', '', '/export.glb', '/export.json'])
    unread.push(await leaveUnread(studio, path, token))

  expect(unread.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 429])
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/export.json`)).status).toBe(200)
  unread[0].destroy()
  await expect.poll(async () => (await leaveUnread(studio, '', token)).statusCode).toBe(200)
})

test('a reader that stalls is cut off, and its share is given back', async () => {
  const studio = await openStudio({ downloads: { linkBytes: 10_000_000, stalledMs: 300 } })
  await addLongBoxes(studio, 80)
  const stalled = await leaveUnread(studio, '', ADMIN)

  await expect.poll(async () => (await leaveUnread(studio, '', ADMIN)).statusCode).toBe(200)

  await new Promise((resolve) => stalled.resume().on('close', resolve))
  expect(stalled.complete).toBe(false)
})

test('replies come in pages, and one link cannot comment without end', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const entity = addBox(room, 'Crate')
  await room.saved()
  const { review } = await studio.join('Chatty', { role: 'commenter' })
  const { id: quiet } = await room.review.comment({ entity, text: 'Quiet' })
  const { id } = await review.comment({ entity, text: 'Long' })

  let [count, refusal] = [0, undefined]
  while (!refusal && count < 2_000) {
    refusal = await review.reply(id, `${count} `.padEnd(LIMITS.commentLength - 1, 'é')).then(
      () => void count++,
      (error) => error,
    )
  }

  expect(refusal).toMatchObject({ code: 'too-fast', message: expect.stringContaining('2 comments a second') })
  await room.review.reply(quiet, 'Another link still may')
  const { comments, next } = await review.comments()
  expect(comments.map(({ replies, replyCount }) => [replies.length, replyCount])).toEqual([
    [LIMITS.repliesInThread, count],
  ])
  expect((await review.comments({ cursor: next })).comments).toMatchObject([{ id: quiet, replyCount: 1 }])
  const numbers = []
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await review.replies(id, { cursor, limit: 500 })
    expect(page.replies.length).toBeLessThan(60)
    numbers.push(...page.replies.map(({ text }) => Number.parseInt(text, 10)))
    cursor = page.next
  }
  expect(numbers).toEqual([...Array(count).keys()])
})

test('an edit’s values come a megabyte at a time', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const ids = Array.from({ length: 12 }, () => addBox(room, 'Box'))
  await room.saved()
  room.run(ids.map((id) => update(id, LONG)))
  await room.saved()
  const [{ number }] = (await room.review.activity()).edits

  const counts = []
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = await room.review.changesOf(number, { cursor, limit: 500 })
    counts.push(page.changes.length)
    cursor = page.next
  }
  expect(counts).toEqual([5, 5, 2])
})

test('a scene’s links and a member’s scenes are bounded, and so their lists are', async () => {
  const { linksPerScene, scenesPerMember } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { linksPerScene, scenesPerMember }))
  const studio = await openStudio()
  Object.assign(LIMITS, { linksPerScene: 1, scenesPerMember: 2 })

  expect(await studio.link('viewer')).toHaveProperty('token')
  expect(await studio.link('viewer')).toMatchObject({
    code: 'conflict',
    message: expect.stringContaining('Revoke some'),
  })
  expect([await studio.createScene(), await studio.createScene()]).toEqual([expect.any(String), undefined])
})

test.each([
  ['entities', 3, {}],
  ['sceneBytes', 800_000, LONG],
])('a scene whose trash fills its limit on %s says so, and an owner can empty it', async (limit, most, box) => {
  const real = LIMITS[limit]
  onTestFinished(() => void Object.assign(LIMITS, { [limit]: real }))
  const studio = await openStudio()
  Object.assign(LIMITS, { [limit]: most })
  const [editor, owner] = [await studio.join('Editor'), await studio.join('Owner', { role: 'owner' })]
  const [kept, ...deleted] = ['Kept', 'Old', 'Older'].map((name) => addBox(editor, name, box))
  await editor.saved()
  const { id: checkpoint } = await editor.review.createCheckpoint('Before')
  editor.run(deleted.map((id) => remove(id)))
  await editor.saved()
  expect(() => addBox(editor, 'New', box)).toThrow('have an owner empty the trash')

  await expect(editor.review.emptyTrash()).rejects.toMatchObject({ code: 'forbidden' })
  await owner.review.emptyTrash()

  await expect.poll(() => editor.scene.count('contents')).toBe(1)
  const added = addBox(editor, 'New', box)
  await editor.saved()
  expect(Object.values(await studio.entities()).map(({ id }) => id)).toEqual([kept, added])
  expect((await editor.review.trash()).trash).toEqual([])
  expect((await editor.review.activity()).edits[1]).toMatchObject({
    cause: 'Emptied the trash',
    author: { name: 'Owner' },
  })
  expect((await editor.review.sceneAt(checkpoint)).all()).toHaveLength(3)
})

test('the room refuses what would pass the limit on bytes, when its author could not know', async () => {
  const { sceneBytes } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { sceneBytes }))
  Object.assign(LIMITS, { sceneBytes: 80_000 })
  const studio = await openStudio()
  const [first, second] = [await studio.join('First'), await studio.join('Second')]
  const half = { properties: { text: 'x'.repeat(50_000) } }
  second.disconnect()
  addBox(first, 'First', half)
  addBox(second, 'Second', half)
  await first.saved()

  const refused = new Promise((resolve) => second.on('refused', resolve))
  await second.reconnect()

  expect(await refused).toMatchObject({ code: 'limit' })
  expect(Object.keys(await studio.entities())).toEqual(['First'])
})

test('an entity’s activity and the trash are found without reading the rest of the log', async () => {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const [crate, busy] = [addBox(room, 'Crate'), addBox(room, 'Busy')]
  await room.saved()
  room.run(remove(crate))
  await room.saved()
  const many = Array.from({ length: 240 }, () => addBox(room, 'One of many'))
  await room.saved()
  for (let x = 1; x < 20; x++) {
    room.run(update(busy, { position: [x, 0, 0] }))
    await room.saved()
  }
  // A search of the log itself would find the crate in these, or fail to read them.
  const spoiled = { ids: ` ${crate} `, maps: ' trashed ', changes: Buffer.from('unreadable') }
  await studio.server.parts.db.updateTable('edits').set(spoiled).where('ids', '=', ` ${busy} `).execute()
  const numbersOf = async (entity) => (await room.review.activity({ entity })).edits.map(({ number }) => number)

  expect([await numbersOf(crate), await numbersOf(many[230])]).toEqual([[2, 1], [3]])
  expect((await room.review.trash()).trash).toMatchObject([{ id: crate, edit: 2 }])
})
