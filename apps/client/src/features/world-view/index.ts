import { Color } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { preferences } from '../../kernel/preferences.ts'
import { DefaultLighting } from '../../render/viewport/default-lighting.ts'
import { Ground } from '../../render/viewport/ground.ts'
import { drawCutAway } from './cut-away.ts'

const BACKDROP = '#242832'

/** Draws the entities, lit and on the ground. */
export function activate({ viewport, world, state }: Editor) {
  const { rig } = viewport
  const { scene } = world.batches
  const ground = new Ground()
  const lighting = new DefaultLighting()

  scene.background = new Color(BACKDROP)
  scene.add(ground, lighting)

  world.onChange(() => viewport.invalidateShadows())
  viewport.beforeFrame(() => {
    world.advance(performance.now())
    rig.fitDepth((eye, nearLimit) => world.batches.distancesFrom(eye, nearLimit))
  })
  viewport.addLayer('world', (frame) => {
    const { renderer, camera } = frame
    const { cutHeight } = world.sight
    lighting.setDimmed(!preferences.getState().hasDaylight)
    ground.follow(rig.target, rig.distance, state.getState().isOrthographic ? camera : undefined)
    if (lighting.follow(rig.target, rig.distance, cutHeight)) renderer.shadowMap.needsUpdate = true
    if (cutHeight === undefined) frame.renderInDepth(scene)
    else drawCutAway(frame, scene, ground, cutHeight)
  })
}
