import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { remove } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { editOf, joinStock, rawClient, stockClient, updateOf } from '../support/clients.ts'
import { crateGlb } from '../support/glb.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

test('a model is not to be had from another scene by its hash alone', async () => {
  const studio = await openStudio()
  const { hash } = (await studio.request('POST', `/api/scenes/${studio.scene}/assets`, { body: crateGlb() })).body
  studio.scene = await studio.createScene('Other')

  const answer = await studio.request('GET', `/api/scenes/${studio.scene}/assets/${hash}`, await studio.link('owner'))

  expect(answer.status).toBe(404)
})

test('a member owns the scenes that they make, and sees no others, until their invitation is revoked', async () => {
  const studio = await openStudio()
  const { id, token } = (await studio.request('POST', '/api/invitations')).body
  const scene = (await studio.request('POST', '/api/scenes', { token, body: { name: 'Mine' } })).body.id

  const room = await studio.join('Member', { token, scene })

  expect(room.role).toBe('owner')
  expect((await studio.request('GET', '/api/scenes', { token })).body.scenes).toMatchObject([{ name: 'Mine' }])
  await studio.request('DELETE', `/api/invitations/${id}`)
  await expect.poll(() => room.status).toBe('closed')
})

test('a viewer cannot write or grab, through our client, a stock one or a bare socket', async () => {
  const studio = await openStudio()
  const editor = await studio.join('Editor')
  const crate = addBox(editor, 'Crate')
  await editor.saved()
  const before = await studio.entities()
  const { token } = await studio.link('viewer')

  const ours = await studio.join('Viewer', { token })
  for (const result of [ours.run(remove(crate)), ours.undo(), await ours.grab([crate]).granted]) {
    expect(result).toMatchObject({ ok: false, code: 'read-only' })
  }

  const stock = await joinStock(studio, 'viewer')
  stock.move(crate, [5, 0, 0])
  stock.provider.awareness.setLocalState({ name: 'Done' })
  await expect.poll(() => editor.people.others.map(({ name }) => name)).toContain('Done')

  const raw = await rawClient(studio, token)
  await raw.sync()
  raw.send({ type: 'grab', grab: 1, ids: [crate] })
  expect(await raw.first('denied')).toMatchObject({ reason: { code: 'read-only' } })
  raw.send(editOf(1, ['trashed', crate, true]))
  expect(await raw.closed).toMatchObject({ code: 4403 })

  expect(await studio.entities()).toEqual(before)
})

test('revoking a link closes its sockets and ends their locks, and no others', async () => {
  const studio = await openStudio()
  const link = await studio.link('editor')
  const [guest, stock] = [await studio.join('Guest', { token: link.token }), stockClient(studio, link.token)]
  const host = await studio.join('Host')
  await stock.synced()
  const crate = addBox(guest, 'Crate')
  guest.grab([crate])
  await expect.poll(() => host.holder(crate)?.name).toBe('Guest')

  const { status } = await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${link.id}`)

  expect(status).toBe(204)
  expect(await host.grab([crate]).granted).toMatchObject({ ok: true })
  await expect.poll(() => guest.problem).toMatchObject({ code: 'unauthorized', message: 'This link has been revoked.' })
  await expect.poll(() => stock.closes).toMatchObject([{ code: 4401 }])
})

test('a link that expires closes its socket, and opens nothing after', async () => {
  const studio = await openStudio()
  const { token } = await studio.link('editor', { expiresAt: new Date(Date.now() + 3_600_000).toISOString() })
  expect(await studio.request('GET', '/api/access', { token })).toMatchObject({ status: 200 })
  await studio.server.parts.db
    .updateTable('grants')
    .set({ expires_at: Date.now() + 500 })
    .execute()

  const { closed } = await rawClient(studio, token)

  expect(await closed).toEqual({ code: 4401, reason: 'This link has expired. Ask for a new one.' })
  expect(await studio.request('GET', '/api/access', { token })).toMatchObject({ status: 401 })
})

test('a token is shown once: it is in no list, file or log', async () => {
  const studio = await openStudio()
  const { token, url } = await studio.link('editor')
  await stockClient(studio, token).synced()
  await studio.join('Ours', { token })
  for (const path of ['/nowhere', '/sync/%zz', `/sync/${studio.scene}`, '/api/access']) {
    await studio.request('GET', `${path}?token=${token}`, { token })
  }
  const listed = await studio.request('GET', `/api/scenes/${studio.scene}/links`)
  await studio.stop()

  // In one turn of the event loop: SQLite folds in its log and removes it whenever its statements are collected.
  const names = readdirSync(studio.folder).filter((name) => name.startsWith('manyhands.db'))
  const stored = names.map((name) => readFileSync(join(studio.folder, name), 'latin1'))
  expect(url).toBe(`${studio.url}/s/${studio.scene}#token=${token}`)
  expect(stored.join('')).toContain(listed.body.links[0].id)
  for (const text of [JSON.stringify(listed.body), stored.join(''), studio.logs.join('')]) {
    expect(text.includes(token) || text.includes(ADMIN)).toBe(false)
  }
})

test('answers forbid Referers, frames and scripts from elsewhere', async () => {
  const { headers } = await (await openStudio()).request('GET', '/healthz', { token: null })

  expect(headers.get('referrer-policy')).toBe('no-referrer')
  expect(headers.get('content-security-policy').split(';')).toEqual(
    expect.arrayContaining(["default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'", "frame-ancestors 'none'"]),
  )
})

test('a page on another site may connect only if the host allows it', async () => {
  const studio = await openStudio({ allowedOrigins: ['https://tools.example'] })

  for (const origin of [studio.url, 'https://tools.example']) await (await rawClient(studio, ADMIN, { origin })).sync()
  for (const origin of ['https://elsewhere.example', 'null']) {
    expect(await (await rawClient(studio, ADMIN, { origin })).closed).toMatchObject({ code: 4403 })
  }
})

test('guesses are slowed down, while good links go on working', async () => {
  const studio = await openStudio()
  const { token } = await studio.link('viewer')

  const guesses = Array.from({ length: 100 }, (_, guess) => studio.request('GET', '/api/access', { token: `${guess}` }))

  expect(new Set((await Promise.all(guesses)).map(({ status }) => status))).toEqual(new Set([401, 429]))
  expect(await studio.request('GET', '/api/access', { token })).toMatchObject({ status: 200 })
})

test('a person is known again by their secret, and a forged one makes a new person', async () => {
  const studio = await openStudio()
  const personOf = async (person) => (await (await rawClient(studio, ADMIN, { person })).first('welcome')).person
  const secret = await personOf(undefined)

  await studio.restart()

  expect(await personOf(secret)).toBe(secret)
  const [id] = secret.split('.')
  expect(await personOf(`${id}.forged`)).not.toContain(id)
})

test('nobody can speak as another’s presence, or write under their client id', async () => {
  const studio = await openStudio()
  const [victim, watcher] = [await studio.join('Victim'), await studio.join('Watcher')]
  const client = victim.scene.doc.clientID
  const forger = await rawClient(studio, (await studio.link('editor')).token)
  const says = (name) => JSON.stringify({ name, color: '#000', selection: [] })

  for (const json of [says('Forged'), 'null'])
    forger.send({ type: 'awareness', entries: [{ client, clock: 999, json }] })
  forger.send({ type: 'awareness', entries: [{ client: 7, clock: 1, json: says('Forger') }] })
  await expect.poll(() => watcher.people.others.map(({ name }) => name)).toEqual(['Victim', 'Forger'])

  const doc = Object.assign(new Y.Doc(), { clientID: client })
  forger.send({ type: 'update', update: updateOf(doc, () => doc.getMap('names').set('crate', 'Forged')) })
  expect(await forger.closed).toMatchObject({ code: 4409 })
  addBox(victim, 'Crate')
  await expect.poll(() => watcher.scene.all()).toMatchObject([{ name: 'Crate' }])
})

test.each(['viewer', 'editor'])(
  'someone with the %s role who takes an absent person’s client id does not strand their edits',
  async (role) => {
    const studio = await openStudio()
    const absent = await studio.join('Absent')
    absent.disconnect()
    addBox(absent, 'Crate')
    await studio.restart()
    const [squatter, witness] = [await rawClient(studio, (await studio.link(role)).token), await studio.join('Witness')]
    const json = JSON.stringify({ name: 'Squatter', color: '#000', selection: [] })
    squatter.send({ type: 'awareness', entries: [{ client: absent.scene.doc.clientID, clock: 1, json }] })
    await expect.poll(() => witness.people.others).toHaveLength(1)

    await absent.reconnect()
    await absent.saved()

    expect(await studio.entities()).toHaveProperty('Crate')
  },
)

test('a stock client whose link was revoked sends its unsent edits by a new one', async () => {
  const studio = await openStudio()
  const link = await studio.link('editor')
  const first = stockClient(studio, link.token)
  await first.synced()
  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${link.id}`)
  await expect.poll(() => first.closes).toHaveLength(1)
  first.add('unsent')

  stockClient(studio, (await studio.link('editor')).token, first.doc)

  await expect.poll(() => studio.entities()).toHaveProperty('unsent')
})

test('names and properties come back exactly as they were given', async () => {
  const studio = await openStudio()
  const name = `<img src=x onerror="alert(1)">'); DROP TABLE scenes;--\r\n\u202e🦊 `
  const properties = JSON.parse(`{"__proto__":{"polluted":true},"constructor":${JSON.stringify(name)}}`)
  const scene = await studio.createScene(name)
  const room = await studio.join(name.slice(0, 40), { token: ADMIN, scene })
  addBox(room, name, { properties })
  await room.saved()

  await studio.restart()

  const { body } = await studio.request('GET', `/api/scenes/${scene}`)
  expect([body.name, body.entities[0].name]).toEqual([name, name])
  expect(JSON.stringify(body.entities[0].properties)).toBe(JSON.stringify(properties))
})
