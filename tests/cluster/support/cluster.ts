import { HttpClient, openRoom } from '@manyhands/sdk/internal'
import { openDocument } from '@manyhands/server/rooms/documents/epochs.ts'
import { connectPostgres } from '@manyhands/server/storage/postgres.ts'
import { sqlDocumentStore } from '@manyhands/server/storage/sql-document-store.ts'
import { transactOn } from '@manyhands/server/storage/tables.ts'
import { inject, onTestFinished } from 'vitest'
import { ServerProcess } from '../../support/server-process.ts'
import { ADMIN } from '../../support/studio.ts'
import { startBalancer } from './balancer.ts'
import { createDatabase } from './postgres.ts'
import { newPrefix, S3_KEYS } from './s3.ts'

/** An empty database, and an empty place for models. */
export async function newLocation() {
  const [database, assets] = [await createDatabase(inject('postgres')), newPrefix(inject('s3'))]
  return { database, assets, args: ['--database', database, '--assets', assets] }
}

/** A kept connection would not outlive its node, nor move on to the next. */
const fetchAfresh = (url, request) => fetch(url, { ...request, headers: { ...request.headers, connection: 'close' } })

export type Cluster = Awaited<ReturnType<typeof startCluster>>

/** Three built nodes that start at the same moment, behind a balancer. */
export async function startCluster({ location = undefined, adminToken = ADMIN, env = {} } = {}) {
  const { database, args } = location ?? (await newLocation())
  const nodes = await Promise.all(
    [0, 1, 2].map(() => ServerProcess.start({ args, env: { ...S3_KEYS, ...env }, adminToken })),
  )
  const balancer = await startBalancer(nodes.map(({ url }) => Number(new URL(url).port)))
  const db = connectPostgres(database)

  const cluster = {
    nodes,
    balancer,
    db,
    args,
    api: (at = balancer, token = ADMIN) => new HttpClient(at.url, token, fetchAfresh),
    createScene: async () => (await cluster.api().createScene('Test')).id,

    async join(scene, name, { at = balancer, token = ADMIN, ...rest } = {}) {
      const room = await openRoom({ server: at.url, scene, token, name, fetch: fetchAfresh, ...rest })
      onTestFinished(() => room.close())
      return room
    },

    async ownerOf(scene) {
      const row = await db
        .selectFrom('room_leases')
        .innerJoin('nodes', 'nodes.id', 'node_id')
        .select('url')
        .where('scene_id', '=', scene)
        .executeTakeFirst()
      return nodes.find(({ url }) => url === row?.url)
    },

    /** The names of a scene's entities, straight from the database. */
    async storedNames(scene) {
      const { snapshot, updates } = await sqlDocumentStore(transactOn(db)).load(scene)
      return [
        ...openDocument([snapshot, ...updates])
          .getMap('names')
          .values(),
      ]
    },

    async close() {
      balancer.close()
      await Promise.all([db.destroy(), ...nodes.map((node) => node.dispose())])
    },
  }
  return cluster
}
