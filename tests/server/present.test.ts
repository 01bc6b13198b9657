// What a link without history is shown, by each route and by the socket.
import { unpackUpdates } from '@manyhands/protocol'
import { bringBack, placeModel, remove, reparent, setProperty, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { rawClient, stockClient } from '../support/clients.ts'
import { stall } from '../support/faults.ts'
import { crateGlb } from '../support/glb.ts'
import { PICTURES } from '../support/pictures.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

const SECRET = 'SECRET'
const textOf = (body) => (ArrayBuffer.isView(body) ? Buffer.from(body).toString('latin1') : JSON.stringify(body))
const namesIn = (room) => room.scene.all().map(({ name }) => name)
const stockNames = (stock) => [...stock.map('names').values()].sort()

/** A scene that shows a wall and a crate, and whose past has the word SECRET in every place that can hold it. */
async function openSceneWithAPast() {
  const studio = await openStudio()
  const at = `/api/scenes/${studio.scene}`
  const editor = await studio.join('Ada', { token: (await studio.link('editor', { label: `${SECRET} label` })).token })
  const place = async (name, color) => {
    const { body: model } = await studio.request('POST', `${at}/assets?name=${name}.glb`, { body: crateGlb({ color }) })
    return { hash: model.hash, id: editor.run(placeModel(model)).ids[0] }
  }
  const wall = addBox(editor, `${SECRET} name`, { properties: { price: SECRET } })
  const [kept, deleted] = [await place('Crate', [0, 1, 0, 1]), await place(SECRET, [1, 0, 0, 1])]
  addBox(editor, `${SECRET} child`, { parent: deleted.id })
  await editor.saved()
  const checkpoint = (await studio.request('POST', `${at}/checkpoints`, { body: { name: SECRET } })).body.id
  const undone = await place(`${SECRET}2`, [0, 0, 1, 1])
  editor.undo()
  editor.run([remove(deleted.id), update(wall, { name: 'Wall' }), setProperty(wall, 'price', 'on request')])
  await editor.saved()
  const get = (path, token) => studio.request('GET', at + path, { token })
  return { studio, at, editor, wall, kept, deleted, undone, checkpoint, get }
}

async function comment(studio, entity, token) {
  const viewpoint = { position: [0, 0, 5], target: [0, 0, 0] }
  const body = { entity, point: [0, 0, 0], viewpoint, text: 'Taller?' }
  expect((await studio.request('POST', `/api/scenes/${studio.scene}/comments`, { body, token })).status).toBe(201)
}

test('each route shows a link the present, the comments or the past, as its role and `history` say', async () => {
  const { studio, at, kept, deleted, undone, checkpoint, wall } = await openSceneWithAPast()
  const links = {
    viewer: await studio.link('viewer'),
    commenter: await studio.link('commenter'),
    historian: await studio.link('viewer', { history: true }),
    editor: await studio.link('editor'),
  }
  const present = ['', '/snapshot', '/export.glb', '/export.gltf', '/export.json', '/export.zip']
  const past = [
    ...['/activity', '/activity/1', '/authors', '/trash', '/checkpoints', `/revert?since=${checkpoint}&entity=${wall}`],
    ...present.flatMap((path) => [`${path}?at=${checkpoint}`, `${path}?at=${new Date().toISOString()}`]),
    ...[deleted, undone].flatMap(({ hash }) => [`/assets/${hash}`, `/assets/${hash}/model`]),
  ]
  const admitted = async (method, path, body) => {
    const names = []
    for (const [name, { token }] of Object.entries(links)) {
      if ((await studio.request(method, at + path, { token, body })).status < 300) names.push(name)
    }
    return names.join(' ')
  }

  for (const path of [...present, '/branches', '/people', `/assets/${kept.hash}`, `/assets/${kept.hash}/model`]) {
    expect(await admitted('GET', path), path).toBe('viewer commenter historian editor')
    expect(textOf((await studio.request('GET', at + path, links.viewer)).body), path).not.toContain(SECRET)
  }
  for (const path of past) expect(await admitted('GET', path), path).toBe('historian editor')
  expect(await admitted('POST', '/exports', { format: 'glb', at: checkpoint })).toBe('historian editor')
  expect(await admitted('GET', '/comments')).toBe('commenter historian editor')
  expect(textOf((await studio.request('GET', `${at}/snapshot`, links.historian)).body)).toContain(SECRET)
})

test('every route that a viewer may use is known to show the present alone', async () => {
  const { paths } = (await (await openStudio()).request('GET', '/api/openapi.json')).body
  const open = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { description = '' }]) =>
      description.includes('any role in the scene') ? `${method} ${path.replace('/api/scenes/{scene}', '')}` : [],
    ),
  )
  // Before adding to this list, add the route to the test above.
  expect(open.sort()).toEqual([
    'get ',
    'get /assets/{hash}',
    'get /assets/{hash}/model',
    'get /branches',
    'get /export.glb',
    'get /export.gltf',
    'get /export.json',
    'get /export.zip',
    'get /people',
    'get /snapshot',
    'get /thumbnail',
    'post /exports',
  ])
})

test('the socket carries nothing deleted, to our client, a stock one or a bare one', async () => {
  const { studio, editor, deleted, wall } = await openSceneWithAPast()
  const { token } = await studio.link('viewer')
  const [ours, stock, raw] = [
    await studio.join('Client', { token }),
    stockClient(studio, token),
    await rawClient(studio, token),
  ]
  await Promise.all([stock.synced(), raw.sync()])

  await studio.request('POST', `/api/scenes/${studio.scene}/checkpoints`, { body: { name: 'Later' } })
  editor.run(update(wall, { name: 'Last' }))
  await expect.poll(() => [namesIn(ours).includes('Last'), stockNames(stock).includes('Last')]).toEqual([true, true])
  await expect.poll(() => raw.received.some(({ type }) => type === 'update')).toBe(true)

  expect(ours.scene.all()).toEqual(editor.scene.all())
  const seen = [Y.encodeStateAsUpdate(stock.doc), ...raw.received.map((message) => message.update ?? message)].map(
    textOf,
  )
  for (const text of [SECRET, deleted.id, deleted.hash, '"news"']) expect(seen.join('')).not.toContain(text)
})

test('a viewer follows deleting, bringing back and dragging, and a later one never hears of what went', async () => {
  const studio = await openStudio()
  const [editor, viewer] = [await studio.join('Editor'), await studio.join('Viewer', { role: 'viewer' })]
  const follows = async () => {
    await editor.saved()
    await expect.poll(() => viewer.scene.all()).toEqual(editor.scene.all())
    expect(viewer.scene.count('names')).toBe(editor.scene.all().length)
  }
  const house = addBox(editor, 'House')
  const door = addBox(editor, 'Door', { parent: addBox(editor, 'Wall', { parent: house }) })
  await follows()
  for (const command of [remove(house), bringBack(house), [reparent(door, null), remove(house)]]) {
    expect(editor.run(command).ok).toBe(true)
    await follows()
  }
  editor.grab([door])
  await expect.poll(() => viewer.holder(door)?.name).toBe('Editor')

  viewer.close()
  await expect.poll(() => editor.people.others).toEqual([])
  const later = await studio.request('GET', `/api/scenes/${studio.scene}/snapshot`, await studio.link('viewer'))
  expect([textOf(later.body).includes(door), textOf(later.body).includes(house)]).toEqual([true, false])
})

test('a viewer is not sent an edit before it is on disk', async () => {
  const studio = await openStudio()
  const editor = await studio.join('Editor')
  const raw = await rawClient(studio, (await studio.link('viewer')).token)
  await raw.sync()
  const write = stall(studio.server.parts.store, 'append')

  addBox(editor, 'Crate')
  await expect.poll(() => write.calls).toBe(1)
  editor.people.update({ name: 'Renamed' })
  await expect.poll(() => textOf(raw.received)).toContain('Renamed')
  expect(raw.received.map(({ type }) => type)).not.toContain('update')

  write.release()
  await raw.first('update')
})

test('viewers go on through restarts, a stock one with the same Y.Doc', async () => {
  const studio = await openStudio()
  const { token } = await studio.link('viewer')
  const editor = await studio.join('Editor')
  const [ours, stock] = [await studio.join('Viewer', { token }), stockClient(studio, token)]
  let [kept, doomed] = [addBox(editor, 'Kept'), addBox(editor, 'Doomed')]

  for (const round of [1, 2, 3]) {
    await editor.saved()
    await expect.poll(() => stockNames(stock)).toEqual(namesIn(editor).sort())
    stock.provider.disconnect()
    ours.disconnect()
    await studio.restart()
    editor.run([remove(doomed), update(kept, { name: `Kept ${round}` })])
    doomed = addBox(editor, `Doomed ${round}`)
    await editor.saved()
    stock.provider.connect()
    await ours.reconnect()
  }

  await expect.poll(() => stockNames(stock)).toEqual(['Doomed 3', 'Kept 3'])
  await expect.poll(() => ours.scene.all()).toEqual(editor.scene.all())
  expect(stock.closes.map(({ code }) => code)).not.toContain(4409)
})

test('a Y.Doc that was loaded by one kind of link cannot be used with the other', async () => {
  const studio = await openStudio()
  for (const [first, second] of [
    ['viewer', 'editor'],
    ['editor', 'viewer'],
  ]) {
    const loaded = stockClient(studio, (await studio.link(first)).token)
    await loaded.synced()
    loaded.provider.destroy()
    const { closes } = stockClient(studio, (await studio.link(second)).token, loaded.doc)
    await expect.poll(() => closes).toMatchObject([{ code: 4409 }])
  }
})

test('a part that was moved out of a deleted model is still drawn, for a viewer and in a duplicate', async () => {
  const { studio, at, editor, kept } = await openSceneWithAPast()
  const viewer = await studio.join('Viewer', { role: 'viewer' })
  const { token } = await studio.link('viewer')
  const [part] = editor.scene.childrenOf(kept.id)
  editor.run([setProperty(kept.id, 'note', SECRET), reparent(part, null), remove(kept.id)])
  await editor.saved()

  await expect.poll(() => viewer.scene.all()).toEqual(editor.scene.all())
  expect(viewer.scene.value('assets', viewer.scene.value('contents', kept.id).asset).hash).toBe(kept.hash)
  expect(textOf((await studio.request('GET', `${at}/snapshot`, { token })).body)).not.toContain(SECRET)
  const copy = `/api/scenes/${(await studio.request('POST', `${at}/duplicate`)).body.id}`
  const exported = async (scene) => (await studio.request('GET', `${scene}/export.gltf`)).body.toString()
  expect(JSON.parse(await exported(copy)).meshes).toEqual(JSON.parse(await exported(at)).meshes)

  editor.run(remove(part))
  await editor.saved()
  expect((await studio.request('GET', `${at}/assets/${kept.hash}`, { token })).status).toBe(404)
})

test('a duplicate and a fork hold only what is in the scene', async () => {
  const { studio, at, editor, kept, deleted, undone } = await openSceneWithAPast()
  const now = (await studio.request('POST', `${at}/checkpoints`, { body: { name: 'Now' } })).body.id

  for (const body of [{}, { at: now }]) {
    const copy = `/api/scenes/${(await studio.request('POST', `${at}/duplicate`, { body })).body.id}`
    const get = (path) => studio.request('GET', copy + path)
    expect((await get('')).body.entities).toEqual(editor.scene.all())
    expect((await get('/trash')).body.trash).toEqual([])
    expect(
      unpackUpdates((await get('/snapshot')).body)
        .map(textOf)
        .join(''),
    ).not.toContain(SECRET)
    const files = await Promise.all([kept, deleted, undone].map(({ hash }) => get(`/assets/${hash}`)))
    expect(files.map(({ status }) => status)).toEqual([200, 404, 404])
  }
})

test.each(['open', 'unloaded'])('a viewer link lends only the present of an %s scene to another', async (state) => {
  const { studio, at, editor, kept, deleted, checkpoint } = await openSceneWithAPast()
  const { token } = await studio.link('viewer')
  const member = (await studio.request('POST', '/api/invitations')).body
  const post = async (path, body) => (await studio.request('POST', path, { token: member.token, body })).status
  const mine = (await studio.request('POST', '/api/scenes', { token: member.token, body: { name: 'Mine' } })).body.id
  const borrow = ({ hash }) =>
    post(`/api/scenes/${mine}/borrowed-assets`, { from: studio.scene, token, hashes: [hash] })
  editor.close()
  if (state === 'unloaded') await studio.restart()

  expect([await borrow(kept), await borrow(deleted)]).toEqual([204, 404])
  expect([await post(`${at}/duplicate`, { token }), await post(`${at}/duplicate`, { token, at: checkpoint })]).toEqual([
    201, 403,
  ])
})

test('a thumbnail that is older than the last edit is kept from a viewer, and from a duplicate', async () => {
  const { studio, at, editor, wall, get } = await openSceneWithAPast()
  const { token } = await studio.link('viewer')
  await studio.request('PUT', `${at}/thumbnail`, { body: PICTURES[0].bytes })
  const uploadedMs = Date.now()
  expect((await get('/thumbnail', token)).status).toBe(200)

  await expect.poll(() => Date.now()).toBeGreaterThan(uploadedMs + 1)
  editor.run(remove(wall))
  await editor.saved()

  expect([(await get('/thumbnail', token)).status, (await get('/thumbnail', ADMIN)).status]).toEqual([404, 200])
  expect((await studio.request('GET', '/api/scenes', { token })).body.scenes).toMatchObject([{ hasThumbnail: false }])
  const { id } = (await studio.request('POST', `${at}/duplicate`)).body
  expect((await studio.request('GET', `/api/scenes/${id}/thumbnail`)).status).toBe(404)
})

test('only an owner is shown the labels of links, also where one stands for a name', async () => {
  const { studio, at, wall, get } = await openSceneWithAPast()
  const script = await studio.link('editor', { label: `${SECRET} label` })
  await comment(studio, wall, script.token)
  await studio.request('POST', `${at}/checkpoints`, { token: script.token, body: { name: 'By a script' } })

  for (const path of ['/activity', '/authors', '/trash', '/checkpoints', '/comments']) {
    expect(textOf((await get(path, ADMIN)).body), path).toContain(`${SECRET} label`)
    expect(textOf((await get(path, script.token)).body), path).not.toContain(`${SECRET} label`)
  }
  const nameFor = async (token) => (await get('/comments', token)).body.comments[0].author.name
  expect([await nameFor(ADMIN), await nameFor(script.token)]).toEqual([`${SECRET} label`, 'Guest'])
})
