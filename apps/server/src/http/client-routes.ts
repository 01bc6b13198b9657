import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import fastifyStatic from '@fastify/static'
import type { FastifyPluginAsync } from 'fastify'

const FROM_SOURCE = import.meta.url.endsWith('.ts')
const CLIENT = fileURLToPath(new URL(FROM_SOURCE ? '../../../../dist/client' : './client', import.meta.url))

/** The editor's page and files, which hold nothing of any scene. */
export const clientRoutes: FastifyPluginAsync = async (app) => {
  // Under `npm run dev`, Vite serves them.
  if (FROM_SOURCE && !existsSync(CLIENT)) return
  await app.register(fastifyStatic, { root: CLIENT, index: false })
  // Vite names each of these after its content.
  app.get<{ Params: { '*': string } }>('/assets/*', ({ params }, reply) =>
    reply.sendFile(`assets/${params['*']}`, { maxAge: '1y', immutable: true }),
  )
  for (const page of ['/', '/s/:scene']) app.get(page, (_request, reply) => reply.sendFile('index.html'))
}
