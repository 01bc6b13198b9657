import { createHash } from 'node:crypto'
import { openS3Blobs } from '@manyhands/server/storage/s3-blobs.ts'
import { expect, inject, test } from 'vitest'
import { storageSuite } from '../hosting/support/storage-suite.ts'
import { newLocation } from './support/cluster.ts'
import { newPrefix, S3_KEYS } from './support/s3.ts'

Object.assign(process.env, S3_KEYS)

storageSuite(newLocation)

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
