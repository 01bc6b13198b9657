import type { EntityId } from '@manyhands/protocol'
import { lineage } from '@manyhands/scene'
import type { Sight } from '../render/world/sight.ts'
import type { Editor } from './editor.ts'

/** Changes what this tab shows of the scene. */
export const see = ({ state }: Editor, change: Partial<Sight>) =>
  state.setState(({ sight }) => ({ sight: { ...sight, ...change } }))

/** For everyone or for me alone, by itself or with an ancestor. */
export function isHidden({ room: { scene }, state }: Editor, id: EntityId) {
  const { hidden, hiddenParents } = state.getState().sight
  return hiddenParents.has(id) || lineage(scene, id).some((each) => scene.value('hidden', each) || hidden.has(each))
}
