import type { EntityId } from '@manyhands/protocol'

/** Something that would go wrong in the game. */
export interface Problem {
  /** The same for the same fault in another version of the scene, whatever has been renamed. */
  key: string
  code:
    | 'broken-reference'
    | 'wrong-reference'
    | 'empty-field'
    | 'invalid-value'
    | 'short-path'
    | 'missing-model'
    | 'doubled'
    | 'too-few'
    | 'too-many'
  /** The entities to look at. There are none for a fault of the scene itself. */
  ids: EntityId[]
  message: string
}

export const problem = (code: Problem['code'], about: string[], ids: EntityId[], message: string): Problem => ({
  key: [code, ...about].join(' '),
  code,
  ids,
  message,
})
