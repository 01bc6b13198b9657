import {
  idSchema,
  LIMITS,
  type Library,
  libraryBody,
  libraryListBody,
  linkLibraryBody,
  ManyhandsError,
  noBody,
  type Resource,
} from '@manyhands/protocol'
import { filesIn, LibraryIndex } from '@manyhands/scene'
import { z } from 'zod'
import type { Turn } from '../../base/fair-queue.ts'
import type { Plugin } from '../../http/plugin.ts'
import { turnOf } from '../../http/turns.ts'
import { unlendable } from '../gltf/trimming.ts'
import { type LibraryLink, LibraryLinks } from './library-links.ts'
import { Offers } from './offers.ts'

const ENDED = 'The link or the membership that it was linked with has been revoked, or has expired.'
const UNSHARED = 'It is no longer shared with the member who linked it.'
const DELETED = 'Its scene has been deleted.'

/** A scene's editors read its libraries' resources through these routes, and nothing else of those scenes. */
const libraries: Plugin<'db' | 'gate' | 'catalog' | 'rooms' | 'history' | 'assets' | 'threads'> = async (
  app,
  { db, gate, catalog, rooms, history, assets, threads },
) => {
  const links = new LibraryLinks(db)
  const offers = new Offers({ catalog, rooms, history, threads })
  const config = { needs: 'editor' } as const
  const announce = async (scene: string) => (await rooms.inMemory(scene))?.announce('libraries')

  /** Reads a library with the access of whoever linked it, and lets the scene read the files that it names. */
  async function refresh(link: LibraryLink, turn: Turn): Promise<Library> {
    const { scene_id: borrower, library_id: scene } = link
    const unread = (problem: string) => ({ scene, name: link.name, problem, resources: [] })
    if (!(await catalog.isLive(scene))) return unread(DELETED)
    const bearer = await gate.recall(link.bearer_id)
    if (!bearer) return unread(ENDED)
    try {
      const { name, history: seesHistory } = await gate.enter(bearer, scene, 'viewer')
      const [offered, unlent] = [await offers.of(scene, turn), await links.filesToLend(link)]
      const wanted = offered.flatMap(filesOf).filter((hash) => unlent.has(hash))
      const withheld = new Set(seesHistory ? [] : await unlendable({ assets, history, threads }, turn, scene, wanted))
      const resources = withheld.size > 0 ? withoutFiles(offered, withheld) : offered
      const hashes = wanted.filter((hash) => !withheld.has(hash))
      if (hashes.length > 0) await catalog.lendAssets(scene, borrower, hashes)
      if (name !== link.name) await links.rename(link, name)
      return { scene, name, resources }
    } catch (error) {
      if (error instanceof ManyhandsError && error.code === 'forbidden') return unread(UNSHARED)
      // A busy queue says nothing of the library.
      if (error instanceof ManyhandsError && error.code !== 'too-fast') return unread(error.message)
      throw error
    }
  }

  app.get(
    '/scenes/:scene/libraries',
    { config, schema: { summary: 'A scene’s libraries, with what each has now', response: { 200: libraryListBody } } },
    async ({ scene }, reply) => {
      const all = []
      for (const link of await links.of(scene.id)) all.push(await refresh(link, turnOf(reply)))
      return { libraries: all }
    },
  )

  app.post(
    '/scenes/:scene/libraries',
    {
      config,
      schema: { summary: 'Link another scene as a library', body: linkLibraryBody, response: { 201: libraryBody } },
    },
    async ({ scene, body, bearer, ip }, reply) => {
      if (body.scene === scene.id) throw new ManyhandsError('bad-request', 'A scene cannot be its own library.')
      const linker = await gate.identifySecond(body.token, bearer, ip)
      const { id, name } = await gate.enter(linker, body.scene, 'viewer')
      const others = (await links.of(scene.id)).filter(({ library_id }) => library_id !== id)
      if (others.length >= LIMITS.libraries) {
        throw new ManyhandsError('too-large', `A scene may have ${LIMITS.libraries} libraries. Unlink one first.`)
      }
      const link = { scene_id: scene.id, library_id: id, name, bearer_id: linker.id }
      await links.put(link)
      await announce(scene.id)
      return reply.code(201).send(await refresh(link, turnOf(reply)))
    },
  )

  app.delete(
    '/scenes/:scene/libraries/:library',
    {
      config,
      schema: {
        summary: 'Unlink a library. What was copied from it stays',
        params: z.object({ library: idSchema }),
        response: { 204: noBody },
      },
    },
    async ({ scene, params }, reply) => {
      if (!(await links.delete(scene.id, params.library))) {
        throw new ManyhandsError('not-found', 'The scene has no such library.')
      }
      await announce(scene.id)
      return reply.code(204).send()
    },
  )
}

const filesOf = ({ map, value }: Resource) => filesIn(map, [value])

/** What needs one of the files goes whole, as a prefab does that has such a model in it. */
function withoutFiles(resources: Resource[], hashes: ReadonlySet<string>): Resource[] {
  const index = new LibraryIndex({ scene: '', resources })
  const bundles = index.items.map((item) => index.borrowed(item).resources)
  return [...new Set(bundles.filter((bundle) => !bundle.flatMap(filesOf).some((hash) => hashes.has(hash))).flat())]
}

export default libraries
