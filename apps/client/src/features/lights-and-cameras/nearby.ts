import { Vector3 } from 'three'
import { createStore } from 'zustand'
import { shallow } from 'zustand/shallow'
import type { CameraRig } from '../../render/viewport/camera-rig.ts'
import { type LightOrCamera, originOf } from '../../render/world/lights-and-cameras.ts'
import type { World } from '../../render/world/world.ts'

const MOST_NEARBY = 100
/** They are ranked again once the camera's target has moved by this share of the camera's distance. */
const RANKING_STEP = 0.2

/**
 * The lights and cameras nearest to the camera's target, nearest first. Only these shine, have icons and can be
 * clicked.
 */
export class NearbyLightsAndCameras {
  readonly store = createStore<readonly LightOrCamera[]>(() => [])
  readonly #world: World
  readonly #rig: CameraRig
  #ranked = { version: -1, around: new Vector3() }

  constructor(world: World, rig: CameraRig) {
    this.#world = world
    this.#rig = rig
  }

  /** Call this when one has been moved. Ranking them on each frame of its drag would cost too much. */
  invalidate() {
    this.#ranked.version = -1
  }

  current(): readonly LightOrCamera[] {
    this.#world.catchUp()
    const { all, version } = this.#world.lightsAndCameras
    const { target, distance } = this.#rig
    if (version !== this.#ranked.version || target.distanceTo(this.#ranked.around) > distance * RANKING_STEP) {
      this.#ranked = { version, around: target }
      const nearest = Array.from(all.values(), (lightOrCamera) => ({
        lightOrCamera,
        away: awayFrom(target, lightOrCamera),
      }))
        .sort((a, b) => a.away - b.away)
        .slice(0, MOST_NEARBY)
        .map(({ lightOrCamera }) => lightOrCamera)
      if (!shallow(nearest, this.store.getState())) this.store.setState(nearest, true)
    }
    return this.store.getState()
  }
}

/** A directional light shines everywhere, so it always counts as nearest. */
function awayFrom(point: Vector3, lightOrCamera: LightOrCamera): number {
  const { content } = lightOrCamera
  return content.kind === 'light' && content.type === 'directional' ? 0 : originOf(lightOrCamera).distanceTo(point)
}
