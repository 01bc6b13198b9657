import { join } from 'node:path'
import { add, placeModel, remove, replaceModel, update } from '@manyhands/sdk'
import { backUpTo, restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { Housekeeping } from '@manyhands/server/features/housekeeping/housekeeping.ts'
import { openSqlite } from '@manyhands/server/storage/sqlite.ts'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../hosting/support/operator.ts'
import { crateGlb } from '../support/glb.ts'
import { named } from '../support/pair.ts'
import { openStudio } from '../support/studio.ts'
import { openBranch } from './support.ts'

const runSql = (db, sql, ...parameters) => db.executeQuery({ sql, parameters, query: {} })
const move = (id, x) => update(id, { position: [x, 0, 0] })

async function placeCar({ a, as }) {
  const model = await a.models.upload('Car.glb', crateGlb())
  await as(a, placeModel(model, { id: 'car' }))
  return model
}

test('a branch opens to its parent’s editors and owners, and to others only by a link of its own', async () => {
  const { studio, branch, ask } = await openBranch()
  const list = async (token) =>
    (await studio.request('GET', '/api/scenes', { token })).body.scenes.map(({ name, role }) => [name, role])
  for (const role of ['viewer', 'commenter']) {
    const { token } = await studio.link(role, { history: true })
    expect((await ask('GET', '', { token })).status).toBe(403)
    expect(await list(token)).toEqual([['Test', role]])
    expect((await studio.request('GET', `/api/scenes/${studio.scene}/branches`, { token })).body.branches).toEqual([])
  }
  for (const role of ['editor', 'owner']) {
    expect(await list((await studio.link(role)).token)).toEqual([
      ['Test', role],
      ['Try', role],
    ])
  }

  await studio.request('POST', `/api/scenes/${studio.scene}/branches`, { body: { name: 'Secret' } })
  const { token } = (await studio.request('POST', `/api/scenes/${branch}/links`, { body: { role: 'editor' } })).body
  expect((await ask('GET', '/branches', { token })).body).toMatchObject({ parent: null, branches: [{ name: 'Try' }] })
  for (const [method, path] of [
    ['GET', '/merge'],
    ['POST', '/merge'],
    ['POST', '/update'],
    ['POST', '/update/review'],
  ])
    expect((await ask(method, path, { token })).status).toBe(403)
  expect((await ask('GET', '/people')).body.people).toMatchObject([{ name: 'Bea' }])
  expect((await ask('POST', '/branches', { body: { name: 'Twig' } })).status).toBe(400)
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/merge`)).body.message).toBe(
    'This scene is not a branch.',
  )
})

describe.each([
  ['in the room', 0],
  ['as a job', 200],
])('a merge %s', (_, bulk) => {
  async function diverged() {
    const opened = await openBranch()
    const stones = Array.from({ length: bulk }, () => add({ name: 'stone', content: { kind: 'box' } }))
    await opened.inBranch([move('crate', 5), named('box', 'tower'), ...stones])
    await opened.as(opened.a, [move('crate', 1), remove('chair')])
    return opened
  }

  test('asks about a conflict, and is then one edit behind a checkpoint, which credits the branch’s authors', async () => {
    const { studio, a, bea, ask, settle, names } = await diverged()
    await ask('PATCH', '', { body: { name: 'Wider' } })
    const before = (await a.review.activity()).edits

    const { body: plan } = await ask('GET', '/merge')
    expect(plan.conflicts).toMatchObject([
      { ids: ['crate'], parent: { by: [{ name: 'A' }] }, branch: { by: [{ name: 'Bea' }] } },
    ])
    expect(await ask('POST', '/merge')).toMatchObject({ status: 409, body: { code: 'conflict' } })
    const { id, checkpoint } = await bea.branches.bring('merge', { [plan.conflicts[0].key]: 'branch' })
    await settle()

    expect(names().filter((name) => name !== 'stone')).toEqual(['house', 'crate', 'tower'])
    expect([a.name, a.scene.get('crate').position]).toEqual(['Test', [5, 0, 0]])
    expect((await a.review.activity()).edits).toMatchObject([
      { cause: 'Merged “Wider”, with work by Bea (guest)', author: { person: bea.person } },
      ...before,
    ])
    expect((await a.review.sceneAt(checkpoint)).get('tower')).toBeUndefined()
    expect((await ask('POST', '/merge')).body).toMatchObject({ id: null, actions: [] })

    await a.review.revert({ since: checkpoint, merge: id })
    expect(Object.keys(await studio.entities())).toEqual(['house', 'crate'])
    expect((await ask('GET', '/merge')).body.conflicts).toEqual(plan.conflicts)
  })

  test('says who holds what would move, and changes nothing', async () => {
    const { studio, b, bea } = await diverged()
    const [{ key }] = (await bea.branches.review('merge')).conflicts
    const grab = b.grab(['crate'])
    await grab.granted
    await expect(bea.branches.bring('merge', { [key]: 'branch' })).rejects.toMatchObject({
      code: 'locked',
      message: expect.stringMatching(/\bB\b/),
    })
    expect(await studio.entities()).not.toHaveProperty('tower')
    await bea.branches.bring('merge', { [key]: 'parent' })
    grab.cancel()
    expect(await studio.entities()).toHaveProperty('tower')
  })
})

test('two merges at once bring the work once', async () => {
  const { a, ask, inBranch } = await openBranch()
  await inBranch(named('box', 'tower'))
  const answers = await Promise.all([ask('POST', '/merge'), ask('POST', '/merge')])
  expect(answers.map(({ body }) => body.id !== null).sort()).toEqual([false, true])
  expect((await a.review.activity()).edits.filter(({ cause }) => cause)).toHaveLength(1)
})

test('restoring the checkpoint takes a merge back, and restoring the next one puts it back', async () => {
  const { a, bea, ask, inBranch } = await openBranch()
  await inBranch(move('crate', 5))
  const merged = await bea.branches.bring('merge')
  const { checkpoint } = await a.review.restore(merged.checkpoint)
  expect((await ask('GET', '/merge')).body.actions).toEqual(merged.actions)
  await a.review.restore(checkpoint)
  await inBranch(move('crate', 6))
  expect((await ask('GET', '/merge')).body).toMatchObject({ conflicts: [], actions: [{ verb: 'moved' }] })
})

test('a branch from a checkpoint starts there, and an update brings what came after', async () => {
  const { studio, a, as } = await openBranch()
  const { id: at } = await a.review.createCheckpoint('Then')
  await as(a, [remove('house'), move('crate', 2)])
  const { id } = await a.branches.create('Old', { at })
  expect(Object.keys(await studio.entities(id))).toEqual(['house', 'chair', 'crate'])
  expect((await studio.request('GET', `/api/scenes/${id}/merge`)).body.actions).toEqual([])
  await studio.request('POST', `/api/scenes/${id}/update`)
  expect(await studio.entities(id)).toEqual(await studio.entities())
})

test('a model that one side replaces reaches the placements that the other added, and its file goes along', async () => {
  const {
    studio,
    a,
    bea,
    as,
    inBranch,
    given: model,
  } = await openBranch({
    async before({ a, as }) {
      const model = await a.models.upload('Car.glb', crateGlb())
      await as(
        a,
        ['car', 'wreck'].map((id) => placeModel(model, { id })),
      )
      return model
    },
  })
  const next = await bea.models.upload(
    'Car.glb',
    crateGlb({
      nodes: [
        { name: 'Crate', mesh: 0, children: [1] },
        { name: 'Wheel', mesh: 0 },
      ],
    }),
  )
  await inBranch(replaceModel(model, next))
  await as(a, [placeModel(model, { id: 'van' }), remove('wreck')])

  await bea.branches.bring('merge')

  const partsOf = (scene, root) => scene.all().flatMap(({ content, name }) => (content.model === root ? name : []))
  expect(partsOf(bea.scene, 'car')).toEqual(['Crate', 'Wheel'])
  for (const root of ['car', 'van']) await expect.poll(() => partsOf(a.scene, root)).toEqual(partsOf(bea.scene, 'car'))
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/assets/${next.hash}`)).status).toBe(200)
})

test.each(['parent', 'branch'])(
  'of two new versions of a model only the file is asked, and the %s’s wins',
  async (winner) => {
    const { a, bea, as, inBranch, given: model } = await openBranch({ before: placeCar })
    const [body] = a.scene.childrenOf('car')
    const having = (room, name) =>
      room.models.upload(
        'Car.glb',
        crateGlb({
          nodes: [
            { name: 'Crate', mesh: 0, children: [1] },
            { name, mesh: 0 },
          ],
        }),
      )
    await as(a, replaceModel(model, await having(a, 'parent')))
    await inBranch([replaceModel(model, await having(bea, 'branch')), update(body, { name: 'Body' })])

    const { conflicts } = await bea.branches.review('merge')
    expect(conflicts.map(({ subject }) => subject)).toEqual(['Both sides changed the file of “Car”.'])
    await bea.branches.bring('merge', { [conflicts[0].key]: winner })

    const parts = () => a.scene.all().flatMap(({ content, name }) => (content.kind === 'part' ? name : []))
    await expect.poll(parts).toEqual([winner === 'branch' ? 'Body' : 'Crate', winner])
  },
)

test('a base outlives the thinning of history, the purge of the trash and the collection of models', async () => {
  const { studio, a, b, bea, as, ask, token, branch, inBranch, given: model } = await openBranch({ before: placeCar })
  await as(a, [remove('car'), move('crate', 1)])
  await inBranch([move('car', 9), move('crate', 5)])
  for (const room of [a, b, bea]) room.close()
  for (const _ of [1, 2, 3]) {
    await studio.age({ days: 100 })
    await new Housekeeping(studio.server.parts).run()
  }
  const fileInParent = async () =>
    (await studio.request('GET', `/api/scenes/${studio.scene}/assets/${model.hash}`)).status
  expect(await studio.server.parts.db.selectFrom('edits').selectAll().execute()).toEqual([])
  expect(await fileInParent()).toBe(404)

  const late = await studio.join('Bea', { token, scene: branch })
  late.run(named('box', 'tower'))
  await late.saved()

  const { conflicts } = (await ask('GET', '/merge')).body
  expect(conflicts).toMatchObject([{ parent: { by: [{ name: 'A' }] } }, { branch: { by: [{ name: 'Bea' }] } }])
  await ask('POST', '/merge', { body: { choices: Object.fromEntries(conflicts.map(({ key }) => [key, 'branch'])) } })

  const { body: text } = await studio.request('GET', `/api/scenes/${studio.scene}/export.json`)
  expect({ ...text, name: 'Try' }).toEqual((await ask('GET', '/export.json')).body)
  expect(await fileInParent()).toBe(200)
})

test('a merge whose edit never reached the disk has not moved the base', async () => {
  const { studio, a, b, bea, branch, ask, inBranch } = await openBranch()
  await inBranch(named('box', 'tower'))
  for (const room of [a, b, bea]) room.close()
  const { db } = studio.server.parts
  await runSql(db, "create trigger failing before insert on edits begin select raise(fail, 'I/O error'); end")
  const merging = ask('POST', '/merge')
  await expect.poll(() => studio.server.parts.rooms.problem).toBeDefined()
  // The disk as a crash would now leave it.
  const data = await scratchFolder()
  await runSql(db, 'vacuum into ?', join(data, 'manyhands.db'))
  await runSql(db, 'drop trigger failing')
  expect((await merging).status).toBe(200)

  const crashed = openSqlite(join(data, 'manyhands.db'))
  await runSql(crashed, 'drop trigger failing')
  expect(await crashed.selectFrom('merges').select('id').execute()).toHaveLength(1)
  await crashed.destroy()
  const after = await openStudio({ data })
  expect(await after.entities(studio.scene)).not.toHaveProperty('tower')
  expect((await after.request('POST', `/api/scenes/${branch}/merge`)).body.actions).toMatchObject([{ verb: 'added' }])
  expect(await after.entities(studio.scene)).toHaveProperty('tower')
})

test('branches outlive their parent, and merge again once it is brought back', async () => {
  const { studio, branch, ask, inBranch } = await openBranch()
  await inBranch(named('box', 'tower'))
  await studio.request('DELETE', `/api/scenes/${studio.scene}`)
  expect((await ask('POST', '/merge')).body.message).toBe('This branch’s parent has been deleted.')
  await studio.request('POST', `/api/scenes/${studio.scene}/undelete`)
  expect((await ask('POST', '/merge')).status).toBe(200)

  await studio.request('DELETE', `/api/scenes/${studio.scene}?forGood=true`)
  await new Housekeeping(studio.server.parts).run()
  expect(await studio.entities(branch)).toHaveProperty('tower')
  expect((await studio.request('POST', `/api/scenes/${branch}/branches`, { body: { name: 'Twig' } })).status).toBe(201)
})

test('a backup keeps the base, and a parent that is restored to before its branch still merges', async () => {
  const folder = await scratchFolder()
  const [early, late, data] = ['early.zip', 'late.zip', 'data'].map((name) => join(folder, name))
  const { studio, a, b, bea, as, branch, inBranch } = await openBranch({
    async before({ studio, a, as }) {
      await backUpTo(early, { data: studio.folder })
      await as(a, named('box', 'lost'))
    },
  })
  await inBranch(move('crate', 5))
  await bea.branches.bring('merge')
  await as(a, move('crate', 6))
  await inBranch(named('box', 'tower'))
  for (const room of [a, b, bea]) room.close()
  await studio.stop()
  await backUpTo(late, { data: studio.folder })

  await restoreFrom(late, { data }, {})
  const restored = await openStudio({ data })
  await restored.request('POST', `/api/scenes/${branch}/merge`)
  expect(await restored.entities(studio.scene)).toMatchObject({ crate: { position: [6, 0, 0] }, tower: {} })

  await restoreFrom(early, { data: studio.folder }, { scene: studio.scene, overwrite: true })
  await studio.restart()
  await studio.request('POST', `/api/scenes/${branch}/merge`)
  expect(Object.keys(await studio.entities())).toEqual(['house', 'chair', 'crate', 'tower'])
  expect((await studio.entities()).crate.position).toEqual([5, 0, 0])
})
