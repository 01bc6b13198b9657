import { importedBody, importedSceneBody, LIMITS, ManyhandsError, modelBody, unitSchema } from '@manyhands/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Plugin } from '../../../http/plugin.ts'
import { turnOf } from '../../../http/turns.ts'
import type { Converter, JobInput, JobOutput } from '../conversion/jobs.ts'
import type { HeldModels } from '../import/import-scene.ts'
import { sendJsonText } from './json-text.ts'
import { acceptUploads, UPLOAD_TYPES, uploadQuery, withUpload } from './uploads.ts'

const upload = { consumes: UPLOAD_TYPES, querystring: uploadQuery }

const INTO_A_SCENE = [
  { path: 'assets', job: 'importModel', answer: modelBody, summary: 'Store one model, ready to be placed' },
  { path: 'imports', job: 'import', answer: importedBody, summary: 'Store the models or the scene in an upload' },
] as const

type ImportJob = 'importModel' | 'import' | 'importAsScene'

/** Nothing is stored until all of an upload has been checked. */
export const importRoutes: Plugin<'space' | 'assets' | 'catalog' | 'gate', { converter: Converter }> = async (
  app,
  { space, assets, catalog, gate, converter },
) => {
  acceptUploads(app)

  /** The stored models among these that some scene of the caller's has. Knowing a hash gives no right to it. */
  async function readHeld({ bearer }: FastifyRequest, hashes: string[]) {
    const held = new Map<string, Uint8Array>()
    let total = 0
    for (const hash of new Set(hashes)) {
      for (const scene of await assets.scenesWith(hash)) {
        const bytes = await gate.enter(bearer, scene, 'editor').then(() => assets.readWhole(scene, hash), unlessRefused)
        if (!bytes) continue
        held.set(hash, bytes)
        total += bytes.length
        break
      }
      if (total > LIMITS.unpackedBytes)
        throw new ManyhandsError('too-large', 'The scene’s models are too large for one import.')
    }
    return held
  }

  function convert<Job extends ImportJob>(
    job: Job,
    request: FastifyRequest<{ Querystring: z.infer<typeof uploadQuery> }>,
    reply: FastifyReply,
    options: Omit<JobInput<Job>, 'body'>,
  ) {
    const turn = turnOf(reply)
    return withUpload(request, (body) =>
      converter(turn, async (run) => {
        const attempt = (held?: HeldModels) => run(job, { ...options, body, held } as JobInput<Job>)
        const first: JobOutput<ImportJob> = await attempt()
        const last = 'wanted' in first ? await attempt(await readHeld(request, first.wanted ?? [])) : first
        return last as Exclude<JobOutput<Job>, { wanted: string[] }>
      }),
    )
  }

  // These leave the document alone. Placing is an edit like any other: its author makes it, and can undo it.
  for (const { path, job, answer, summary } of INTO_A_SCENE) {
    app.post(
      `/scenes/:scene/${path}`,
      { config: { needs: 'editor' }, schema: { summary, ...upload, response: { 201: answer } } },
      async (request, reply) => {
        const { json, files } = await convert(job, request, reply, {})
        space.claim(request.scene.id, await assets.bytesNewTo(request.scene.id, files))
        await assets.write(files)
        await assets.give(request.scene.id, files)
        return sendJsonText(reply, 201, json)
      },
    )
  }

  app.post(
    '/imports',
    {
      config: { needs: 'member' },
      schema: {
        summary: 'Make a new scene from an upload',
        ...upload,
        querystring: uploadQuery.extend({
          unit: unitSchema.default('m').describe('What the models were made in'),
          place: z.stringbool().default(true).describe('False to put them in the scene’s models alone'),
        }),
        response: { 201: importedSceneBody },
      },
    },
    async (request, reply) => {
      const { name, snapshot, files, ...report } = await convert('importAsScene', request, reply, {
        unit: request.query.unit,
        place: request.query.place,
      })
      space.claim(undefined, snapshot.length + (await assets.bytesNewTo('', files)))
      // The files go first, so that a full disk leaves no scene without its models.
      await assets.write(files)
      const id = await catalog.create(name, snapshot, request.bearer.id, undefined, files)
      return reply.code(201).send({ id, ...report })
    },
  )
}

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ManyhandsError)) throw error
}
