// Every route and the socket, against every kind of caller.
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { ALL_MEMBERS, joinTokens, ROLES } from '@manyhands/protocol'
import { placeModel } from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { rawClient } from '../support/clients.ts'
import { crateGlb } from '../support/glb.ts'
import { clientOf, invited, openWithProvider, signedIn } from '../support/members.ts'
import { PIXEL } from '../support/pictures.ts'
import { ADMIN, addBox } from '../support/studio.ts'

// Each group is named for what it may do in the one scene, which `owner` owns.
const HANDS_ON = ['admin', 'owner']
const SHARES = [...HANDS_ON, 'owner share']
const OWNS = [...SHARES, 'owner link']
const EDITS = [...OWNS, 'editor share', 'editor link']
const COMMENTS = [...EDITS, 'commenter share', 'commenter link']
const SEES_HISTORY = [...EDITS, 'commenter share', 'viewer share', 'link with history']
const READS_COMMENTS = [...SEES_HISTORY, 'commenter link']
const VIEWS = [...READS_COMMENTS, 'viewer link', 'owner by a viewer link']
const MEMBERS = ['owner', 'invited', 'signed in', ...ROLES.map((role) => `${role} share`)]
const ACCOUNTS = ['admin', ...MEMBERS]
const VALID = [...new Set([...VIEWS, ...ACCOUNTS, 'branch link', 'other scene’s link'])]
const INVALID = [
  'no token',
  'wrong token',
  'revoked link',
  'expired link',
  'expired invitation',
  'replaced invitation',
  'ended session',
  'expired session',
  'removed member',
  'removed member’s link',
  'link with an ended session',
]
const ANYONE = [...VALID, ...INVALID]

const S = '/api/scenes/:scene'
const ofBranch = { params: ({ branch }) => ({ scene: branch }) }
const newMember = async (world) => ({ member: (await world.admin.createInvitation()).id })
const newThread = async ({ room, crate }) => ({
  comment: (await room.review.comment({ entity: crate, text: 'Hm' })).id,
})

async function removedMember(world) {
  const made = await newMember(world)
  await world.admin.members.remove(made.member)
  return made
}

/**
 * The route, who is let in, and how it is called. They get a status under 300, unless `status` says otherwise, and everyone
 * else 401 or 403. `params` makes what the route uses up, and `after` puts back what it changed.
 */
const TABLE = [
  ...['/healthz', '/readyz', '/metrics', '/api/openapi.json', '/api/sign-in'].map((url) => [`GET ${url}`, ANYONE]),
  ['POST /api/sign-in', ANYONE, { body: async ({ studio }) => ({ code: await studio.server.offerSignIn() }) }],
  ['POST /api/sign-in/start', ANYONE],
  ['POST /api/sign-in/finish', ANYONE, { body: { secret: 'another browser’s', query: '' }, status: [400] }],
  ['GET /sync/:scene', VIEWS],

  ['GET /api/access', VALID],
  ['GET /api/scenes', VALID],
  ['GET /api/deleted-scenes', VALID],
  ['POST /api/scenes', ACCOUNTS, { body: { name: 'New' } }],
  ['POST /api/imports', ACCOUNTS, { body: crateGlb() }],
  ['GET /api/members', ACCOUNTS],
  ['PATCH /api/me', MEMBERS, { body: { color: '#123456' } }],
  ['GET /api/me/sessions', MEMBERS],
  ['DELETE /api/me/sessions/:session', MEMBERS, { status: [404] }],

  ...['invitations', 'admin/members', 'admin/scenes', 'admin/links'].map((list) => [`GET /api/${list}`, ['admin']]),
  ['POST /api/invitations', ['admin']],
  ['POST /api/invitations/:member/renew', ['admin'], { params: newMember }],
  ['DELETE /api/invitations/:member', ['admin'], { params: newMember }],
  ['DELETE /api/members/:member', ['admin'], { params: newMember }],
  ['DELETE /api/members/:member/sessions', ['admin'], { params: newMember }],
  ['POST /api/members/:member/reinstate', ['admin'], { params: removedMember }],
  ['POST /api/members/:member/hand-on', ['admin'], { params: removedMember, body: ({ member }) => ({ member }) }],

  [`PUT ${S}/thumbnail`, EDITS, { body: PIXEL }],
  ...['', '/thumbnail', '/snapshot', '/assets/:hash', '/assets/:hash/model', '/branches', '/people'].map((part) => [
    `GET ${S}${part}`,
    VIEWS,
  ]),
  ...['glb', 'gltf', 'json', 'zip'].map((format) => [`GET ${S}/export.${format}`, VIEWS]),
  [`POST ${S}/exports`, VIEWS, { body: { format: 'json' } }],
  [`POST ${S}/duplicate`, VIEWS.filter((caller) => ACCOUNTS.includes(caller))],

  ...['activity', 'activity/:edit', 'authors', 'trash', 'checkpoints'].map((part) => [
    `GET ${S}/${part}`,
    SEES_HISTORY,
  ]),
  [`GET ${S}/revert`, SEES_HISTORY, { query: ({ checkpoint }) => `?since=${checkpoint}&person=nobody` }],
  [`GET ${S}/comments`, READS_COMMENTS],
  [`GET ${S}/comments/:comment/replies`, READS_COMMENTS],
  [`POST ${S}/comments`, COMMENTS, { body: ({ crate }) => ({ entity: crate, text: 'Why?' }) }],
  [`POST ${S}/comments/:comment/replies`, COMMENTS, { body: { text: 'Because.' } }],
  [`PATCH ${S}/comments/:comment`, COMMENTS, { body: { resolved: true } }],
  // Another person's. Anyone who may comment may delete their own.
  [`DELETE ${S}/comments/:comment`, OWNS, { params: newThread }],

  [`PATCH ${S}`, EDITS, { body: { name: 'Renamed' } }],
  [`POST ${S}/assets`, EDITS, { body: crateGlb() }],
  [`POST ${S}/imports`, EDITS, { body: crateGlb() }],
  [`POST ${S}/borrowed-assets`, EDITS, { body: ({ branch, hash }) => ({ from: branch, hashes: [hash] }) }],
  [`POST ${S}/libraries`, EDITS, { body: ({ branch }) => ({ scene: branch }) }],
  [`GET ${S}/libraries`, EDITS],
  [
    `DELETE ${S}/libraries/:library`,
    EDITS,
    {
      params: async ({ admin, scene, branch }) => ({
        library: (await admin.linkLibrary(scene, { scene: branch })).scene,
      }),
    },
  ],
  [`POST ${S}/checkpoints`, EDITS, { body: { name: 'Now' } }],
  [`POST ${S}/checkpoints/:checkpoint/restore`, EDITS],
  [`POST ${S}/revert`, EDITS, { body: ({ checkpoint }) => ({ since: checkpoint, person: 'nobody' }) }],
  [`POST ${S}/branches`, EDITS, { body: { name: 'Try' } }],
  ...['PUT', 'DELETE'].map((method) => [`${method} ${S}/archived`, [...EDITS, 'branch link'], ofBranch]),
  ...['merge', 'update'].flatMap((way) =>
    [`GET ${S}/${way}`, `POST ${S}/${way}/review`, `POST ${S}/${way}`].map((route) => [route, EDITS, ofBranch]),
  ),

  [`GET ${S}/links`, OWNS],
  [`POST ${S}/links`, OWNS],
  [`DELETE ${S}/links/:grant`, OWNS, { params: async ({ studio }) => ({ grant: (await studio.link('viewer')).id }) }],
  [
    `DELETE ${S}/checkpoints/:checkpoint`,
    OWNS,
    { params: async ({ room }) => ({ checkpoint: (await room.review.createCheckpoint('Spare')).id }) },
  ],
  [`DELETE ${S}/trash`, OWNS],
  [`GET ${S}/shares`, SHARES],
  [`PUT ${S}/shares/:member`, SHARES, { body: { role: 'viewer' } }],
  [
    `DELETE ${S}/shares/:member`,
    SHARES,
    { after: ({ admin, scene, member }) => admin.members.share(scene, member, 'viewer') },
  ],
  [
    `PUT ${S}/owner`,
    HANDS_ON,
    {
      body: ({ member }) => ({ member }),
      after: ({ admin, scene, owner }) => admin.members.changeOwner(scene, owner.id),
    },
  ],
  [`DELETE ${S}`, OWNS, { after: ({ admin, scene }) => admin.undeleteScene(scene) }],
  [`POST ${S}/undelete`, OWNS],
]

/** The editor's page and files, which hold nothing of any scene. They are served only once it has been built. */
const PAGES = ['/', '/*', '/index.html', '/assets/*', '/clear-cache', '/s/:scene', '/admin', '/signed-in']

/** Fills with every route that a server is given, by Fastify's own account. */
function watchRoutes() {
  const routes = new Set()
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      for (const each of [method].flat()) if (each !== 'HEAD') routes.add(`${each} ${url}`)
    })
  subscribe('fastify.initialization', watch)
  onTestFinished(() => unsubscribe('fastify.initialization', watch))
  return routes
}

async function makeWorld(options) {
  const studio = await openWithProvider(options)
  const [admin, owner, other] = [clientOf(studio), await signedIn(studio, 'Owner'), studio.scene]
  const { id: scene } = await owner.http.createScene('Scene')
  studio.scene = scene
  const room = await studio.join('Admin', { token: ADMIN })
  const [crate, model] = [addBox(room, 'Crate'), await room.models.upload('crate.glb', crateGlb())]
  room.run(placeModel(model))
  await room.saved()
  const world = { studio, admin, owner, other, scene, room, crate, hash: model.hash, edit: 1, session: 'none' }
  return Object.assign(world, await newMember(world), await newThread(world), {
    checkpoint: (await room.review.createCheckpoint('Start')).id,
    branch: (await room.branches.create('Branch')).id,
  })
}

async function makeCallers({ studio, admin, owner, scene, branch, other }) {
  const { db } = studio.server.parts
  const expire = (table, id) => db.updateTable(table).set({ expires_at: 1 }).where('id', '=', id).execute()
  /** Each of those whose token has ended would otherwise be an owner. */
  async function ended(coming, end) {
    const holder = await coming
    if (holder.kind === 'member') await admin.members.share(scene, holder.id, 'owner')
    await end(holder)
    return holder.token
  }
  const tokens = {
    admin: ADMIN,
    owner: owner.token,
    invited: (await invited(studio, 'Invited')).token,
    'signed in': (await signedIn(studio, 'Stranger')).token,
    'link with history': (await studio.link('viewer', { history: true })).token,
    'branch link': (await admin.createLink(branch, { role: 'owner' })).token,
    'other scene’s link': (await admin.createLink(other, { role: 'owner' })).token,
    'no token': null,
    'wrong token': 'mh_wrong',
    'revoked link': await ended(studio.link('owner'), ({ id }) => admin.revokeLink(scene, id)),
    'expired link': await ended(studio.link('owner'), ({ id }) => expire('grants', id)),
    'expired invitation': await ended(invited(studio, 'Late'), ({ id }) => expire('grants', id)),
    'replaced invitation': await ended(invited(studio, 'Renewed'), ({ id }) => admin.members.renewInvitation(id)),
    'ended session': await ended(signedIn(studio, 'Out'), ({ http, session }) => http.members.endSession(session)),
    'expired session': await ended(signedIn(studio, 'Idle'), ({ session }) => expire('sessions', session)),
  }
  tokens['removed member'] = await ended(signedIn(studio, 'Gone'), async ({ id, http }) => {
    tokens['removed member’s link'] = (await http.createLink(scene, { role: 'owner' })).token
    await admin.members.remove(id)
  })
  for (const [index, role] of ROLES.entries()) {
    const member = await (index % 2 ? signedIn : invited)(studio, role)
    await owner.http.members.share(scene, member.id, role)
    tokens[`${role} share`] = member.token
    tokens[`${role} link`] = (await studio.link(role)).token
  }
  tokens['owner by a viewer link'] = joinTokens(tokens['viewer link'], owner.token)
  tokens['link with an ended session'] = joinTokens(tokens['owner link'], tokens['ended session'])
  return tokens
}

/** A socket's refusal is given as the status that it stands for. */
async function knock(studio, token) {
  const { socket, closed } = await rawClient(studio, token ?? '')
  const welcomed = new Promise((resolve) => socket.once('message', () => resolve({ code: 200 })))
  const { code } = await Promise.race([welcomed, closed])
  socket.terminate()
  return { status: { 4401: 401, 4411: 401, 4403: 403, 4529: 429 }[code] ?? code }
}

/** Calls a route as each caller, and says what was not as the table has it. */
async function faultsOf(world, tokens, [route, allowed, how = {}], invalid = INVALID) {
  const [method, url] = route.split(' ')
  const faults = []
  let params = null
  for (const [caller, token] of Object.entries(tokens)) {
    params ??= { ...world, ...(await how.params?.(world)) }
    const path = url.replace(/:(\w+)/g, (_, name) => params[name]) + (how.query?.(world) ?? '')
    const body = typeof how.body === 'function' ? await how.body(world) : how.body
    const { status } = await (url.startsWith('/sync')
      ? knock(world.studio, token)
      : world.studio.request(method, path, { token, body }))
    const refusals = caller === 'wrong token' ? [401, 429] : invalid.includes(caller) ? [401] : [403]
    const isRight = allowed.includes(caller)
      ? (how.status?.includes(status) ?? status < 300)
      : refusals.includes(status)
    if (!isRight) faults.push(`${route} gave ${status} to: ${caller}`)
    if (status >= 300) continue
    await how.after?.(world)
    params = null
  }
  return faults
}

test('each route and the socket let in the callers that the table names, and no others', async () => {
  const routes = watchRoutes()
  const world = await makeWorld()
  const tokens = await makeCallers(world)
  for (const page of PAGES) routes.delete(`GET ${page}`)
  expect(TABLE.map(([route]) => route).sort(), 'Each route needs a row in the table').toEqual([...routes].sort())
  expect(Object.keys(tokens).sort()).toEqual(ANYONE.toSorted())

  const faults = []
  for (const row of TABLE) faults.push(...(await faultsOf(world, tokens, row)))
  expect(faults).toEqual([])
}, 300_000)

test('where sign-in is required a link alone opens no route, and a share with all members counts for each', async () => {
  const world = await makeWorld({ requireSignIn: true })
  const [{ token: link }, { token }] = [await world.studio.link('owner'), await invited(world.studio, 'Any')]
  await world.admin.members.share(world.scene, ALL_MEMBERS, 'commenter')
  const tokens = { 'link alone': link, 'owner link': joinTokens(link, token), 'commenter share': token }

  const faults = []
  for (const [route, allowed, how] of TABLE.filter(([, allowed]) => allowed !== ANYONE)) {
    faults.push(...(await faultsOf(world, tokens, [route, allowed, how], ['link alone'])))
  }
  expect(faults).toEqual([])
}, 300_000)
