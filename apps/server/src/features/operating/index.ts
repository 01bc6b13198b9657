import { setTimeout as pause } from 'node:timers/promises'
import { ManyhandsError } from '@manyhands/protocol'
import type { Core, Plugin } from '../../http/plugin.ts'

const DATABASE_ANSWER_MS = 2_000

/** For balancers and monitors, which carry no token. */
const operatingRoutes: Plugin<'db' | 'rooms' | 'metrics' | 'cluster'> = async (app, watched) => {
  const { rooms, metrics, cluster } = watched
  metrics.gauge('manyhands_rooms', 'Scenes in the memory of this node.', () => rooms.size)
  metrics.gauge('manyhands_people', 'Connections in the rooms of this node.', () => rooms.people)
  if (cluster) metrics.gauge('manyhands_forwarded', 'Sockets and requests on to other nodes.', () => cluster.forwarding)

  app.get('/healthz', { schema: { summary: 'Whether the process is alive' } }, () => ({ ok: true }))

  app.get('/readyz', { schema: { summary: 'Whether this node should be sent requests' } }, async () => {
    const problem = await whyNotReady(watched)
    if (problem) throw new ManyhandsError('unavailable', problem)
    return { ok: true }
  })

  app.get('/metrics', { schema: { summary: 'For Prometheus', produces: ['text/plain'] } }, async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.text()),
  )
}

async function whyNotReady({ db, rooms, cluster }: Pick<Core, 'db' | 'rooms' | 'cluster'>) {
  if (rooms.isStopping) return 'The server is stopping.'
  if (cluster?.isMember === false) return 'This node has no lease from the database.'
  const asked = db.selectFrom('settings').select('name').limit(1).execute()
  const answer = await Promise.race([asked.catch(() => {}), pause(DATABASE_ANSWER_MS, undefined, { ref: false })])
  return answer ? undefined : 'The database does not answer.'
}

export default operatingRoutes
