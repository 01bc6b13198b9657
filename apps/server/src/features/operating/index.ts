import { ManyhandsError } from '@manyhands/protocol'
import type { Plugin } from '../../http/plugin.ts'
import { type Watched, watchReadiness } from './readiness.ts'
import { watchSpace } from './watch-space.ts'

/** For balancers and monitors, which carry no token. */
const operatingRoutes: Plugin<keyof Watched | 'metrics'> = async (app, watched) => {
  const { rooms, metrics, cluster, space } = watched
  const stopWatching = await watchSpace({ space, log: app.log })
  app.addHook('onClose', async () => stopWatching())
  const readiness = watchReadiness(watched)
  metrics.gauge('manyhands_rooms', 'Scenes in the memory of this node.', () => rooms.size)
  metrics.gauge('manyhands_people', 'Connections in the rooms of this node.', () => rooms.people)
  if (cluster) metrics.gauge('manyhands_forwarded', 'Sockets and requests on to other nodes.', () => cluster.forwarding)

  app.get('/healthz', { schema: { summary: 'Whether the process is alive' } }, () => ({ ok: true }))

  app.get('/readyz', { schema: { summary: 'Whether this node should be sent requests' } }, async () => {
    const { problem, warnings } = await readiness()
    if (problem) throw new ManyhandsError('unavailable', problem)
    return warnings.length > 0 ? { ok: true, warnings } : { ok: true }
  })

  app.get('/metrics', { schema: { summary: 'For Prometheus', produces: ['text/plain'] } }, async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.text()),
  )
}

export default operatingRoutes
