import { type Asset, ManyhandsError } from '@manyhands/protocol'
import type { HttpClient, LiveRoom } from '@manyhands/sdk/internal'
import type { WebGLRenderer } from 'three'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { type Lease, Pool } from '../batching/pool.ts'
// Not on demand: a browser never tries a failed `import()` again, so one lost download would stop every model.
import { loadTemplate } from './load-template.ts'
import type { Template } from './template.ts'

type Loading = { phase: 'loading' } | { phase: 'loaded'; template: Template } | { phase: 'failed'; reason: string }
export type Outcome = Exclude<Loading, { phase: 'loading' }>

/** One model's bytes, on their way to being a template. */
export class ModelFile {
  state: Loading = { phase: 'loading' }
  /** Called when it has loaded, or has failed to. */
  readonly listeners = new Set<() => void>()
  #isDisposed = false

  get isWanted() {
    return !this.#isDisposed
  }

  async outcome(): Promise<Outcome> {
    while (this.state.phase === 'loading') await new Promise<void>((resolve) => this.listeners.add(resolve))
    return this.state
  }

  settle(outcome: Outcome) {
    this.state = outcome
    if (this.#isDisposed) return this.dispose()
    for (const listener of this.listeners) listener()
  }

  dispose() {
    this.#isDisposed = true
    if (this.state.phase === 'loaded') this.state.template.dispose()
  }
}

/** Where a scene's model files come from. */
interface ModelSource {
  readonly sceneId: string
  readonly room: LiveRoom
  readonly http: HttpClient
}

const RETRY_MS = 3_000

/** Loads each model once, however often it is placed, and frees it when its last copy goes. */
export class ModelLibrary {
  /** Called with each model that has loaded. */
  readonly onLoaded = new Set<(asset: Asset) => void>()
  readonly #source: ModelSource
  readonly #renderer: WebGLRenderer
  readonly #files = new Pool<ModelFile>()
  readonly #loads = new Set<Promise<void>>()

  constructor(source: ModelSource, renderer: WebGLRenderer) {
    this.#source = source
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
    const { http, sceneId, room } = this.#source
    if (!file.isWanted || room.status === 'closed') return
    try {
      const glb = await http.downloadAsset(sceneId, asset.hash)
      const template = await loadTemplate(glb, this.#renderer)
      file.settle({ phase: 'loaded', template })
      for (const listener of this.onLoaded) listener(asset)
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
