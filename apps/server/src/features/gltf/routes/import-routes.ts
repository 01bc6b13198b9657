import { importedBody, importedSceneBody, modelBody, unitSchema } from '@manyhands/protocol'
import type { Plugin } from '../../../http/plugin.ts'
import type { Converter } from '../conversion/converter.ts'
import { sendJsonText } from './json-text.ts'
import { acceptUploads, UPLOAD_TYPES, uploadQuery, whenCancelled, withUpload } from './uploads.ts'

const upload = { consumes: UPLOAD_TYPES, querystring: uploadQuery }

const INTO_A_SCENE = [
  { path: 'assets', job: 'importModel', answer: modelBody, summary: 'Store one model, ready to be placed' },
  { path: 'imports', job: 'import', answer: importedBody, summary: 'Store the models or the scene in an upload' },
] as const

/** Nothing is stored until all of an upload has passed its checks. */
export const importRoutes: Plugin<'assets' | 'catalog', { converter: Converter }> = async (
  app,
  { assets, catalog, converter },
) => {
  acceptUploads(app)

  // These leave the document alone. Placing is an edit like any other: its author makes it, and can undo it.
  for (const { path, job, answer, summary } of INTO_A_SCENE) {
    app.post(
      `/scenes/:scene/${path}`,
      { config: { needs: 'editor' }, schema: { summary, ...upload, response: { 201: answer } } },
      async (request, reply) => {
        const { json, files } = await withUpload(request, (body) =>
          converter.run(job, () => body, whenCancelled(reply)),
        )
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
        querystring: uploadQuery.extend({ unit: unitSchema.default('m').describe('What the models were made in') }),
        response: { 201: importedSceneBody },
      },
    },
    async (request, reply) => {
      const { name, snapshot, files, ...report } = await withUpload(request, (body) =>
        converter.run('importAsScene', () => ({ body, unit: request.query.unit }), whenCancelled(reply)),
      )
      // The files go first, so that a full disk leaves no scene without its models.
      await assets.write(files)
      const id = await catalog.create(name, snapshot, request.bearer.id, undefined, files)
      return reply.code(201).send({ id, ...report })
    },
  )
}
