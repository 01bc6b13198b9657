import type { EntityId } from '@manyhands/protocol'
import { Color, DoubleSide, LinearSRGBColorSpace, MeshBasicMaterial, NoBlending } from 'three'
import { shallow } from 'zustand/shallow'
import type { Editor } from '../../kernel/editor.ts'
import { OverridePass } from '../../render/batching/override-pass.ts'
import { ignoreInstanceColors } from '../../render/three-internals/shader-patches.ts'
import type { World } from '../../render/world/world.ts'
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
  const masks = new Map<string, OverridePass>()
  /** What the masks were made up from. Making them up again takes as long as the selections are large. */
  let groupedFor: unknown[] = []
  let mayBeStale = true

  editor.changes.subscribe(['state', 'scene', 'people', 'drags'], () => {
    mayBeStale = true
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
    for (const color of groups.keys()) if (!masks.has(color)) masks.set(color, createMask(color))
    for (const [color, mask] of masks) {
      const ids = groups.get(color) ?? []
      mask.show(ids.map((id) => world.renderableOf(id)))
      // Mine is kept, and with it the shader, which would be compiled again for each new selection.
      if (ids.length > 0 || color === OWN_COLOR) continue
      mask.dispose()
      masks.delete(color)
    }
  }

  viewport.addLayer('outlines', (frame) => {
    if (mayBeStale) regroup()
    mayBeStale = false
    const scenes = [...masks.values()].filter(({ isEmpty }) => !isEmpty).map(({ scene }) => scene)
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

function createMask(color: string): OverridePass {
  // The mask holds sRGB as it is, to be copied to the screen.
  const { r, g, b } = new Color().setStyle(color, LinearSRGBColorSpace)
  const material = new MeshBasicMaterial({
    color: new Color(r, g, b),
    side: DoubleSide,
    blending: NoBlending,
    toneMapped: false,
  })
  material.onBeforeCompile = ignoreInstanceColors
  return new OverridePass(material)
}
