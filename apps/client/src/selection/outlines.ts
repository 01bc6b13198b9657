import type { EntityId } from '@manyhands/protocol'
import { Color, DoubleSide, LinearSRGBColorSpace, MeshBasicMaterial, NoBlending } from 'three'
import { Silhouettes } from '../crowd/silhouettes.ts'
import type { Editor } from '../editor/editor.ts'
import { OutlinePass } from './outline-pass.ts'

const OWN_COLOR = '#ffffff'

/** Outlines what I have selected, and what others have selected or hold, each in its person's colour. */
export function installOutlines(editor: Editor) {
  const { viewport, world } = editor
  const pass = new OutlinePass()
  const crowds = new Map<string, Silhouettes>()
  /** The world's version when the crowds were made up, unless something else has changed since. */
  let groupedAt: number | undefined

  editor.subscribe(() => {
    groupedAt = undefined
    viewport.invalidate()
  })

  function regroup() {
    const groups = outlinedByColor(editor)
    for (const color of groups.keys()) if (!crowds.has(color)) crowds.set(color, silhouettes(color))
    for (const [color, crowd] of crowds) {
      const ids = groups.get(color) ?? []
      crowd.show(ids.map((id) => world.lookOf(id)))
      // Mine is kept, and with it the shader, which would be compiled again for each new selection.
      if (ids.length > 0 || color === OWN_COLOR) continue
      crowd.dispose()
      crowds.delete(color)
    }
  }

  viewport.addLayer((frame) => {
    if (groupedAt !== world.version) regroup()
    groupedAt = world.version
    const scenes = [...crowds.values()].filter(({ isEmpty }) => !isEmpty).map(({ scene }) => scene)
    if (scenes.length > 0) pass.draw(frame, scenes)
  })
}

/** An entity gets one colour: its holder's, or else mine, or else that of someone who has it selected. */
function outlinedByColor({ room, state, world }: Editor): Map<string, EntityId[]> {
  const claims = [
    ...room.drags.map(({ ids, holder }) => ({ ids, color: holder.color })),
    { ids: state.getState().selection, color: OWN_COLOR },
    ...room.people.others.map(({ selection, color }) => ({ ids: selection, color })),
  ]
  const claimed = new Set<EntityId>()
  const groups = new Map<string, EntityId[]>()
  for (const { ids, color } of claims) {
    const free = [...world.subtrees(ids)].filter((id) => !claimed.has(id))
    for (const id of free) claimed.add(id)
    if (free.length > 0) groups.set(color, free.concat(groups.get(color) ?? []))
  }
  return groups
}

function silhouettes(color: string): Silhouettes {
  // The mask holds sRGB as it is, to be copied to the screen.
  const { r, g, b } = new Color().setStyle(color, LinearSRGBColorSpace)
  const material = new MeshBasicMaterial({
    color: new Color(r, g, b),
    side: DoubleSide,
    blending: NoBlending,
    toneMapped: false,
  })
  // A model may give its own instances colours, which must not tint it.
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <color_fragment>', '')
  }
  return new Silhouettes(material)
}
