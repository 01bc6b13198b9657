import { placeModel, remove, update } from '@manyhands/sdk'
import { beforeAll, expect, test } from 'vitest'
import { rawClient } from '../support/clients.ts'
import { crateGlb } from '../support/glb.ts'
import { ADMIN, addBox, record } from '../support/studio.ts'
import { type Cluster, startCluster } from './support/cluster.ts'

let cluster: Cluster
beforeAll(async () => {
  cluster = await startCluster()
  return cluster.close
})

/** Ada is on the node that owns the scene. Bo and Cy each come by another. */
async function meet() {
  const scene = await cluster.createScene()
  const people = []
  for (const [index, name] of ['Ada', 'Bo', 'Cy'].entries()) {
    people.push(await cluster.join(scene, name, { at: cluster.nodes[index] }))
  }
  const crate = addBox(people[0], 'Crate')
  for (const room of people) await expect.poll(() => room.scene.get(crate)).toBeDefined()
  expect(await cluster.ownerOf(scene)).toBe(cluster.nodes[0])
  const [ada, bo, cy] = people
  return { scene, crate, ada, bo, cy, elsewhere: cluster.api(cluster.nodes[2]) }
}

test('people on different nodes share drags and locks', async () => {
  const { crate, ada, bo, cy } = await meet()

  const grab = bo.grab([crate])
  expect(await grab.granted).toMatchObject({ ok: true })
  grab.move({ translation: [2, 0, 0] })
  for (const room of [ada, cy]) {
    await expect.poll(() => room.shown(crate).position).toEqual([2, 0, 0])
    expect(await room.grab([crate]).granted).toMatchObject({ code: 'locked', holder: { name: 'Bo' } })
  }

  grab.commit()
  for (const room of [ada, cy]) await expect.poll(() => room.scene.get(crate).position).toEqual([2, 0, 0])
})

test('requests that reach every node at once agree on one owner, and all succeed', async () => {
  for (let round = 0; round < 10; round++) {
    const scene = await cluster.createScene()
    const histories = cluster.nodes.map((node) => cluster.api(node).history(scene, () => undefined))
    await Promise.all(histories.map((history, index) => history.createCheckpoint(`From ${index}`)))
    expect((await histories[0].checkpoints()).checkpoints).toHaveLength(3)
  }
})

test('a model that is uploaded through one node is served and exported by the others', async () => {
  const { scene, bo, elsewhere } = await meet()
  const model = await bo.models.upload('crate.glb', crateGlb())
  bo.run(placeModel(model))
  await bo.saved()

  const { hash } = bo.scene.value('assets', [...bo.scene.ids('assets')][0])
  expect(Buffer.from(await elsewhere.downloadAsset(scene, hash)).toString('latin1', 0, 4)).toBe('glTF')
  const { file } = await elsewhere.exportScene(scene, { format: 'gltf' })
  expect(JSON.parse(await file.text()).meshes).toHaveLength(2)
})

test('renaming, comments, restoring, copying and deleting reach the room from another node', async () => {
  const { scene, crate, ada, bo, cy, elsewhere } = await meet()
  const news = record(bo, 'news')

  await elsewhere.renameScene(scene, 'Harbour')
  await expect.poll(() => [ada.name, bo.name]).toEqual(['Harbour', 'Harbour'])

  await cy.review.comment({ entity: crate, text: 'Too big' })
  await expect.poll(() => news).toContain('comments')
  expect((await bo.review.comments()).comments).toMatchObject([{ author: { name: 'Cy' } }])

  const checkpoint = await cy.review.createCheckpoint('Before')
  ada.run(update(crate, { name: 'Changed' }))
  await ada.saved()
  const copy = await elsewhere.duplicateScene(scene)
  await cy.review.restore(checkpoint.id)
  await expect.poll(() => bo.scene.get(crate).name).toBe('Crate')
  expect(await cluster.storedNames(copy.id)).toEqual(['Changed'])

  await elsewhere.deleteScene(scene)
  await expect.poll(() => [ada, bo, cy].map(({ problem }) => problem?.code)).toEqual(Array(3).fill('not-found'))
})

test('revoking a link or an invitation on one node closes its sockets on all', async () => {
  const admin = cluster.api(cluster.nodes[2])
  const member = await admin.createInvitation()
  const { id: scene } = await cluster.api(cluster.balancer, member.token).createScene('Theirs')
  const [link, unheard] = [await admin.createLink(scene), await admin.createLink(scene)]
  const ofMember = await cluster.api(cluster.balancer, member.token).createLink(scene, { role: 'viewer' })
  const revocations = [
    [link, () => admin.revokeLink(scene, link.id)],
    [ofMember, () => admin.revokeInvitation(member.id)],
    // No node is told of this one.
    [unheard, () => cluster.db.deleteFrom('grants').where('id', '=', unheard.id).execute()],
  ]

  for (const [{ token }, revoke] of revocations) {
    const rooms = []
    for (const at of cluster.nodes) rooms.push(await cluster.join(scene, 'Guest', { at, token }))
    await revoke()
    await expect.poll(() => rooms.map(({ problem }) => problem?.code)).toEqual(Array(3).fill('unauthorized'))
  }
})

test('a link that is being made as its maker loses their share on another node does not outlive that', async () => {
  const [scene, member] = [await cluster.createScene(), await cluster.api().createInvitation()]
  for (let round = 0; round < 10; round++) {
    await cluster.api().members.share(scene, member.id, 'owner')
    const making = cluster.nodes.map((node) => cluster.api(node, member.token).createLink(scene))
    await Promise.allSettled([...making, cluster.api().members.unshare(scene, member.id)])
    expect((await cluster.api().listLinks(scene)).links).toEqual([])
  }
})

test('a link that is being made as its issuer is revoked on another node does not outlive it', async () => {
  const scene = await cluster.createScene()
  for (let round = 0; round < 10; round++) {
    const owner = await cluster.api().createLink(scene, { role: 'owner' })
    const making = cluster.nodes.map((node) => cluster.api(node, owner.token).createLink(scene))
    await Promise.allSettled([...making, cluster.api().revokeLink(scene, owner.id)])
    expect((await cluster.api().listLinks(scene)).links).toEqual([])
  }
})

test('at every node, a link without history gets the models that are in the scene, and no others', async () => {
  const [scene, other] = [await cluster.createScene(), await cluster.createScene()]
  const ada = await cluster.join(scene, 'Ada', { at: cluster.nodes[0] })
  const { token } = await cluster.api().createLink(scene, { role: 'viewer' })
  const model = await cluster.api().uploadModel(scene, 'Crate.glb', new Blob([crateGlb()]))
  const answers = () =>
    Promise.all(
      cluster.nodes
        .flatMap((node) => [
          cluster.api(node, token).downloadAsset(scene, model.hash),
          cluster.api(node).borrowAssets(other, { from: scene, token, hashes: [model.hash] }),
        ])
        .map((asked) =>
          asked.then(
            () => 'ok',
            ({ code }) => code,
          ),
        ),
    )

  const [crate] = ada.run(placeModel(model)).ids
  await ada.saved()
  expect(await answers()).toEqual(Array(6).fill('ok'))
  ada.run(remove(crate))
  await ada.saved()
  expect(await answers()).toEqual(Array(6).fill('not-found'))
})

test('a refusal by the owner reaches a forwarded client, and a forged forward is turned away', async () => {
  const { scene } = await meet()
  const through = { url: cluster.nodes[1].url, scene }

  expect(await (await rawClient(through, 'wrong')).closed).toMatchObject({ code: 4401 })
  const foreign = await rawClient(through, ADMIN, { origin: 'https://elsewhere.example' })
  expect(await foreign.closed).toMatchObject({ code: 4403 })
  await (await rawClient(through, ADMIN, { origin: through.url })).first('welcome')

  const headers = { authorization: `Bearer ${ADMIN}`, 'manyhands-forwarded': 'guess 127.0.0.9' }
  expect((await fetch(`${through.url}/api/scenes/${scene}`, { headers })).status).toBe(421)
})

test('leases and forwarded sockets end with their users', async () => {
  const scene = await cluster.createScene()
  await cluster
    .api()
    .history(scene, () => undefined)
    .activity()

  await expect.poll(() => cluster.ownerOf(scene)).toBeUndefined()
  for (const { url } of cluster.nodes) {
    await expect.poll(async () => (await fetch(`${url}/metrics`)).text()).toMatch(/^manyhands_forwarded 0$/m)
  }
  expect(cluster.nodes.map(({ stderr }) => stderr)).toEqual(['', '', ''])
})

test('a branch and its parent merge both ways while their rooms are on different nodes', async () => {
  const { scene, crate, ada, elsewhere } = await meet()
  const { id } = await elsewhere.branches(scene).create('Try')
  const bea = await cluster.join(id, 'Bea', { at: cluster.nodes[1] })
  expect(await cluster.ownerOf(id)).toBe(cluster.nodes[1])
  bea.run(placeModel(await bea.models.upload('crate.glb', crateGlb()), { id: 'car' }))
  ada.run(update(crate, { position: [3, 0, 0] }))
  await Promise.all([ada.saved(), bea.saved()])

  expect((await elsewhere.branches(scene).peopleIn(id)).people).toMatchObject([{ name: 'Bea' }])
  await elsewhere.branches(id).bring('merge')
  await elsewhere.branches(id).bring('update')

  await expect.poll(() => ada.scene.get('car')).toBeDefined()
  await expect.poll(() => bea.scene.all()).toEqual(ada.scene.all())
  expect([await cluster.ownerOf(scene), await cluster.ownerOf(id)]).toEqual(cluster.nodes.slice(0, 2))
})
