import {
  type Asset,
  accessBody,
  type borrowAssetsBody,
  createdBody,
  deletedSceneListBody,
  type duplicateSceneBody,
  type ExportRequest,
  exportReportBody,
  importedBody,
  importedSceneBody,
  invitationListBody,
  issuedBody,
  libraryBody,
  libraryListBody,
  type linkLibraryBody,
  linkListBody,
  modelBody,
  type newInvitationBody,
  type newLinkBody,
  sceneListBody,
  signedInBody,
  type signInFinishBody,
  signInOptionsBody,
  signInStartBody,
  TRIMMED_HEADER,
  type Unit,
} from '@manyhands/protocol'
import type { z } from 'zod'
import { BranchClient } from './branch-client.ts'
import { HistoryClient } from './history-client.ts'
import { HttpApi, type PersonSecret, path, query } from './http-api.ts'
import { MemberClient } from './member-client.ts'
import { counted, formOf, type OnProgress, type Transfer, type UploadFile } from './transfer.ts'

export type { OnProgress }

/** The HTTP API, as one token. Every failure is a `ManyhandsError`, but for a cancel: that is its signal's reason. */
export class HttpClient {
  readonly members: MemberClient
  readonly #api: HttpApi

  constructor(server: string, token: string, send?: typeof fetch) {
    this.#api = new HttpApi(server, token, send)
    this.members = new MemberClient(this.#api)
  }

  /** With a person's secret, what is done through it is attributed to them. */
  history = (scene: string, person: PersonSecret) => new HistoryClient(this.#api.as(person), scene)
  branches = (scene: string, person: PersonSecret = () => undefined) => new BranchClient(this.#api.as(person), scene)

  access = () => this.#api.json(accessBody, 'GET', path('access'))

  // For these four, this client's own token is not looked at.
  signInOptions = () => this.#api.json(signInOptionsBody, 'GET', path('sign-in'))
  startSignIn = (afresh?: boolean) =>
    this.#api.json(signInStartBody, 'POST', path('sign-in', 'start') + query({ afresh }))
  finishSignIn = (answer: z.input<typeof signInFinishBody>) =>
    this.#api.json(signedInBody, 'POST', path('sign-in', 'finish'), answer)
  /** Exchanges the code that `serve` printed for the admin token. */
  signIn = (code: string) => this.#api.json(signedInBody, 'POST', path('sign-in'), { code })

  /** All that the token opens, or one of them. */
  listScenes = async (id?: string) => ({
    scenes: (await this.#pages(sceneListBody, path('scenes'), { id })).flatMap(({ scenes }) => scenes),
  })
  createScene = (name: string) => this.#api.json(createdBody, 'POST', path('scenes'), { name })
  renameScene = async (scene: string, name: string) =>
    void (await this.#api.send('PATCH', path('scenes', scene), { name }))
  /** Takes the admin's token or a member's. A member copies someone else's scene by giving a `token` to it. */
  duplicateScene = (scene: string, copy: z.input<typeof duplicateSceneBody> = {}) =>
    this.#api.json(createdBody, 'POST', path('scenes', scene, 'duplicate'), copy)
  deleteScene = async (scene: string, options: { forGood?: boolean } = {}) =>
    void (await this.#api.send('DELETE', path('scenes', scene) + query(options)))
  undeleteScene = async (scene: string) => void (await this.#api.send('POST', path('scenes', scene, 'undelete')))
  listDeletedScenes = async () => ({
    scenes: (await this.#pages(deletedSceneListBody, path('deleted-scenes'))).flatMap(({ scenes }) => scenes),
  })

  /** A PNG, JPEG or WebP. */
  uploadThumbnail = async (scene: string, image: Blob) =>
    void (await this.#api.send('PUT', path('scenes', scene, 'thumbnail'), image))
  downloadThumbnail = async (scene: string): Promise<Blob> =>
    (await this.#api.send('GET', path('scenes', scene, 'thumbnail'))).blob().catch(this.#api.unreachable)

  /** Lets a scene read some models of the scene `from`, as it must before they are pasted into it. */
  borrowAssets = async (scene: string, source: z.input<typeof borrowAssetsBody>) =>
    void (await this.#api.send('POST', path('scenes', scene, 'borrowed-assets'), source))

  /** Asking lets the scene read the files that its libraries have now. */
  listLibraries = (scene: string) => this.#api.json(libraryListBody, 'GET', path('scenes', scene, 'libraries'))
  linkLibrary = (scene: string, library: z.input<typeof linkLibraryBody>) =>
    this.#api.json(libraryBody, 'POST', path('scenes', scene, 'libraries'), library)
  unlinkLibrary = async (scene: string, library: string) =>
    void (await this.#api.send('DELETE', path('scenes', scene, 'libraries', library)))

  listLinks = async (scene: string) => ({
    links: (await this.#pages(linkListBody, path('scenes', scene, 'links'))).flatMap(({ links }) => links),
  })
  createLink = (scene: string, link: z.input<typeof newLinkBody> = {}) =>
    this.#api.json(issuedBody, 'POST', path('scenes', scene, 'links'), link)
  revokeLink = async (scene: string, link: string) =>
    void (await this.#api.send('DELETE', path('scenes', scene, 'links', link)))

  listInvitations = async () => ({
    invitations: (await this.#pages(invitationListBody, path('invitations'))).flatMap(({ invitations }) => invitations),
  })
  createInvitation = (invitation: z.input<typeof newInvitationBody> = {}) =>
    this.#api.json(issuedBody, 'POST', path('invitations'), invitation)
  revokeInvitation = async (id: string) => void (await this.#api.send('DELETE', path('invitations', id)))

  /** Stores the one model in a file, be it a zip, for this scene. `placeModel` then puts it in. */
  uploadModel = (scene: string, fileName: string, file: Blob, transfer?: Transfer) =>
    this.uploadModelFiles(scene, [{ path: fileName, file }], transfer)
  /** The same, for one model and its side files. */
  uploadModelFiles = (scene: string, files: readonly UploadFile[], transfer?: Transfer) =>
    this.#upload(modelBody, path('scenes', scene, 'assets'), files, {}, transfer)
  /** Stores whatever some files hold, models or a scene, for this scene. `placeImport` then puts it in. */
  importFiles = (scene: string, files: readonly UploadFile[], transfer?: Transfer) =>
    this.#upload(importedBody, path('scenes', scene, 'imports'), files, {}, transfer)
  /** Makes a scene of them, or nothing at all. */
  importAsScene = (files: readonly UploadFile[], unit: Unit = 'm', transfer?: Transfer, place = true) =>
    this.#upload(importedSceneBody, path('imports'), files, { unit, place }, transfer)
  /** A model that the scene has, as `placeModel` and `replaceModel` need it. */
  describeAsset = (scene: string, { hash, name }: Asset) =>
    this.#api.json(
      modelBody,
      'GET',
      `${path('scenes', scene, 'assets', hash, 'model')}?${new URLSearchParams({ name })}`,
    )

  /** The file, with a report of whatever it could not carry. `onProgress` follows the download. */
  exportScene = async (scene: string, request: ExportRequest, { onProgress, signal }: Transfer = {}) => {
    const response = await this.#api.send('POST', path('scenes', scene, 'exports'), request, { signal })
    const form = await counted(response, onProgress).formData().catch(this.#api.interrupted(signal))
    return { ...exportReportBody.parse(JSON.parse(String(form.get('report')))), file: form.get('file') as Blob }
  }

  downloadAsset = (scene: string, hash: string) => this.#api.bytes(path('scenes', scene, 'assets', hash))
  /** The same, and whether it lacks deleted parts, so that it does not have that hash. */
  downloadShownAsset = async (scene: string, hash: string) => {
    const response = await this.#api.send('GET', path('scenes', scene, 'assets', hash))
    const bytes = new Uint8Array(await response.arrayBuffer().catch(this.#api.unreachable))
    return { bytes, isTrimmed: response.headers.has(TRIMMED_HEADER) }
  }
  downloadSnapshot = (scene: string, onProgress?: OnProgress) =>
    this.#api.bytes(path('scenes', scene, 'snapshot'), onProgress)

  /** Every page of a list. */
  async #pages<Page extends { next: string | null }>(
    schema: z.ZodType<Page>,
    route: string,
    only: { id?: string } = {},
  ) {
    const pages: Page[] = []
    for (let cursor: string | null | undefined; cursor !== null; cursor = pages.at(-1)?.next) {
      pages.push(await this.#api.json(schema, 'GET', route + query({ ...only, cursor })))
    }
    return pages
  }

  async #upload<T>(
    schema: z.ZodType<T>,
    route: string,
    files: readonly UploadFile[],
    fields: object,
    transfer?: Transfer,
  ) {
    const { body, name } = formOf(files)
    return this.#api.json(schema, 'POST', `${route}?${new URLSearchParams({ ...fields, name })}`, body, transfer)
  }
}
