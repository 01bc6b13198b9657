import type { FastifyInstance } from 'fastify'
import type { Space } from '../storage/space.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What the route needs room in. A POST or a PUT needs it in the `quota`, a PATCH on the `disk`, and others `nowhere`. */
    room?: 'quota' | 'disk' | 'nowhere'
  }
}

const ROOM_BY_METHOD: Record<string, 'quota' | 'disk'> = { POST: 'quota', PUT: 'quota', PATCH: 'disk' }

/** Refuses what there is no room for before its body is read, and lets whatever deletes use the disk's reserve. */
export function guardSpace(app: FastifyInstance, space: Space) {
  app.addHook('onRequest', async ({ method, scene, routeOptions }) => {
    const { room = ROOM_BY_METHOD[method] } = routeOptions.config
    if (room === 'disk') space.checkDisk()
    if (room === 'quota') space.claim(scene?.id, 0)
  })
  app.addHook('onRoute', (route) => {
    if (route.method !== 'DELETE') return
    const { handler } = route
    route.handler = (request, reply) => space.evenIfFull(async () => handler.call(app, request, reply))
  })
}
