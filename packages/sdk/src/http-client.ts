import {
  accessBody,
  createdBody,
  errorBody,
  invitationListBody,
  issuedBody,
  linkListBody,
  ManyhandsError,
  modelBody,
  type newInvitationBody,
  type newLinkBody,
  sceneListBody,
} from '@manyhands/protocol'
import type { z } from 'zod'

export type OnProgress = (loadedBytes: number, totalBytes: number) => void

/** The HTTP API, as one token. Every failure is a `ManyhandsError`. */
export class HttpClient {
  readonly #base: string
  readonly #token: string
  readonly #fetch: typeof fetch

  constructor(server: string, token: string, send: typeof fetch = (...request) => fetch(...request)) {
    this.#base = `${server.replace(/\/+$/, '')}/api`
    this.#token = token
    this.#fetch = send
  }

  access = () => this.#json(accessBody, 'GET', path('access'))

  listScenes = () => this.#json(sceneListBody, 'GET', path('scenes'))
  createScene = (name: string) => this.#json(createdBody, 'POST', path('scenes'), { name })

  listLinks = (scene: string) => this.#json(linkListBody, 'GET', path('scenes', scene, 'links'))
  createLink = (scene: string, link: z.input<typeof newLinkBody> = {}) =>
    this.#json(issuedBody, 'POST', path('scenes', scene, 'links'), link)
  revokeLink = async (scene: string, link: string) =>
    void (await this.#send('DELETE', path('scenes', scene, 'links', link)))

  listInvitations = () => this.#json(invitationListBody, 'GET', path('invitations'))
  createInvitation = (invitation: z.input<typeof newInvitationBody> = {}) =>
    this.#json(issuedBody, 'POST', path('invitations'), invitation)
  revokeInvitation = async (id: string) => void (await this.#send('DELETE', path('invitations', id)))

  /** Stores a .glb for this scene. `placeModel` then puts it in. */
  uploadModel = (scene: string, fileName: string, file: Blob) =>
    this.#json(modelBody, 'POST', `${path('scenes', scene, 'assets')}?${new URLSearchParams({ name: fileName })}`, file)
  downloadAsset = (scene: string, hash: string) => this.#bytes(path('scenes', scene, 'assets', hash))
  downloadSnapshot = (scene: string, onProgress?: OnProgress) =>
    this.#bytes(path('scenes', scene, 'snapshot'), onProgress)

  async #json<T>(schema: z.ZodType<T>, method: string, route: string, body?: object): Promise<T> {
    const response = await this.#send(method, route, body)
    const { data, error } = schema.safeParse(await response.json().catch(() => undefined))
    if (error)
      throw new ManyhandsError('unreachable', 'The answer did not come from a Manyhands server.', { cause: error })
    return data
  }

  async #bytes(route: string, onProgress?: OnProgress): Promise<ArrayBuffer> {
    const response = await this.#send('GET', route)
    const total = Number(response.headers.get('content-length'))
    let loaded = 0
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        loaded += chunk.length
        onProgress?.(loaded, total)
        next.enqueue(chunk)
      },
    })
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(this.#unreachable)
  }

  async #send(method: string, route: string, body?: object): Promise<Response> {
    // `fetch` would throw, and quote the token in its error.
    if (!/^[ -~]+$/.test(this.#token)) throw new ManyhandsError('unauthorized', 'The token is missing or garbled.')
    const headers: Record<string, string> = { authorization: `Bearer ${this.#token}` }
    if (body) headers['content-type'] = body instanceof Blob ? 'application/octet-stream' : 'application/json'

    const request = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) }
    const response = await this.#fetch(this.#base + route, request).catch(this.#unreachable)
    if (response.ok) return response
    const { data } = errorBody.safeParse(await response.json().catch(() => undefined))
    throw new ManyhandsError(data?.code ?? 'unreachable', data?.message ?? `The server answered ${response.status}.`)
  }

  readonly #unreachable = (cause: unknown): never => {
    throw new ManyhandsError('unreachable', `Cannot reach the server at ${new URL(this.#base).origin}.`, { cause })
  }
}

const path = (...segments: string[]) => segments.map((segment) => `/${encodeURIComponent(segment)}`).join('')
