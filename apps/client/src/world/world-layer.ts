import { Color } from 'three'
import type { Editor } from '../editor/editor.ts'
import { preferences } from '../editor/preferences.ts'
import { SceneLights } from '../fixtures/scene-lights.ts'
import { Daylight } from '../viewport/daylight.ts'
import { Ground } from '../viewport/ground.ts'

const BACKDROP = '#242832'

/** Draws the entities, lit and on the ground. */
export function installWorldLayer({ viewport, world, fixtures, state }: Editor) {
  const { rig } = viewport
  const { scene } = world.crowd
  const ground = new Ground()
  const daylight = new Daylight()
  const lights = new SceneLights()
  scene.background = new Color(BACKDROP)
  scene.add(ground, daylight, lights)

  world.onChange(() => viewport.invalidateShadows())
  viewport.addLayer(({ renderer, camera }) => {
    world.advance(performance.now())
    lights.show(fixtures.current())
    daylight.setDimmed(!preferences.getState().hasDaylight)
    ground.follow(rig.target, rig.distance, state.getState().isOrthographic ? camera : undefined)
    if (daylight.follow(rig.target, rig.distance)) renderer.shadowMap.needsUpdate = true
    renderer.render(scene, camera)
  })
}
