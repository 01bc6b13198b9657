import fastifyStatic from '@fastify/static'
import type { FastifyPluginAsync } from 'fastify'
import type { Services } from '../../http/services.ts'
import { CLIENT_FOLDER } from './editor-page.ts'

/** The editor's page and files, which hold nothing of any scene. */
export const editorRoutes: FastifyPluginAsync<Services> = async (app, { page }) => {
  // Under `npm run dev`, Vite serves them.
  if (!page) return
  await app.register(fastifyStatic, { root: CLIENT_FOLDER, index: false })
  // Vite names each of these after its content.
  app.get<{ Params: { '*': string } }>('/assets/*', ({ params }, reply) =>
    reply.sendFile(`assets/${params['*']}`, { maxAge: '1y', immutable: true }),
  )
  for (const path of ['/', '/index.html', '/s/:scene']) {
    app.get(path, (_request, reply) =>
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page.html),
    )
  }
}
