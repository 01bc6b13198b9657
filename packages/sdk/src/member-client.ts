import {
  issuedBody,
  linkRecordsBody,
  memberListBody,
  memberRecordsBody,
  memberSchema,
  type Profile,
  type Role,
  type renewalBody,
  type SearchQuery,
  sceneRecordsBody,
  sessionListBody,
  shareListBody,
} from '@manyhands/protocol'
import type { z } from 'zod'
import { type HttpApi, path, query } from './http-api.ts'

type Page = Partial<SearchQuery>

/** Members, their sessions and their shares, and the admin's lists of them. */
export class MemberClient {
  readonly #api: HttpApi

  constructor(api: HttpApi) {
    this.#api = api
  }

  list = (page: Page = {}) => this.#api.json(memberListBody, 'GET', path('members') + query(page))
  setProfile = (profile: Profile) => this.#api.json(memberSchema, 'PATCH', path('me'), profile)
  sessions = (page: Page = {}) => this.#api.json(sessionListBody, 'GET', path('me', 'sessions') + query(page))
  endSession = (session: string) => this.#do('DELETE', path('me', 'sessions', session))

  shares = (scene: string, page: Page = {}) =>
    this.#api.json(shareListBody, 'GET', path('scenes', scene, 'shares') + query(page))
  /** `member` may be `ALL_MEMBERS`. */
  share = (scene: string, member: string, role: Role) =>
    this.#do('PUT', path('scenes', scene, 'shares', member), { role })
  unshare = (scene: string, member: string) => this.#do('DELETE', path('scenes', scene, 'shares', member))
  changeOwner = (scene: string, member: string) => this.#do('PUT', path('scenes', scene, 'owner'), { member })

  // The rest are the admin's.
  renewInvitation = (member: string, terms: z.input<typeof renewalBody> = {}) =>
    this.#api.json(issuedBody, 'POST', path('invitations', member, 'renew'), terms)
  endSessionsOf = (member: string) => this.#do('DELETE', path('members', member, 'sessions'))
  remove = (member: string) => this.#do('DELETE', path('members', member))
  reinstate = (member: string) => this.#do('POST', path('members', member, 'reinstate'))
  handOnScenes = (from: string, member: string) => this.#do('POST', path('members', from, 'hand-on'), { member })
  memberRecords = (page: Page = {}) => this.#api.json(memberRecordsBody, 'GET', path('admin', 'members') + query(page))
  sceneRecords = (page: Page = {}) => this.#api.json(sceneRecordsBody, 'GET', path('admin', 'scenes') + query(page))
  linkRecords = (page: Page = {}) => this.#api.json(linkRecordsBody, 'GET', path('admin', 'links') + query(page))

  async #do(method: string, route: string, body?: object) {
    await this.#api.send(method, route, body)
  }
}
