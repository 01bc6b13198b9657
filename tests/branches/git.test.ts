import { execFile } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { applyToPrefab, makePrefab, placeModel, placePrefab, remove, reparent, update } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect, test } from 'vitest'
import { manyhands } from '../gltf/support/processes.ts'
import { scratchFolder } from '../hosting/support/operator.ts'
import { crateGlb } from '../support/glb.ts'
import { named } from '../support/pair.ts'
import { ADMIN } from '../support/studio.ts'
import { openBranch } from './support.ts'

const CLI = fileURLToPath(new URL('../../apps/server/src/cli.ts', import.meta.url))
const TSX = new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url)

/** A repository whose `level.json` has had the base, then theirs on a git branch, and ours, and is then merged. */
async function gitMerge({ base, ours, theirs }) {
  const cwd = await scratchFolder()
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
  const git = (...args) =>
    new Promise<{ code: unknown; stderr: string }>((resolve) => {
      const named = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args]
      execFile('git', named, { cwd, env }, (error, _stdout, stderr) => resolve({ code: error?.code ?? 0, stderr }))
    })
  async function commit(text) {
    await writeFile(join(cwd, 'level.json'), text)
    await git('add', '.')
    await git('commit', '-m', 'Change the level')
  }
  await git('init', '-b', 'main')
  await git('config', 'merge.manyhands.driver', `"${process.execPath}" --import "${TSX}" "${CLI}" merge %O %A %B`)
  await writeFile(join(cwd, '.gitattributes'), 'level.json merge=manyhands\n')
  await commit(base)
  await git('switch', '-c', 'other')
  await commit(theirs)
  await git('switch', 'main')
  await commit(ours)
  return { ...(await git('merge', '--no-edit', 'other')), text: await readFile(join(cwd, 'level.json'), 'utf8') }
}

async function openLevel() {
  const opened = await openBranch({
    async before({ a, as }) {
      await as(a, [placeModel(await a.models.upload('Car.glb', crateGlb()), { id: 'car' }), named('group', 'yard')])
      return a.run(makePrefab('house')).prefab
    },
  })
  const http = new HttpClient(opened.studio.url, ADMIN)
  const textOf = async (scene = opened.studio.scene) =>
    (await (await http.exportScene(scene, { format: 'json' })).file.text()).replace('"name": "Try"', '"name": "Test"')
  await opened.settle()
  return { ...opened, http, textOf, base: await textOf(opened.branch) }
}

test('git merges two edits of one line, and gives the text that merging the branch does', async () => {
  const { a, bea, as, branch, inBranch, textOf, base, given: prefab } = await openLevel()
  await as(a, [update('crate', { position: [1, 0, 0] }), placePrefab(prefab, { parent: 'yard' }), remove('car')])
  await inBranch([update('crate', { name: 'Chest' }), update('chair', { scale: [2, 2, 2] }), named('box', 'tower')])
  await inBranch([applyToPrefab('house'), reparent('yard', null, { before: 'house' })])

  const merged = await gitMerge({ base, ours: await textOf(), theirs: await textOf(branch) })

  await bea.branches.bring('merge')
  expect(merged).toEqual({ code: 0, stderr: '', text: await textOf() })
  expect(merged.text).toMatch(/"name":"Chest".*"position":\[1,0,0\]/)
})

test('on a conflict it names each, and leaves a file that loads, with ours and all the rest of theirs', async () => {
  const { studio, a, as, branch, inBranch, textOf, base, http } = await openLevel()
  await as(a, [update('crate', { position: [1, 0, 0] }), remove('car'), reparent('house', 'yard')])
  await inBranch([update('crate', { position: [2, 0, 0] }), update('car', { name: 'Taxi' }), named('box', 'tower')])
  await inBranch(reparent('yard', 'house'))

  const { code, stderr, text } = await gitMerge({ base, ours: await textOf(), theirs: await textOf(branch) })

  expect(code).toBe(1)
  expect(stderr.trim().split('\n')).toEqual([
    'Conflict (crate): Both sides changed the position of “crate”. Ours, which is kept: 1, 0, 0. Theirs: 2, 0, 0.',
    expect.stringContaining('One side deleted “Car”'),
    expect.stringContaining('would put “yard” inside itself'),
  ])
  const { id } = await http.importAsScene([{ path: 'level.json', file: new Blob([text]) }])
  expect(await studio.entities(id)).toMatchObject({
    crate: { position: [1, 0, 0] },
    house: { parent: 'yard' },
    tower: {},
  })
})

test('a file that is no scene is refused, and ours is left as it was', async () => {
  const folder = await scratchFolder()
  const [ours, theirs] = [join(folder, 'ours'), join(folder, 'theirs')]
  await writeFile(ours, '')
  await writeFile(theirs, '{ "entities": ')
  const { code, stderr } = await manyhands({ url: 'http://127.0.0.1' }, ['merge', ours, ours, theirs])
  expect([code, await readFile(ours, 'utf8')]).toEqual([1, ''])
  expect(stderr).toContain(`Cannot merge, and nothing was written. ${theirs}`)
})
