import { linkRecordsBody, memberRecordsBody, sceneRecordsBody, searchQuery } from '@manyhands/protocol'
import type { Plugin } from '../../http/plugin.ts'
import { linkRecords, memberRecords, sceneRecords } from './records.ts'

/** The lists of the admin page. What is on them is ended by the routes that anyone with the right would use. */
const adminRoutes: Plugin<'db' | 'members' | 'space'> = async (app, parts) => {
  const config = { needs: 'admin', isList: true } as const
  const lists = [
    ['members', 'Every member by name, and when they were last seen', memberRecordsBody, memberRecords],
    ['scenes', 'Every scene, newest first, with its owner and its storage', sceneRecordsBody, sceneRecords],
    ['links', 'Every live link, newest first, with its scene and its issuer', linkRecordsBody, linkRecords],
  ] as const
  for (const [name, summary, body, read] of lists) {
    app.get(
      `/admin/${name}`,
      { config, schema: { summary, querystring: searchQuery, response: { 200: body } } },
      ({ query }) => read(parts, query),
    )
  }
}

export default adminRoutes
