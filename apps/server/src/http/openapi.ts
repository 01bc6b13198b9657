import swagger from '@fastify/swagger'
import { errorBody } from '@manyhands/protocol'
import type { FastifyContextConfig, FastifyInstance, FastifySchema } from 'fastify'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import { z } from 'zod'
import manifest from '../../../../package.json' with { type: 'json' }

const ADDRESS = '/api/openapi.json'
const BYTES = z.string().meta({ format: 'binary' })

const WHO: Record<NonNullable<FastifyContextConfig['needs']>, string> = {
  admin: 'the admin token',
  member: 'the admin token or a member’s',
  self: 'a member’s token',
  token: 'any valid token',
  nothing: 'no token',
  viewer: 'any role in the scene',
  comments: 'a commenter’s role or better, a member’s share, or a link with history',
  history: 'an editor’s role or better, a member’s share, or a link with history',
  commenter: 'a commenter’s role, or better',
  editor: 'an editor’s or an owner’s role',
  owner: 'an owner’s role',
}

/** Describes every route that is added after this, from its schemas and its `config.needs`. */
export async function describeRoutes(app: FastifyInstance) {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Manyhands', version: manifest.version, description: manifest.description },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform({ schema, url, route, ...document }) {
      // The rest are the editor's pages and files.
      if (!/^\/(api\/|sync\/|\w+z$|metrics$)/.test(url)) return { schema: { hide: true }, url }
      const isGuarded = url.startsWith('/api/') && url !== ADDRESS
      const access = isGuarded && guarded(route.config?.needs ?? 'admin', schema?.description)
      const whole = { ...completed(schema, url, String(route.method)), ...access, hide: false }
      return jsonSchemaTransform({ ...document, schema: whole, url, route })
    },
  })
  app.get(ADDRESS, { schema: { summary: 'This description' } }, () => app.swagger())
}

const guarded = (needs: keyof typeof WHO, description = '') => ({
  description: `${description} Needs ${WHO[needs] ?? needs}.`.trim(),
  security: needs === 'nothing' ? [] : [{ token: [] }],
})

/** Adds what routes leave unsaid: the parameters that the guard reads, bodies that are files, and errors. */
function completed(schema: FastifySchema = {}, url: string, method: string): FastifySchema {
  const named = Object.fromEntries(url.match(/(?<=:)\w+/g)?.map((name) => [name, z.string()]) ?? [])
  const params = z.object({ ...named, ...(schema.params instanceof z.ZodObject && schema.params.shape) })
  const { produces: [type] = [], consumes, response = implied(url, method, type), ...rest } = schema
  const upload = consumes && !schema.body && { body: BYTES.describe('One file, or a form whose file names are paths') }
  return { ...rest, params, consumes, ...upload, response: { ...(response as object), default: errorBody } }
}

function implied(url: string, method: string, type: string | undefined) {
  if (url.startsWith('/sync/')) return { 101: z.undefined().describe('A WebSocket, for y-websocket or the SDK') }
  if (method === 'DELETE') return { 204: z.undefined().describe('Done') }
  return { 200: type ? { description: 'The file', content: { [type]: { schema: BYTES } } } : z.unknown() }
}
