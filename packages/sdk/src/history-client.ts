import {
  activityBody,
  authorsBody,
  changesBody,
  checkpointListBody,
  commentsBody,
  createdBody,
  type newThreadBody,
  type PageQuery,
  type RevertRequest,
  repliesBody,
  revertPreviewBody,
  rewoundBody,
  trashBody,
} from '@manyhands/protocol'
import { Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import type { z } from 'zod'
import { type HttpApi, path, query } from './http-api.ts'
import { openSnapshot } from './snapshot.ts'
import type { OnProgress } from './transfer.ts'

type Page = Partial<PageQuery>

/** One scene's activity, checkpoints, trash and comments. A moment is a checkpoint's id, or a time in ISO form. */
export class HistoryClient {
  readonly #api: HttpApi
  readonly #scene: string

  constructor(api: HttpApi, scene: string) {
    this.#api = api
    this.#scene = scene
  }

  activity = (filter: Page & { person?: string; entity?: string } = {}) =>
    this.#api.json(activityBody, 'GET', this.#at('activity') + query(filter))
  changesOf = (edit: number, page: Page = {}) =>
    this.#api.json(changesBody, 'GET', this.#at('activity', `${edit}`) + query(page))
  authors = () => this.#api.json(authorsBody, 'GET', this.#at('authors'))
  trash = (page: Page = {}) => this.#api.json(trashBody, 'GET', this.#at('trash') + query(page))
  emptyTrash = async () => void (await this.#api.send('DELETE', this.#at('trash')))

  checkpoints = (page: Page = {}) => this.#api.json(checkpointListBody, 'GET', this.#at('checkpoints') + query(page))
  createCheckpoint = (name: string, kind?: 'safety') =>
    this.#api.json(createdBody, 'POST', this.#at('checkpoints'), { name, kind })
  deleteCheckpoint = async (id: string) => void (await this.#api.send('DELETE', this.#at('checkpoints', id)))
  restore = (checkpoint: string) => this.#api.json(rewoundBody, 'POST', this.#at('checkpoints', checkpoint, 'restore'))

  previewRevert = (revert: RevertRequest) =>
    this.#api.json(revertPreviewBody, 'GET', this.#at('revert') + query(revert))
  revert = (revert: RevertRequest) => this.#api.json(rewoundBody, 'POST', this.#at('revert'), revert)

  /** A copy that nothing else sees or changes. */
  async sceneAt(moment: string, onProgress?: OnProgress): Promise<Scene> {
    const bytes = await this.#api.bytes(this.#at('snapshot') + query({ at: moment }), onProgress)
    const [scene, doc] = [new Scene(new Y.Doc()), await openSnapshot([new Uint8Array(bytes)])]
    scene.trusting(() => scene.load(doc))
    return scene
  }

  comments = (filter: Page & { resolved?: boolean; entity?: string } = {}) =>
    this.#api.json(commentsBody, 'GET', this.#at('comments') + query(filter))
  replies = (thread: string, page: Page = {}) =>
    this.#api.json(repliesBody, 'GET', this.#at('comments', thread, 'replies') + query(page))
  comment = (thread: z.input<typeof newThreadBody>) => this.#api.json(createdBody, 'POST', this.#at('comments'), thread)
  reply = (thread: string, text: string, id?: string) =>
    this.#api.json(createdBody, 'POST', this.#at('comments', thread, 'replies'), { id, text })
  resolve = async (thread: string, resolved = true) =>
    void (await this.#api.send('PATCH', this.#at('comments', thread), { resolved }))
  deleteComment = async (id: string) => void (await this.#api.send('DELETE', this.#at('comments', id)))

  #at(...segments: string[]) {
    return path('scenes', this.#scene, ...segments)
  }
}
