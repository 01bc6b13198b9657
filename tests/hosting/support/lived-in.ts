import { placeModel, remove, update } from '@manyhands/sdk'
import { crateGlb } from '../../support/glb.ts'
import { PIXEL } from '../../support/pictures.ts'
import { addBox } from '../../support/studio.ts'

/** Puts something in every table. A backup reads 100 rows at a time. */
export async function liveIn(studio, { moves = 3, keepsBranch = true } = {}) {
  const link = await studio.link('editor', { label: 'Ada’s' })
  const room = await studio.join('Ada', { token: link.token })
  const [crate, barrel] = [addBox(room, 'Crate 📦\0'), addBox(room, 'Barrel')]
  room.run(placeModel(await room.models.upload('crate.glb', crateGlb())))
  await room.saved()
  const checkpoint = await room.review.createCheckpoint('Early')
  for (let step = 1; step <= moves; step++) {
    room.run(update(crate, { position: [step, 0, 0] }))
    await room.saved()
  }
  room.run(remove(barrel))
  await room.saved()
  await room.review.reply((await room.review.comment({ entity: crate, text: 'Too far?' })).id, 'No.\nIt is fine.')
  await studio.request('PUT', `/api/scenes/${studio.scene}/thumbnail`, { body: PIXEL })
  await studio.request('POST', '/api/invitations', { body: { label: 'Bo', expiresAt: '2100-01-01T00:00:00Z' } })
  const identity = { issuer: 'https://id.studio.test', name: 'Cy', email: 'cy@studio.test' }
  const { members, sessions } = studio.server.parts
  const [cy, gone] = [
    await members.admit({ ...identity, subject: 'cy' }),
    await members.admit({ ...identity, subject: 'gone' }),
  ]
  await studio.request('GET', '/api/access', { token: await sessions.begin(cy, 3_600_000) })
  await studio.request('PUT', `/api/scenes/${studio.scene}/shares/${cy}`, { body: { role: 'commenter' } })
  await studio.request('DELETE', `/api/members/${gone}`)
  await room.review.resolve((await room.review.comment({ entity: crate, text: 'Done?' })).id)
  const late = await room.review.createCheckpoint('Late')
  addBox(room, 'Slip')
  await room.saved()
  await room.review.restore(late.id)
  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${(await studio.link('viewer')).id}`)
  const owner = await studio.link('owner')
  await studio.request('POST', `/api/scenes/${studio.scene}/links`, { token: owner.token, body: { role: 'viewer' } })
  const { id: branch } = await room.branches.create('Try')
  const trying = await studio.join('Ada', { token: link.token, scene: branch })
  trying.run(update(crate, { scale: [2, 2, 2] }))
  await trying.saved()
  await trying.branches.bring('merge')
  trying.close()
  await room.branches.setArchived(branch, true)
  if (!keepsBranch) await studio.request('DELETE', `/api/scenes/${branch}?forGood=true`)
  // The link outlives its library.
  const kit = await studio.createScene('Kit')
  await studio.request('POST', `/api/scenes/${studio.scene}/libraries`, { body: { scene: kit } })
  await studio.request('DELETE', `/api/scenes/${kit}?forGood=true`)
  return { room, link, crate, checkpoint: checkpoint.id }
}

/** All that the API tells the admin, of the server and of each scene, now and at each checkpoint. */
export async function portraitOf(url, token) {
  const portrait = {}
  const headers = { authorization: `Bearer ${token}`, connection: 'close' }
  async function take(path) {
    const response = await fetch(`${url}/api${path}`, { headers })
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`)
    const isJson = response.headers.get('content-type').startsWith('application/json')
    const { now: _, ...body } = isJson
      ? await response.json()
      : { bytes: Buffer.from(await response.arrayBuffer()).toString('hex') }
    if (Array.isArray(body.entities)) body.entities.sort((a, b) => (a.id < b.id ? -1 : 1))
    portrait[path] = body
    return body
  }

  await take('/invitations')
  await take('/members')
  for (const { id, hasThumbnail } of (await take('/scenes')).scenes) {
    const parts = ['', '/links', '/shares', '/activity?limit=500', '/authors', '/trash', '/comments', '/libraries']
    for (const part of hasThumbnail ? [...parts, '/thumbnail'] : parts) await take(`/scenes/${id}${part}`)
    const { assets } = await take(`/scenes/${id}/export.json`)
    for (const { hash } of Object.values(assets)) await take(`/scenes/${id}/assets/${hash}`)
    for (const checkpoint of (await take(`/scenes/${id}/checkpoints`)).checkpoints) {
      await take(`/scenes/${id}?at=${checkpoint.id}`)
    }
  }
  return portrait
}
