import { z } from 'zod'
import { useStore } from 'zustand'
import type { Editor } from '../../kernel/editor.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { storedState } from '../../ui/stored-state.ts'

const MOST_SHOWN = 6
const MOST_SCENES = 20

const sceneSchema = z.object({ scene: z.string(), keys: z.array(z.string()) })
const recent = storedState('recent-models', z.object({ scenes: z.array(sceneSchema).catch([]) }))

/** One that is among them already keeps its place, so that it does not move from under the pointer. */
export function remember({ sceneId: scene }: Editor, items: readonly Placeable[]) {
  const { scenes } = recent.getState()
  const known = scenes.find((each) => each.scene === scene)?.keys ?? []
  const added = items.map(({ key }) => key).filter((key) => !known.includes(key))
  if (added.length === 0) return
  const others = scenes.filter((each) => each.scene !== scene)
  const keys = [...added, ...known].slice(0, MOST_SHOWN)
  recent.setState({ scenes: [{ scene, keys }, ...others].slice(0, MOST_SCENES) })
}

export const rememberChosen = (editor: Editor) => editor.placeables.chosen.subscribe((items) => remember(editor, items))

/** The latest first. */
export function useRecent({ sceneId }: Editor, items: readonly Placeable[]): Placeable[] {
  const keys = useStore(recent, ({ scenes }) => scenes.find(({ scene }) => scene === sceneId)?.keys)
  return keys?.flatMap((key) => items.find((item) => item.key === key) ?? []) ?? []
}
