import { createdBody, familyBody, LIMITS, ManyhandsError, newBranchBody, noBody, peopleBody } from '@manyhands/protocol'
import type { Entry } from '../../access/gate.ts'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import { type BranchStore, makeBranch } from './branch-store.ts'
import type { BranchJobs } from './jobs.ts'

export function parentOf({ parent }: Entry): string {
  if (parent === undefined) throw new ManyhandsError('bad-request', 'This scene is not a branch.')
  return parent
}

/** Making, listing and archiving branches. They are renamed and deleted like any scene. */
export const familyRoutes: Plugin<
  'space' | 'gate' | 'catalog' | 'rooms' | 'history',
  { jobs: BranchJobs; store: BranchStore }
> = async (app, { space, gate, catalog, rooms, history, jobs, store }) => {
  app.post(
    '/scenes/:scene/branches',
    {
      config: { needs: 'editor' },
      schema: { summary: 'Branch a scene, as it is or was', body: newBranchBody, response: { 201: createdBody } },
    },
    async ({ scene, body }, reply) => {
      if (scene.parent && (await catalog.find(scene.parent)))
        throw new ManyhandsError('bad-request', 'A branch cannot have branches. Branch its parent.')
      if ((await catalog.list({ parent_id: scene.id })).length >= LIMITS.branches)
        throw new ManyhandsError('too-large', `A scene may have ${LIMITS.branches} branches. Delete one first.`)

      const edit =
        (await history.editAt(scene.id, body.at)) ??
        (await rooms.with(scene.id, (room) => room.read(() => room.historyWriter.lastEdit)))
      const snapshot = await jobs.read(turnOf(reply), edit, (run, copy) => run('branch', { copy }))
      space.claim(undefined, snapshot.length)
      const owner = (await catalog.find(scene.id))?.owner_id ?? null
      const id = await catalog.create(body.name, snapshot, owner, {
        id: scene.id,
        hashes: [],
        thumbnail: body.at === undefined,
        finish: (tx, branch) => makeBranch(tx, branch, scene.id, edit),
      })
      return reply.code(201).send({ id })
    },
  )

  app.get(
    '/scenes/:scene/branches',
    {
      config: { needs: 'viewer' },
      schema: {
        summary: 'A scene’s branches or, for a branch, its parent’s, as far as the token opens them',
        response: { 200: familyBody },
      },
    },
    async ({ scene, bearer }) => {
      const trunk = scene.parent && (await catalog.find(scene.parent)) ? scene.parent : scene.id
      const opened = await gate.scenesOf(bearer, { family: trunk })
      const branches = opened.filter(({ parent }) => parent === trunk)
      return { parent: opened.find(({ id }) => id === trunk) ?? null, branches }
    },
  )

  app.get(
    '/scenes/:scene/people',
    { config: { needs: 'viewer' }, schema: { summary: 'Who is in a scene now', response: { 200: peopleBody } } },
    async ({ scene }) => ({ people: (await rooms.inMemory(scene.id))?.holders ?? [] }),
  )

  for (const [method, summary] of [
    ['PUT', 'Archive a branch'],
    ['DELETE', 'Take a branch out of the archive'],
  ] as const) {
    app.route({
      method,
      url: '/scenes/:scene/archived',
      config: { needs: 'editor' },
      schema: { summary, response: { 204: noBody } },
      async handler({ scene }, reply) {
        parentOf(scene)
        await store.setArchived(scene.id, method === 'PUT')
        return reply.code(204).send()
      },
    })
  }
}
