import {
  type Choices,
  createdBody,
  type Direction,
  familyBody,
  type Holder,
  mergedBody,
  mergeReviewBody,
  peopleBody,
} from '@manyhands/protocol'
import { type HttpApi, path } from './http-api.ts'

/** One scene's branches or, for a branch, its dealings with its parent. */
export class BranchClient {
  readonly #api: HttpApi
  readonly #scene: string

  constructor(api: HttpApi, scene: string) {
    this.#api = api
    this.#scene = scene
  }

  family = () => this.#api.json(familyBody, 'GET', path('scenes', this.#scene, 'branches'))
  peopleIn = (scene: string) => this.#api.json(peopleBody, 'GET', path('scenes', scene, 'people'))
  /** `at` is a checkpoint's id or a time. */
  create = (name: string, { at, of = this.#scene }: { at?: string; of?: string } = {}) =>
    this.#api.json(createdBody, 'POST', path('scenes', of, 'branches'), { name, at })
  setArchived = async (branch: string, isArchived: boolean) =>
    void (await this.#api.send(isArchived ? 'PUT' : 'DELETE', path('scenes', branch, 'archived')))

  review = (direction: Direction, choices: Choices = {}) =>
    this.#api.json(mergeReviewBody, 'POST', path('scenes', this.#scene, direction, 'review'), { choices })
  /** Whoever merges is seldom in the parent's room, so `by` says what they are called. */
  bring = (direction: Direction, choices: Choices = {}, by?: Holder) =>
    this.#api.json(mergedBody, 'POST', path('scenes', this.#scene, direction), {
      choices,
      by: by && { name: by.name, color: by.color },
    })
}
