import { existsSync } from 'node:fs'
import { cp, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { backUpTo, restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { openSqlite } from '@manyhands/server/storage/sqlite.ts'
import { expect, test, vi } from 'vitest'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'
import { liveIn, portraitOf } from './support/lived-in.ts'
import { manyhands, scratchFolder } from './support/operator.ts'

// Each command is a process that first compiles its sources.
vi.setConfig({ testTimeout: 180_000 })

async function backedUp() {
  const [studio, file] = [await openStudio(), join(await scratchFolder(), 'backup.zip')]
  const life = await liveIn(studio)
  await backUpTo(file, { data: studio.folder })
  return { studio, file, ...life }
}

/** A server that has been started, and looked at, and nothing more. */
async function untouched() {
  const studio = await openStudio()
  await studio.request('DELETE', `/api/scenes/${studio.scene}?forGood=true`)
  ;(await studio.join('Host', { scene: studio.server.firstScene, token: ADMIN })).close()
  return studio
}

const statusOf = async (studio, token) => (await studio.request('GET', '/api/access', { token })).status
const replacedIn = async ({ folder }) => (await readdir(folder)).filter((name) => name.startsWith('replaced-'))

test('a link or an invitation that was revoked since the backup stays revoked, through any number of restores', async () => {
  const { studio, file, link } = await backedUp()
  const [kept, member] = [
    await studio.link('viewer'),
    (await studio.request('POST', '/api/invitations', { body: {} })).body,
  ]
  await backUpTo(file, { data: studio.folder })
  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${link.id}`)
  await studio.request('DELETE', `/api/invitations/${member.id}`)
  await studio.request('DELETE', `/api/scenes/${studio.scene}?forGood=true`)

  for (const choice of [['--scene', studio.scene], ['--overwrite'], ['--overwrite']]) {
    await studio.stop()
    const { stdout } = await manyhands(['restore', file, '--data', studio.folder, ...choice])
    await studio.restart()
    expect(stdout).toMatch(/that stay revoked: \d/)
    expect(await Promise.all([link, member, kept].map(({ token }) => statusOf(studio, token)))).toEqual([401, 401, 200])
  }
})

test('so does one that the release revoked, which kept no record of it', async () => {
  const written = (path) => join(import.meta.dirname, '../fixtures/release-0.1.0', path)
  const { tokens } = JSON.parse(await readFile(written('server.json'), 'utf8'))
  const data = await scratchFolder()
  await cp(written('data'), data, { recursive: true })
  const db = openSqlite(join(data, 'manyhands.db'))
  await db.deleteFrom('grants').where('role', '=', 'viewer').execute()
  await db.destroy()

  await restoreFrom(written('backup.zip'), { data }, { overwrite: true })

  const studio = await openStudio({ data })
  expect([await statusOf(studio, tokens.viewer), await statusOf(studio, tokens.editor)]).toEqual([401, 200])
})

test('an untouched starter scene counts as empty, and the restore says how many links are live again', async () => {
  const [{ studio, file }, fresh] = [await backedUp(), await untouched()]
  const { links } = (await studio.request('GET', `/api/scenes/${studio.scene}/links`)).body
  const { invitations } = (await studio.request('GET', '/api/invitations')).body
  await fresh.stop()

  const { code, stdout } = await manyhands(['restore', file, '--data', fresh.folder])

  expect([code, stdout]).toEqual([0, expect.stringContaining(`live again: ${links.length + invitations.length}.`)])
  expect(await replacedIn(fresh)).toEqual([])
})

test('a starter scene with one edit does not', async () => {
  const [{ file }, fresh] = [await backedUp(), await untouched()]
  const room = await fresh.join('Host', { scene: fresh.server.firstScene, token: ADMIN })
  addBox(room, 'Mine')
  await room.saved()
  await fresh.stop()

  await expect(restoreFrom(file, { data: fresh.folder }, {})).rejects.toThrow('add --overwrite')
})

test('--overwrite lists what goes, and backs it up so that it can be put back', async () => {
  const { studio, file, room } = await backedUp()
  addBox(room, 'Later')
  await room.saved()
  room.close()
  const newer = await studio.createScene('Newer')
  const before = await portraitOf(studio.url, ADMIN)
  await studio.stop()

  const { stdout } = await manyhands(['restore', file, '--data', studio.folder, '--overwrite'])

  const keptAt = join(studio.folder, (await replacedIn(studio))[0])
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    `Backed up what was there to ${keptAt}`,
    `  goes: Newer (${newer})`,
    `  loses its later edits: Test (${studio.scene})`,
  ])
  await restoreFrom(keptAt, { data: studio.folder }, { overwrite: true })
  await studio.restart()
  expect(await portraitOf(studio.url, ADMIN)).toEqual(before)
})

test('--scene brings back one scene, and leaves the others as they are', async () => {
  const { studio, file, room } = await backedUp()
  const [then, data] = [await studio.entities(), studio.folder]
  addBox(room, 'Damage')
  await room.saved()
  const other = await studio.join('Bo', { scene: await studio.createScene('Other'), token: ADMIN })
  addBox(other, 'Kept')
  await other.saved()
  const otherId = other.scene.id
  await studio.stop()

  await expect(restoreFrom(file, { data }, { scene: 'typo' })).rejects.toThrow(`${studio.scene} (Test)`)
  await expect(restoreFrom(file, { data }, { scene: studio.scene })).rejects.toThrow('add --overwrite')
  await restoreFrom(file, { data }, { scene: studio.scene, overwrite: true })
  await studio.restart()
  expect([await studio.entities(), Object.keys(await studio.entities(otherId))]).toEqual([then, ['Kept']])

  await studio.request('DELETE', `/api/scenes/${studio.scene}`)
  await studio.stop()
  await restoreFrom(file, { data }, { scene: studio.scene })
  await studio.restart()
  expect([await studio.entities(), (await replacedIn(studio)).length]).toEqual([then, 2])
})

test('a backup replaces only one of the same installation, which a restored server still is', async () => {
  const [{ file }, wrong, moved] = [await backedUp(), await untouched(), await scratchFolder()]
  const lastNight = await readFile(file)

  const refused = await manyhands(['backup', '--data', wrong.folder, '--out', file])

  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('another installation') })
  expect(lastNight.equals(await readFile(file))).toBe(true)
  await restoreFrom(file, { data: moved }, {})
  expect(await backUpTo(file, { data: moved })).toMatchObject({ path: file })
})

test('a backup replaces no other kind of file, but for an empty one', async () => {
  const [studio, file] = [await openStudio(), join(await scratchFolder(), 'thesis.zip')]
  await writeFile(file, 'Years of work')
  await expect(backUpTo(file, { data: studio.folder })).rejects.toThrow('is not a backup')
  expect(await readFile(file, 'utf8')).toBe('Years of work')

  await writeFile(file, '')
  expect(existsSync((await backUpTo(file, { data: studio.folder })).path)).toBe(true)
})
