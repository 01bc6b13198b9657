import fastifyStatic from '@fastify/static'
import { SIGNED_IN_PATH } from '@manyhands/protocol'
import type { Plugin } from '../../http/plugin.ts'
import { CLIENT_FOLDER, readEditorPage } from './editor-page.ts'

/** The editor's page and files, which hold nothing of any scene. */
const editorRoutes: Plugin<'publicUrl'> = async (app, { publicUrl }) => {
  const page = readEditorPage(publicUrl)
  // Under `npm run dev`, Vite serves them.
  if (!page) return
  await app.register(fastifyStatic, { root: CLIENT_FOLDER, index: false })
  // Vite names each of these after its content.
  app.get<{ Params: { '*': string } }>('/assets/*', ({ params }, reply) =>
    reply.sendFile(`assets/${params['*']}`, { maxAge: '1y', immutable: true }),
  )
  app.get('/clear-cache', (_request, reply) =>
    reply.headers({ 'clear-site-data': '"cache"', 'cache-control': 'no-store' }).code(204).send(),
  )
  for (const path of ['/', '/index.html', '/s/:scene', '/admin', `/${SIGNED_IN_PATH}`]) {
    app.get(path, (_request, reply) =>
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page.html),
    )
  }
}

export default editorRoutes
