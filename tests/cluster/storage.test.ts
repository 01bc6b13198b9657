import { createHash } from 'node:crypto'
import { Claim } from '@manyhands/server/cluster/claim.ts'
import { enrol } from '@manyhands/server/storage/node-table.ts'
import { openS3Blobs } from '@manyhands/server/storage/s3-blobs.ts'
import { SceneCatalog } from '@manyhands/server/storage/scene-catalog.ts'
import { openStorage } from '@manyhands/server/storage/storage.ts'
import { expect, inject, onTestFinished, test } from 'vitest'
import { storageSuite } from '../hosting/support/storage-suite.ts'
import { newLocation } from './support/cluster.ts'
import { newPrefix, S3_KEYS } from './support/s3.ts'

Object.assign(process.env, S3_KEYS)

storageSuite(newLocation)

test('a claim that has seen its lease lapse stays lost, though the lease is renewed', async () => {
  const { db, close } = await openStorage(await newLocation())
  onTestFinished(close)
  const scene = await new SceneCatalog(db).create('Scene', new Uint8Array(), null)
  await enrol(db, { id: 'node', url: '', session: '' })
  const membership = { isCurrent: true }
  const claim = new Claim(db, scene, 'node', membership)
  expect([await claim.won, claim.isHeld()]).toEqual([true, true])

  membership.isCurrent = false
  claim.isHeld()
  membership.isCurrent = true

  expect(claim.isHeld()).toBe(false)
  await expect.poll(() => claim.lost.aborted).toBe(true)
})

test('the address cannot rename the session by which a paused node is evicted', async () => {
  const location = await newLocation()
  const database = new URL(location.database)
  database.searchParams.set('application_name', 'mine')
  const { db, shared, close } = await openStorage({ ...location, database: database.href })
  onTestFinished(close)

  const setting = db.selectNoFrom(({ fn, val }) => fn('current_setting', [val('application_name')]).as('name'))
  expect(await setting.execute()).toEqual([{ name: shared.session }])
})

test('a listing of models goes on past its first page', async () => {
  const blobs = await openS3Blobs(newPrefix(inject('s3')))
  const texts = Array.from({ length: 1_010 }, (_, index) => `${index}`)
  const hashOf = (text) => createHash('sha256').update(text).digest('hex')
  for (let at = 0; at < texts.length; at += 50) {
    await Promise.all(texts.slice(at, at + 50).map((text) => blobs.write(hashOf(text), Buffer.from(text))))
  }

  const found = []
  for await (const { hash } of blobs.list()) found.push(hash)
  expect(found.sort()).toEqual(texts.map(hashOf).sort())
})
