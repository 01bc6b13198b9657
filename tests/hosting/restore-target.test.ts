import { cp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { openSqlite } from '@manyhands/server/storage/sqlite.ts'
import { expect, test, vi } from 'vitest'
import { openStudio } from '../support/studio.ts'
import { scratchFolder } from './support/operator.ts'

const written = (path) => join(import.meta.dirname, '../fixtures/schema-3', path)
const BACKUP = written('backup.zip')

async function olderFolder() {
  const data = await scratchFolder()
  await cp(written('data'), data, { recursive: true })
  return { data, file: join(data, 'manyhands.db') }
}

test.each([
  ['is no database', (bytes) => bytes.fill(7)],
  ['is cut short', (bytes) => bytes.subarray(0, 8192)],
  ['has bad pages', (bytes) => bytes.fill(7, 4096 * 5, 4096 * 8)],
])('--overwrite restores over a file that %s, and keeps it aside', async (_, spoil) => {
  const { data, file } = await olderFolder()
  const damaged = spoil(await readFile(file))
  await writeFile(file, damaged)
  const onSetAside = vi.fn()
  await expect(restoreFrom(BACKUP, { data }, { onSetAside })).rejects.toThrow('--overwrite')
  expect(onSetAside).not.toHaveBeenCalled()

  await restoreFrom(BACKUP, { data }, { overwrite: true, onSetAside })

  expect(damaged.equals(await readFile(onSetAside.mock.calls[0][0]))).toBe(true)
  const { scene } = JSON.parse(await readFile(written('expected.json'), 'utf8'))
  expect(await (await openStudio({ data })).entities(scene)).not.toEqual({})
})

test('a refused restore does not migrate its target, and a sound one is not set aside', async () => {
  const { data, file } = await olderFolder()

  await expect(restoreFrom(BACKUP, { data }, {})).rejects.toThrow('add --overwrite')

  const db = openSqlite(file)
  const migrations = await db.selectFrom('kysely_migration').selectAll().execute()
  await db.destroy()
  expect([migrations.length, await readFile(join(data, 'version'), 'utf8')]).toEqual([3, '3\n'])
  const onSetAside = vi.fn()
  await restoreFrom(BACKUP, { data }, { overwrite: true, onSetAside })
  expect(onSetAside).not.toHaveBeenCalled()
})
