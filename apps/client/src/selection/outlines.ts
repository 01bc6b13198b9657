import type { EntityId } from '@manyhands/protocol'
import { Color, DoubleSide, LinearSRGBColorSpace, MeshBasicMaterial, NoBlending } from 'three'
import { shallow } from 'zustand/shallow'
import { Silhouettes } from '../crowd/silhouettes.ts'
import type { Editor } from '../editor/editor.ts'
import type { World } from '../world/world.ts'
import { OutlinePass } from './outline-pass.ts'

interface Claim {
  ids: Iterable<EntityId>
  color: string
}

const OWN_COLOR = '#ffffff'

/** Outlines what I have selected, and what others have selected or hold, each in its person's colour. */
export function installOutlines(editor: Editor) {
  const { viewport, world } = editor
  const pass = new OutlinePass()
  const crowds = new Map<string, Silhouettes>()
  /** What the crowds were made up from. Making them up again takes as long as the selections are large. */
  let groupedFor: unknown[] = []
  let mayBeStale = true

  editor.subscribe(() => {
    mayBeStale = true
    viewport.invalidate()
  })
  world.onChange((dragged) => {
    mayBeStale ||= !dragged
  })

  function regroup() {
    const claims = claimsIn(editor)
    const sources = [world.version, ...claims.flatMap(({ ids, color }) => [ids, color])]
    if (shallow(sources, groupedFor)) return
    groupedFor = sources
    const groups = byColor(world, claims)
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
    if (mayBeStale) regroup()
    mayBeStale = false
    const scenes = [...crowds.values()].filter(({ isEmpty }) => !isEmpty).map(({ scene }) => scene)
    if (scenes.length > 0) pass.draw(frame, scenes)
  })
}

function claimsIn({ room, state }: Editor): Claim[] {
  return [
    ...room.drags.map(({ ids, holder }) => ({ ids, color: holder.color })),
    { ids: state.getState().selection, color: OWN_COLOR },
    ...room.people.others.map(({ selection, color }) => ({ ids: selection, color })),
  ]
}

/** An entity gets the colour of the first claim: its holder's, or else mine, or else another's who has it selected. */
function byColor(world: World, claims: readonly Claim[]): Map<string, EntityId[]> {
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
