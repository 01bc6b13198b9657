import {
  type Choices,
  DIRECTIONS,
  type Direction,
  type Holder,
  ManyhandsError,
  type Merged,
  type MergeReview,
  mergedBody,
  mergePlanBody,
  mergeRequest,
  mergeReviewBody,
  randomId,
} from '@manyhands/protocol'
import { receiverOf } from '@manyhands/scene/branches'
import type { FastifyReply } from 'fastify'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import { parentOf } from './family-routes.ts'
import { lineageIfSmall, type MergeOrder, planMerge, reviewMerge } from './merging.ts'
import type { Sides } from './sides.ts'

const SUMMARIES = { merge: 'a branch’s work into its parent', update: 'its parent’s work into a branch' }

/**
 * A small merge is worked out in the room, at a cost that does not depend on the scene. A large one is a job, which has
 * to load the scene.
 */
export const mergeRoutes: Plugin<'gate' | 'rooms' | 'history', { sides: Sides }> = async (
  app,
  { gate, rooms, history, sides },
) => {
  const { jobs, store } = sides

  /** A link to the branch alone must not read or change its parent. */
  async function begin(reply: FastifyReply, direction: Direction, choices: Choices) {
    const { scene, bearer } = reply.request
    const parent = await gate.enter(bearer, parentOf(scene), 'editor').catch((error) => {
      if (error.code === 'not-found') throw new ManyhandsError('not-found', 'This branch’s parent has been deleted.')
      if (error.code !== 'forbidden') throw error
      throw new ManyhandsError('forbidden', 'This takes an editor’s link to the branch’s parent, or that role in it.')
    })
    const pair = { parent: parent.id, branch: scene.id }
    await sides.prepare(turnOf(reply), pair)
    const order: MergeOrder = { id: randomId(), direction, choices, names: { parent: parent.name, branch: scene.name } }
    return { pair, order, more: () => sides.read(pair) }
  }

  async function review(reply: FastifyReply, direction: Direction, choices: Choices = {}): Promise<MergeReview> {
    const { pair, order: merge, more } = await begin(reply, direction, choices)
    const seen = await rooms.with(pair.branch, (room) =>
      room.editAlone(async (scene) => {
        const stored = await more()
        const lineage = lineageIfSmall(scene, 'branch', merge, stored)
        const found = lineage ? reviewMerge(scene, merge, lineage) : { copy: await history.copy(pair.branch), stored }
        return () => found
      }),
    )
    if (!('copy' in seen)) return seen
    return jobs.onBytes(turnOf(reply), Number.POSITIVE_INFINITY, (run) => run('review', { ...seen, merge }))
  }

  async function carryOut(reply: FastifyReply, direction: Direction, choices: Choices, by?: Holder): Promise<Merged> {
    const { pair, order: merge, more } = await begin(reply, direction, choices)
    const actor = { ...reply.request.actor, shownAs: by }
    const [receiver, giver] =
      receiverOf(direction) === 'parent' ? [pair.parent, pair.branch] : [pair.branch, pair.parent]
    const name = direction === 'merge' ? `Before merging “${merge.names.branch}”` : 'Before an update'

    /** Neither counts until the edit is saved, which then moves the base with it. */
    async function keep({ record }: Pick<ReturnType<typeof planMerge>, 'record'>) {
      if (!record) return
      await store.shareFiles(giver, receiver)
      await store.addMerge({ id: merge.id, scene_id: receiver, branch_id: pair.branch, ...record })
    }

    const inRoom = await rooms.with(receiver, (room) =>
      room.editAlone(async (scene, guard) => {
        const lineage = lineageIfSmall(scene, receiverOf(direction), merge, await more())
        if (!lineage) return () => undefined
        const planned = planMerge(scene, guard, merge, lineage)
        await keep(planned)
        return () => {
          const { told, changes, cause = null, record } = planned
          const author = room.authorOf(actor)
          const checkpoint = record ? room.historyWriter.checkpoint('safety', name, author) : null
          if (record) room.write(changes, author, cause)
          return { result: { told }, checkpoint }
        }
      }),
    )
    const { result, checkpoint } =
      inRoom ??
      (await jobs.edit(
        turnOf(reply, receiver),
        { actor, checkpoint: name, more, isLarge: true },
        async (run, order, answer) => {
          const prepared = await run('merge', { order, merge }, answer)
          await keep(prepared.result)
          return prepared
        },
      ))
    return { ...result.told, id: checkpoint && merge.id, checkpoint }
  }

  // Every field has a default, so the body may be left out.
  app.addHook('preValidation', async (request) => {
    if (request.method === 'POST') request.body ??= {}
  })

  for (const direction of DIRECTIONS) {
    const [url, what] = [`/scenes/:scene/${direction}`, SUMMARIES[direction]]
    app.get(
      url,
      {
        config: { needs: 'editor' },
        schema: { summary: `What it would do to bring ${what}`, response: { 200: mergePlanBody } },
      },
      (_request, reply) => review(reply, direction),
    )

    app.post(
      `${url}/review`,
      {
        config: { needs: 'editor', room: 'disk' },
        schema: {
          summary: `The result of bringing ${what}, to be drawn. It changes no scene`,
          body: mergeRequest,
          response: { 200: mergeReviewBody },
        },
      },
      async ({ scene, body }, reply) => {
        const reviewed = await review(reply, direction, body.choices)
        await store.shareFiles(parentOf(scene), scene.id)
        return reviewed
      },
    )

    app.post(
      url,
      {
        config: { needs: 'editor', isParentsRoom: direction === 'merge' },
        schema: { summary: `Bring ${what}`, body: mergeRequest, response: { 200: mergedBody } },
      },
      ({ body }, reply) => carryOut(reply, direction, body.choices, body.by),
    )
  }
}
