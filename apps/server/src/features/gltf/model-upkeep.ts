import { type EntityId, ManyhandsError, type Model, parseExact } from '@manyhands/protocol'
import { assetOf, withPartValues } from '@manyhands/scene'
import type { Core } from '../../http/plugin.ts'
import { SceneJobs } from '../../rooms/scene-jobs.ts'
import { converterOn } from './conversion/converter.ts'
import { describeStored } from './conversion/describe-stored.ts'
import { FOLLOWING } from './following-jobs.ts'
import { keepModelsCurrent } from './keep-models-current.ts'

/** The description of about a thousand nodes. A longer one is not even parsed on the rooms' thread. */
const LARGE_TEXT_LENGTH = 200_000

/** Has each room keep its placed models current, with the stored files and the job threads. */
export function startModelUpkeep(parts: Pick<Core, 'assets' | 'history' | 'rooms' | 'threads' | 'log'>) {
  const { assets, rooms, threads, log } = parts
  const converter = converterOn(threads)
  const jobs = new SceneJobs(FOLLOWING, 'features/gltf/following-worker.ts', parts)

  rooms.onOpen((room) => {
    const textOf = (hash: string) =>
      describeStored({ assets, converter }, { link: 'server', scene: room.id }, { hash, name: '' }).catch((error) =>
        error instanceof ManyhandsError && ['not-found', 'bad-model'].includes(error.code)
          ? undefined
          : Promise.reject(error),
      )

    async function describe(hash: string) {
      const text = await textOf(hash)
      if (text === undefined) return undefined
      return text.length > LARGE_TEXT_LENGTH ? 'large' : (parseExact(text) as Model)
    }

    async function followElsewhere(roots: EntityId[]) {
      const texts = new Map<string, string | undefined>()
      let unread = await room.withScene((scene) =>
        roots.flatMap((id) => assetOf(withPartValues(scene), id)?.hash ?? []),
      )
      for (;;) {
        for (const hash of new Set(unread)) texts.set(hash, await textOf(hash))
        const result = await jobs.upkeep(room.id, (run, order, ask) => run('follow', { order, roots, texts }, ask))
        if (result.unread.length === 0) return result
        unread = result.unread
      }
    }

    keepModelsCurrent(room, describe, log, followElsewhere)
  })
}
