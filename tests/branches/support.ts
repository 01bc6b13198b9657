import { named, openPair } from '../support/pair.ts'
import { openStudio } from '../support/studio.ts'

/** A is in a scene, and Bea, with the same link, in a branch of it. */
export async function openBranch({ studio = undefined, before = async (_pair) => {} } = {}) {
  const pair = await openPair(studio ?? (await openStudio()))
  await pair.as(pair.a, [named('group', 'house'), named('box', 'chair', { parent: 'house' }), named('box', 'crate')])
  const given = await before(pair)
  const { token } = await pair.studio.link('editor')
  const at = (scene, path = '') => `/api/scenes/${scene}${path}`
  const made = await pair.studio.request('POST', at(pair.studio.scene, '/branches'), { token, body: { name: 'Try' } })
  const branch = made.body.id
  const bea = await pair.studio.join('Bea', { token, scene: branch })
  return {
    ...pair,
    branch,
    bea,
    token,
    given,
    /** Runs commands in the branch, which must succeed. */
    async inBranch(commands) {
      const result = bea.run(commands)
      if (!result.ok) throw new Error(result.message)
      await bea.saved()
      return result.ids
    },
    ask: (method, path, options = {}) => pair.studio.request(method, at(branch, path), { token, ...options }),
  }
}
