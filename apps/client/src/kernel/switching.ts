// Going from one scene to another that shows the same place, such as its branch.
import { z } from 'zod'
import { sceneUrl } from './address.ts'
import type { Editor } from './editor.ts'

const KEY = 'manyhands/arrival'
const vec3 = z.tuple([z.number(), z.number(), z.number()])
const arrivalSchema = z.object({ scene: z.string(), position: vec3, target: vec3, isOrthographic: z.boolean() })

/** The camera stays where it is. */
export function switchTo({ viewport: { rig }, state }: Editor, scene: string) {
  const { isOrthographic } = state.getState()
  const [position, target] = [rig.position.toArray(), rig.target.toArray()]
  sessionStorage.setItem(KEY, JSON.stringify({ scene, position, target, isOrthographic }))
  location.assign(sceneUrl(scene))
}

/** The view that this tab had in the scene that it has just come from, once. */
export function takeCarriedView(scene: string) {
  try {
    const { data } = arrivalSchema.safeParse(JSON.parse(sessionStorage.getItem(KEY) ?? 'null'))
    sessionStorage.removeItem(KEY)
    return data?.scene === scene ? data : undefined
  } catch {
    // Storage is forbidden.
    return undefined
  }
}
