import { type Asset, ManyhandsError } from '@manyhands/protocol'
import type { WebGLRenderer } from 'three'
import { messageOf, toast } from '../ui/toasts.ts'
import type { Visit } from '../visit/visit.ts'
import { type Lease, Pool } from '../world/pool.ts'
import { ModelFile } from './model-file.ts'

const RETRY_MS = 3_000

/** Loads each model once, however often it is placed, and frees it when its last copy goes. */
export class ModelLibrary {
  readonly #visit: Visit
  readonly #renderer: WebGLRenderer
  readonly #files = new Pool<ModelFile>()
  readonly #loads = new Set<Promise<void>>()

  constructor(visit: Visit, renderer: WebGLRenderer) {
    this.#visit = visit
    this.#renderer = renderer
  }

  get isLoading() {
    return this.#loads.size > 0
  }

  /** When each model that has been asked for has loaded, or has failed to. */
  async settled() {
    await Promise.all(this.#loads)
  }

  lease(asset: Asset): Lease<ModelFile> {
    return this.#files.lease(asset.hash, () => {
      const file = new ModelFile()
      this.#start(asset, file)
      return file
    })
  }

  #start(asset: Asset, file: ModelFile) {
    const load = this.#load(asset, file).finally(() => this.#loads.delete(load))
    this.#loads.add(load)
  }

  async #load(asset: Asset, file: ModelFile) {
    const { http, sceneId, room } = this.#visit
    if (!file.isWanted || room.status === 'closed') return
    try {
      const glb = await http.downloadAsset(sceneId, asset.hash)
      const { loadTemplate } = await import('./load-template.ts')
      const template = await loadTemplate(glb, this.#renderer)
      file.settle({ phase: 'loaded', template })
      if (template.unreadTextures === 0) return
      const details = [`This browser cannot decode the images of ${template.unreadTextures} of them.`]
      toast({ tone: 'problem', text: `“${asset.name}” is drawn without some textures.`, details })
    } catch (error) {
      const isPassing = error instanceof ManyhandsError && ['unreachable', 'unavailable'].includes(error.code)
      if (isPassing) return void setTimeout(() => this.#start(asset, file), RETRY_MS)
      const reason = messageOf(error)
      file.settle({ phase: 'failed', reason })
      toast({ tone: 'problem', text: `“${asset.name}” cannot be drawn, and shows as a red box.`, details: [reason] })
    }
  }
}
