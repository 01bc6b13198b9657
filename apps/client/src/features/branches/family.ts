import type { Family } from '@manyhands/protocol'
import { createStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import { knownParentOf, rememberBranches } from '../../kernel/saved-tokens.ts'

/** It is undefined until the server has answered. */
export const familyState = createStore<{ family?: Family }>(() => ({}))

export async function loadFamily({ room }: Editor) {
  const family = await room.branches.family()
  rememberBranches(family.branches.map(({ id }) => ({ id, parent: family.parent?.id })))
  familyState.setState({ family })
}

/** Offline, this goes by what the browser remembers. */
export function isBranch({ sceneId }: Editor) {
  const { family } = familyState.getState()
  return family ? family.branches.some(({ id }) => id === sceneId) : knownParentOf(sceneId) !== undefined
}

/** Only a link that opens the parent too can merge or update. */
export const openParentOf = (editor: Editor) => (isBranch(editor) && familyState.getState().family?.parent) || undefined
