import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { Grants } from '@manyhands/server/access/grants.ts'
import { invite } from '@manyhands/server/access/membership.ts'
import { hashToken } from '@manyhands/server/access/tokens.ts'
import { CommentStore } from '@manyhands/server/features/comments/comment-store.ts'
import { ThumbnailStore } from '@manyhands/server/features/thumbnails/thumbnail-store.ts'
import { Checkpoints } from '@manyhands/server/rooms/checkpoints.ts'
import { EditLog } from '@manyhands/server/rooms/edit-log.ts'
import { AssetStore } from '@manyhands/server/storage/asset-store.ts'
import { editContent, readChanges } from '@manyhands/server/storage/history-records.ts'
import { SceneCatalog } from '@manyhands/server/storage/scene-catalog.ts'
import { sqlDocumentStore } from '@manyhands/server/storage/sql-document-store.ts'
import { openStorage } from '@manyhands/server/storage/storage.ts'
import { transactOn } from '@manyhands/server/storage/tables.ts'
import { expect, onTestFinished, test } from 'vitest'

const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte)
const NO_HISTORY = { edits: [], checkpoints: [], receipts: [] }
const AUTHOR = { name: 'Ada', color: '#ff9f43', guest: true, person: 'ada', link: { id: 'link', label: '' } }

const listed = (bytes) => [...bytes]
const fileOf = (text) => ({ bytes: Buffer.from(text), hash: createHash('sha256').update(text).digest('hex') })

function editOf(number, id, rest = {}) {
  const changes = [{ map: 'names', id, before: undefined, after: `Name\0${number}` }]
  const content = { ...editContent(undefined, changes), actions: JSON.stringify([{ verb: 'add' }]) }
  return { number, atMs: 1.8e12 + number, author: AUTHOR, cause: null, content, ...rest }
}

/** What every database and store of models must do alike. `newLocation` gives an empty one. */
export function storageSuite(newLocation) {
  async function open() {
    const location = await newLocation()
    const { db, blobs, close } = await openStorage(location)
    onTestFinished(close)
    const catalog = new SceneCatalog(db)
    const scene = await catalog.create('Scene', EVERY_BYTE, null)
    return { location, db, blobs, close, catalog, scene, store: sqlDocumentStore(transactOn(db)) }
  }

  test('a document comes back byte for byte, with a repeated batch replaced and a snapshot in place of its log', async () => {
    const { store, scene } = await open()
    await store.append(scene, 1, [Uint8Array.of(1)], NO_HISTORY)
    await store.append(scene, 1, [Uint8Array.of(1), EVERY_BYTE.subarray(0, 3)], NO_HISTORY)
    await store.append(scene, 2, [new Uint8Array(3_000_000)], NO_HISTORY)
    const stored = await store.load(scene)
    expect(listed(stored.snapshot)).toEqual(listed(EVERY_BYTE))
    expect([stored.lastBatch, ...stored.updates.slice(0, 2).map(listed)]).toEqual([2, [1], [0, 1, 2]])

    await store.replace(scene, Uint8Array.of(9), 1)
    const { snapshot, updates, lastBatch } = await store.load(scene)
    expect([listed(snapshot), updates.map(({ length }) => length), lastBatch]).toEqual([[9], [3_000_000], 2])
  })

  test('a batch is stored with its history or not at all, and damage is noticed', async () => {
    const { db, store, scene } = await open()
    const broken = { ...NO_HISTORY, edits: [editOf(1, 'a', { atMs: null })] }
    await expect(store.append(scene, 1, [EVERY_BYTE], broken)).rejects.toThrow()
    expect(await store.load(scene)).toMatchObject({ lastBatch: 0, lastEdit: 0 })

    await db.updateTable('snapshots').set({ bytes: EVERY_BYTE.toReversed() }).execute()
    await expect(store.load(scene)).rejects.toThrow('checksum')
  })

  test('a load sees one moment, though the log is being compacted into the snapshot', async () => {
    const { store, scene } = await open()
    for (let batch = 1; batch <= 40; batch++) {
      await store.append(scene, batch, [EVERY_BYTE], NO_HISTORY)
      const compacting = store.replace(scene, EVERY_BYTE, batch)
      const loads = await Promise.all(Array.from({ length: 20 }, () => store.load(scene)))
      expect(new Set(loads.map(({ lastBatch }) => lastBatch))).toEqual(new Set([batch]))
      await compacting
    }
  })

  test('history keeps large numbers as numbers, pages, searches by whole id, and takes a NUL', async () => {
    const { db, store, scene } = await open()
    const edits = Array.from({ length: 1_200 }, (_, index) => editOf(index + 1, ['a_b', 'axb', 'A_B'][index % 3]))
    edits.push(editOf(2 ** 40, 'last', { atMs: 1.9e12, cause: 'By A\0da' }))
    const checkpoints = ['a', 'B', 'c'].map((id) => ({
      id,
      kind: 'named',
      name: id,
      author: null,
      edit: 5,
      atMs: 1.8e12,
    }))
    await store.append(scene, 1, [], { ...NO_HISTORY, edits, checkpoints })
    const log = new EditLog(db)

    expect(await store.load(scene)).toMatchObject({ lastEdit: 2 ** 40, lastCheckpoint: { edit: 5, atMs: 1.8e12 } })
    expect((await log.list(scene, { limit: 1 })).edits).toMatchObject([{ number: 2 ** 40, cause: 'By A\uFFFDda' }])
    expect((await log.list(scene, { limit: 500, ids: new Set(['a_b']) })).edits).toHaveLength(400)
    expect(readChanges(await log.changesOf(scene, 7))).toMatchObject([{ after: 'Name\u{0}7' }])
    expect([await log.numberAt(scene, 1.8e12 + 9), await log.authors(scene)]).toEqual([9, [AUTHOR]])
    await log.replace(scene, 0, 600)
    const numbers = []
    for await (const rows of log.pages(scene, {})) numbers.push(...rows.map(({ number }) => number))
    expect([numbers.length, numbers[0]]).toEqual([601, 601])

    const first = await new Checkpoints(db).list(scene, { limit: 2 })
    const second = await new Checkpoints(db).list(scene, { limit: 2, cursor: first.next })
    expect([...first.checkpoints, ...second.checkpoints].map(({ id }) => id).sort()).toEqual(['B', 'a', 'c'])
  })

  test('a copy has its original’s thumbnail and models, and a deleted scene takes all that hung on it', async () => {
    const { db, blobs, catalog, scene } = await open()
    const [assets, thumbnails, comments] = [new AssetStore(db, blobs), new ThumbnailStore(db), new CommentStore(db)]
    const model = fileOf('model')
    await assets.write([model])
    await assets.give(scene, [model, model])
    await thumbnails.put(scene, 'image/png', EVERY_BYTE)
    const thread = await comments.begin(scene, AUTHOR, { entity: 'a', text: 'One', point: [0, 0, 0], viewpoint: null })
    await comments.reply(scene, thread, AUTHOR, { text: 'Two' })
    await comments.resolve(scene, thread, AUTHOR)
    expect((await comments.list(scene, { limit: 5, resolved: true })).comments).toMatchObject([
      { replies: [{ text: 'Two' }] },
    ])

    const copy = await catalog.create('Copy', EVERY_BYTE, 'member', {
      id: scene,
      hashes: [model.hash],
      thumbnail: true,
    })
    expect(await catalog.lendAssets(scene, copy, [model.hash, fileOf('other').hash])).toBe(false)
    expect(await catalog.lendAssets(scene, copy, [model.hash])).toBe(true)
    await catalog.erase(scene)

    expect(await catalog.list()).toMatchObject([{ id: copy, hasThumbnail: true }])
    expect(listed((await thumbnails.find(copy)).bytes)).toEqual(listed(EVERY_BYTE))
    expect(Buffer.from(await assets.readWhole(copy, model.hash))).toEqual(model.bytes)
    expect([await assets.read(scene, model.hash), await catalog.find('a\0b')]).toEqual([undefined, undefined])
    expect(await db.selectFrom('comments').selectAll().execute()).toEqual([])
  })

  test('links and invitations are kept apart, and come in pages', async () => {
    const { db, scene } = await open()
    const grants = new Grants(db)
    const link = await grants.issue(scene, 'editor', { label: 'Link', expiresAt: '2100-01-01T00:00:00.000Z' })
    const [invitation, later] = [
      await invite(db, { label: 'Member' }),
      await grants.issue(scene, 'viewer', { label: '' }),
    ]
    const first = await grants.list(scene, { limit: 1 })
    expect(first.grants).toMatchObject([{ id: link.id, expiresAt: '2100-01-01T00:00:00.000Z' }])
    expect(await grants.list(scene, { limit: 1, cursor: first.next })).toMatchObject({
      grants: [{ id: later.id }],
      next: null,
    })

    expect([await grants.revoke(scene, invitation.id), await grants.revoke(scene, link.id)]).toEqual([false, true])
    expect(await grants.find({ token_hash: hashToken(link.token) })).toBeUndefined()
  })

  test('a model is streamed, and deleted only when it is both unused and old', async () => {
    const { db, blobs, scene } = await open()
    const assets = new AssetStore(db, blobs)
    const [used, unused] = [fileOf('u'.repeat(5_000_000)), fileOf('unused')]
    await assets.write([used, unused])
    await assets.give(scene, [used])
    const { size, stream } = await assets.read(scene, used.hash)
    expect([size, (await buffer(stream)).equals(used.bytes)]).toEqual([5_000_000, true])

    await assets.deleteUnused(Date.now() - 3_600_000)
    expect(await blobs.has(unused.hash)).toBe(true)
    await assets.deleteUnused(Date.now() + 3_600_000)
    expect([await blobs.has(used.hash), await blobs.has(unused.hash)]).toEqual([true, false])
  })

  test('a database deletes no model that another one wrote, even one that it was sent too', async () => {
    const [{ db, blobs }, stranger] = [await open(), await open()]
    const model = fileOf('model')
    await new AssetStore(db, blobs).write([model])

    const mistaken = new AssetStore(stranger.db, blobs)
    await mistaken.write([model])
    await mistaken.deleteUnused(Date.now() + 3_600_000)
    expect(await blobs.has(model.hash)).toBe(true)
  })

  test('an old, unused model is kept if it has been written again, from here during the listing or from elsewhere', async () => {
    const { db, blobs } = await open()
    const [again, elsewhere] = [fileOf('again'), fileOf('elsewhere')]
    const assets = new AssetStore(db, blobs)
    await assets.write([again, elsewhere])
    await db.updateTable('own_assets').set({ written_at: 0 }).execute()
    async function* list() {
      await assets.write([again])
      yield { hash: again.hash, writtenMs: 0 }
      yield { hash: elsewhere.hash, writtenMs: Date.now() }
    }

    await new AssetStore(db, { list, delete: (hash) => blobs.delete(hash) }).deleteUnused(1_000)
    expect([await blobs.has(again.hash), await blobs.has(elsewhere.hash)]).toEqual([true, true])
  })

  test('a scene is made with its models or not at all, and borrowing one again renews the right', async () => {
    const { db, blobs, catalog } = await open()
    const [assets, model] = [new AssetStore(db, blobs), fileOf('model')]
    await expect(catalog.create('Half', EVERY_BYTE, null, undefined, [{ hash: null }])).rejects.toThrow()
    expect(await catalog.list()).toHaveLength(1)

    const lender = await catalog.create('Lender', EVERY_BYTE, null, undefined, [model])
    const borrower = await catalog.create('Borrower', EVERY_BYTE, null, { id: lender, hashes: [model.hash] })
    await db.updateTable('scene_assets').set({ created_at: 0 }).execute()
    await catalog.lendAssets(lender, borrower, [model.hash])
    await assets.withdraw(borrower, 1_000, () => true)
    expect(await assets.scenesWith(model.hash)).toContain(borrower)
  })

  test('a database from a newer version is refused', async () => {
    const { db, location, close } = await open()
    await db.insertInto('kysely_migration').values({ name: '9999-future', timestamp: '2100-01-01' }).execute()
    await close()
    for (const purpose of ['own', 'visit'])
      await expect(openStorage(location, purpose)).rejects.toThrow('newer version')
  })
}
