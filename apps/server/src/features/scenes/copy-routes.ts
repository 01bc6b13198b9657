import { borrowAssetsBody, createdBody, duplicateSceneBody, LIMITS, ManyhandsError, noBody } from '@manyhands/protocol'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { checkNeed } from '../../access/gate.ts'
import type { Turn } from '../../base/fair-queue.ts'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import { trimCopy, unlendable } from '../gltf/trimming.ts'
import type { ScenesJobs } from './jobs.ts'

/** What takes from one scene into another. It asks no more of the source than that the caller can view it. */
export const copyRoutes: Plugin<
  'space' | 'gate' | 'catalog' | 'history' | 'assets' | 'threads',
  { jobs: ScenesJobs }
> = async (app, { space, gate, catalog, history, assets, threads, jobs }) => {
  const parts = { assets, history, threads }

  async function checkIsShownWhole(turn: Turn, scene: string, hashes: string[]) {
    const drawn = new Set(await jobs.peek(turn, scene, (run, copy) => run('drawn', { copy })))
    if (!hashes.every((hash) => drawn.has(hash))) throw noSuchModel()
    if ((await unlendable(parts, turn, scene, hashes)).length === 0) return
    throw new ManyhandsError(
      'forbidden',
      'One of these models has deleted parts, so copying it takes a link with history. Export it, and import that.',
    )
  }

  /** By a second token, or else by the request's own. */
  async function viewSource({ bearer, ip }: FastifyRequest, scene: string, token: string | undefined) {
    return gate.enter(await gate.identifySecond(token, bearer, ip), scene, 'viewer')
  }

  app.post(
    '/scenes/:scene/duplicate',
    {
      config: { needs: 'member' },
      schema: {
        summary: 'Copy what is in a scene, without its trash, history or links',
        params: z.object({ scene: z.string() }),
        body: duplicateSceneBody,
        response: { 201: createdBody },
      },
      // Every field is optional, so the body may be left out.
      preValidation: async (request) => {
        request.body ??= {}
      },
    },
    async (request, reply) => {
      const { params, body, bearer } = request
      const source = await viewSource(request, params.scene, body.token)
      if (body.at !== undefined) checkNeed(source, 'history')
      const after = await history.editAt(source.id, body.at)
      const present = await jobs.read(turnOf(reply, source.id), after, (run, copy) => run('present', { copy }))
      const { snapshot, hashes, files } = source.history
        ? { ...present, files: [] }
        : await trimCopy(parts, turnOf(reply, source.id), present)
      await assets.write(files)
      space.claim(undefined, snapshot.length)
      const [listed] = await catalog.list({ id: source.id })
      const original = {
        id: source.id,
        hashes,
        thumbnail: body.at === undefined && listed?.isThumbnailCurrent,
      }
      const neighbours = await catalog.list(bearer.kind === 'admin' ? {} : { owner_id: bearer.id })
      const name = body.name ?? nameOfCopy(source.name, new Set(neighbours.map((each) => each.name)))
      const id = await catalog.create(name, snapshot, bearer.id, original, files)
      return reply.code(201).send({ id })
    },
  )

  app.post(
    '/scenes/:scene/borrowed-assets',
    {
      config: { needs: 'editor' },
      schema: { summary: 'Let a scene read models of another', body: borrowAssetsBody, response: { 204: noBody } },
    },
    async (request, reply) => {
      const { scene, body } = request
      const source = await viewSource(request, body.from, body.token)
      if (!source.history) await checkIsShownWhole(turnOf(reply), source.id, body.hashes)
      if (await catalog.lendAssets(source.id, scene.id, body.hashes)) return reply.code(204).send()
      throw noSuchModel()
    },
  )
}

const noSuchModel = () => new ManyhandsError('not-found', 'The other scene has no such model.')

/** Harbour (copy), Harbour (copy 2), and so on. A copy of a copy goes on with the series. */
function nameOfCopy(original: string, taken: ReadonlySet<string>) {
  const stem = original.replace(/ \(copy( \d+)?\)$/, '')
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? ' (copy)' : ` (copy ${count})`
    // The cut may fall inside a surrogate pair.
    const name = stem.slice(0, LIMITS.sceneNameLength - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix
    if (name !== original && !taken.has(name)) return name
  }
}
