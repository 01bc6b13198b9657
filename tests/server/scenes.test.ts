import { isEpoch } from '@manyhands/protocol'
import { placeModel } from '@manyhands/scene'
import { paste, readClipboard } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { describe, expect, test } from 'vitest'
import { joinStock } from '../support/clients.ts'
import { fillDisk } from '../support/faults.ts'
import { crateGlb } from '../support/glb.ts'
import { PICTURES, PNG, WIDE_PNG } from '../support/pictures.ts'
import { ADMIN, addBox, openStudio, record } from '../support/studio.ts'

async function openOffice() {
  const studio = await openStudio()
  const bearing = (token: string) => new HttpClient(studio.url, token)
  const admin = bearing(ADMIN)
  return {
    studio,
    scene: studio.scene,
    admin,
    linkAs: async (role, scene = studio.scene) => bearing((await admin.createLink(scene, { role })).token),
    member: async () => bearing((await admin.createInvitation()).token),
    listed: async (scene = studio.scene) => (await admin.listScenes()).scenes.find(({ id }) => id === scene),
    /** Gives its root and the hash of its file. */
    async placeCrate(room, changes = {}) {
      const model = await admin.uploadModel(studio.scene, 'Crate.glb', new Blob([crateGlb(changes)]))
      const [root] = room.run(placeModel(model)).ids
      await room.saved()
      return { root, hash: model.hash }
    },
  }
}

const refusal = (request: Promise<unknown>) =>
  request.then(
    () => 'allowed',
    ({ code }) => code,
  )
const clockPasses = (time: string) => expect.poll(() => Date.now()).toBeGreaterThan(Date.parse(time))

describe('renaming', () => {
  test('reaches the people in the room at once, and those who come later', async () => {
    const { studio, scene, linkAs, listed } = await openOffice()
    const [viewer, stock] = [await studio.join('Viewer', { role: 'viewer' }), await joinStock(studio)]
    const names = record(viewer, 'name')

    await (await linkAs('editor')).renameScene(scene, 'Harbour')
    await expect.poll(() => names).toEqual(['Harbour'])
    expect([viewer.name, (await studio.join('Late')).name, (await listed()).name]).toEqual(Array(3).fill('Harbour'))
    expect(stock.closes).toEqual([])
  })

  test('takes an editor and a name', async () => {
    const { scene, admin, linkAs } = await openOffice()
    expect(await refusal((await linkAs('viewer')).renameScene(scene, 'Mine'))).toBe('forbidden')
    for (const name of [' ', 'x'.repeat(201)]) expect(await refusal(admin.renameScene(scene, name))).toBe('bad-request')
  })
})

describe('duplicating', () => {
  test('copies the entities, models and thumbnail under a new epoch, and not the links', async () => {
    const { studio, scene, admin, listed, placeCrate } = await openOffice()
    const author = await studio.join('Author')
    const { hash } = await placeCrate(author)
    await admin.uploadThumbnail(scene, new Blob([PNG.bytes]))

    const { id } = (await studio.request('POST', `/api/scenes/${scene}/duplicate`)).body
    const inCopy = await studio.join('Admin', { scene: id, token: ADMIN })
    const epochOf = (room) => [...room.scene.doc.store.clients.keys()].find(isEpoch)
    expect(inCopy.scene.all()).toEqual(author.scene.all())
    expect(epochOf(inCopy)).not.toBe(epochOf(author))
    expect(await admin.listLinks(id)).toEqual({ links: [] })

    await admin.deleteScene(scene)
    expect(await listed(id)).toMatchObject({ name: 'Test (copy)', hasThumbnail: true })
    expect(await refusal(admin.downloadAsset(id, hash))).toBe('allowed')
  })

  test('takes someone who may make scenes and view this one, who then owns the copy', async () => {
    const { studio, scene, linkAs, member } = await openOffice()
    const [owner, newcomer] = [await linkAs('owner'), await member()]
    expect(await refusal(owner.duplicateScene(scene))).toBe('forbidden')
    expect(await refusal(newcomer.duplicateScene(scene))).toBe('forbidden')

    const { id } = await newcomer.duplicateScene(scene, { name: 'Mine', token: (await studio.link('viewer')).token })
    expect(await newcomer.listScenes()).toMatchObject({ scenes: [{ id, name: 'Mine', role: 'owner' }] })
  })

  test('gives each copy a name of its own', async () => {
    const { scene, admin, listed } = await openOffice()
    const [first, second] = [await admin.duplicateScene(scene), await admin.duplicateScene(scene)]
    const third = await admin.duplicateScene(first.id)
    const copies = await Promise.all([first, second, third].map(({ id }) => listed(id)))
    expect(copies.map(({ name }) => name)).toEqual(['Test (copy)', 'Test (copy 2)', 'Test (copy 3)'])
  })

  test('keeps the longest name within the limit', async () => {
    const { studio, admin, listed } = await openOffice()
    const { id } = await admin.duplicateScene(await studio.createScene('🙂'.repeat(100)))
    expect((await listed(id)).name).toBe(`${'🙂'.repeat(96)} (copy)`)
  })
})

describe('deleting', () => {
  test('sends everyone away in the middle of their work, and for good leaves no room and no row', async () => {
    const { studio, scene, admin, linkAs, placeCrate } = await openOffice()
    const [author, stock, owner] = [await studio.join('Author'), await joinStock(studio), await linkAs('owner')]
    await author.grab([(await placeCrate(author)).root]).granted
    await admin.uploadThumbnail(scene, new Blob([PNG.bytes]))
    author.on('status', (status) => status === 'saved' && addBox(author, 'One more'))
    addBox(author, 'One')

    await owner.deleteScene(scene, { forGood: true })
    await expect.poll(() => author.problem?.code).toBe('not-found')
    await expect.poll(() => stock.closes).toEqual([{ code: 4404, reason: 'This scene has been deleted.' }])
    const { db, rooms } = studio.server.parts
    await expect(rooms.with(scene, () => undefined)).rejects.toMatchObject({ code: 'not-found' })
    expect(rooms.size).toBe(0)
    for (const table of ['snapshots', 'batches', 'grants', 'scene_assets', 'thumbnails']) {
      expect(await db.selectFrom(table).selectAll().where('scene_id', '=', scene).execute()).toEqual([])
    }
    expect(await refusal(admin.deleteScene(scene))).toBe('not-found')
    expect(studio.logs.filter((line) => JSON.parse(line).level >= 50)).toEqual([])
  })

  test('takes an owner', async () => {
    const { scene, linkAs, member, listed } = await openOffice()
    for (const other of [await linkAs('editor'), await member()]) {
      expect(await refusal(other.deleteScene(scene))).toBe('forbidden')
    }
    expect(await listed()).toBeDefined()
  })

  test('works while the room cannot save, and keeps what was saved', async () => {
    const { studio, scene, admin } = await openOffice()
    const author = await studio.join('Author')
    const makeRoom = await fillDisk(studio)
    addBox(author, 'Crate', { properties: { notes: 'x'.repeat(100_000) } })
    await expect.poll(() => author.problem?.code).toBe('storage-failed')

    await admin.deleteScene(scene)

    await expect(author.saved()).rejects.toMatchObject({ code: 'not-found' })
    await makeRoom()
    await studio.request('POST', `/api/scenes/${scene}/undelete`)
    expect(await studio.entities()).toEqual({})
  })

  test('works on a scene too damaged to load', async () => {
    const { studio, scene, admin, listed } = await openOffice()
    await studio.server.parts.db.updateTable('snapshots').set({ checksum: 0 }).execute()
    expect(await refusal(admin.downloadSnapshot(scene))).toBe('unavailable')
    await admin.deleteScene(scene)
    expect(await listed()).toBeUndefined()
  })
})

describe('a thumbnail', () => {
  test('is put by an editor and seen by a viewer, as the type that it really is', async () => {
    const { scene, linkAs } = await openOffice()
    const [editor, viewer] = [await linkAs('editor'), await linkAs('viewer')]
    expect(await refusal(viewer.downloadThumbnail(scene))).toBe('not-found')
    expect(await refusal(viewer.uploadThumbnail(scene, new Blob([PNG.bytes])))).toBe('forbidden')

    for (const { type, bytes } of PICTURES) {
      await editor.uploadThumbnail(scene, new Blob([bytes]))
      const seen = await viewer.downloadThumbnail(scene)
      expect([seen.type, Buffer.from(await seen.arrayBuffer())]).toEqual([type, bytes])
    }
    expect(await viewer.listScenes()).toMatchObject({ scenes: [{ id: scene, role: 'viewer', hasThumbnail: true }] })
  })

  test('must be a small picture', async () => {
    const { scene, admin, listed } = await openOffice()
    const put = (...parts) => refusal(admin.uploadThumbnail(scene, new Blob(parts)))
    expect([await put(), await put('<svg/>')]).toEqual(['bad-request', 'bad-request'])
    expect(await put(WIDE_PNG.bytes)).toBe('too-large')
    expect(await put(PNG.bytes.subarray(0, -12), Buffer.alloc(600_000), PNG.bytes.subarray(-12))).toBe('too-large')
    expect((await listed()).hasThumbnail).toBe(false)
  })
})

test('a scene’s time of change follows edits, through compaction, and not visits', async () => {
  const { studio, scene, listed } = await openOffice()
  const { createdAt } = await listed()
  await clockPasses(createdAt)
  const author = await studio.join('Author')
  await author.saved()
  expect((await listed()).changedAt).toBe(createdAt)

  addBox(author, 'Crate')
  await author.saved()
  const { changedAt } = await listed()
  expect(Date.parse(changedAt)).toBeGreaterThan(Date.parse(createdAt))

  const { store } = studio.server.parts
  author.close()
  const { snapshot, lastBatch } = await store.load(scene)
  await clockPasses(changedAt)
  await store.replace(scene, snapshot, lastBatch)
  expect((await listed()).changedAt).toBe(changedAt)
})

describe('borrowing models', () => {
  async function twoScenes() {
    const office = await openOffice()
    const author = await office.studio.join('Author')
    const [crate, secret] = [await office.placeCrate(author), await office.placeCrate(author, { color: [0, 0, 1, 1] })]
    const other = await office.studio.createScene('Other')
    const { token } = await office.studio.link('viewer')
    return { ...office, crate, secret, other, token, borrower: await office.linkAs('editor', other) }
  }

  test('lets what a viewer copied be pasted and drawn in another scene', async () => {
    const { studio, crate, secret, other, token, borrower } = await twoScenes()
    const { text } = (await studio.join('Viewer', { token })).copy(crate.root)
    expect(text).not.toContain(token)
    const { scene: from, models } = readClipboard(text).clipboard
    const borrow = () => borrower.borrowAssets(other, { from, token, hashes: models.map(({ hash }) => hash) })
    expect([await refusal(borrow()), await refusal(borrow())]).toEqual(['allowed', 'allowed'])

    const paster = await studio.join('Paster', { scene: other, token: ADMIN })
    paster.run(paste(text))
    await paster.saved()
    expect(await studio.entities(other)).toHaveProperty('Lid')
    expect(await refusal(borrower.downloadAsset(other, crate.hash))).toBe('allowed')
    expect(await refusal(borrower.downloadAsset(other, secret.hash))).toBe('not-found')
  })

  test('takes a link to both scenes, and models that the lender has', async () => {
    const { scene, admin, linkAs, crate, other, token, borrower } = await twoScenes()
    const asked = { from: scene, token, hashes: [crate.hash] }
    const elsewhere = await admin.createLink(other)
    for (const wrong of [undefined, 'made-up', elsewhere.token]) {
      expect(await refusal(borrower.borrowAssets(other, { ...asked, token: wrong }))).toBe('forbidden')
    }
    expect(await refusal((await linkAs('viewer', other)).borrowAssets(other, asked))).toBe('forbidden')
    const withUnknown = { ...asked, hashes: [crate.hash, '0'.repeat(64)] }
    expect(await refusal(borrower.borrowAssets(other, withUnknown))).toBe('not-found')
    expect(await refusal(borrower.downloadAsset(other, crate.hash))).toBe('not-found')
    expect(await refusal(admin.borrowAssets(other, { ...asked, token: undefined }))).toBe('allowed')
  })
})
