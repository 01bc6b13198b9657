import { Color } from 'three'
import type { Editor } from '../editor/editor.ts'
import { Daylight } from '../viewport/daylight.ts'
import { Ground } from '../viewport/ground.ts'

const BACKDROP = '#242832'

/** Draws the entities, lit and on the ground. */
export function installWorldLayer({ viewport, world }: Editor) {
  const { rig } = viewport
  const { scene } = world.crowd
  const ground = new Ground()
  const daylight = new Daylight()
  scene.background = new Color(BACKDROP)
  scene.add(ground, daylight)

  world.onChange(() => viewport.invalidateShadows())
  viewport.addLayer(({ renderer, camera }) => {
    world.catchUp()
    ground.follow(rig.target, rig.distance)
    if (daylight.follow(rig.target, rig.distance)) renderer.shadowMap.needsUpdate = true
    renderer.render(scene, camera)
  })
}
