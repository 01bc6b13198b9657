import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  Scene,
  SphereGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import type { Editor } from '../../kernel/editor.ts'
import { renderOrigin } from '../../render/render-origin.ts'
import { EasedPoint } from '../people/eased-point.ts'
import { LIMBS } from './figure.ts'
import { EYE_LEVEL } from './walk.ts'

const UNIT_SHAPES = {
  box: new BoxGeometry(),
  sphere: new SphereGeometry(0.5, 16, 12),
  cylinder: new CylinderGeometry(0.5, 0.5, 1, 16),
}
const FIGURE = mergeGeometries(
  LIMBS.map(({ kind, size, position }) =>
    UNIT_SHAPES[kind]
      .clone()
      .scale(...size)
      .translate(...position),
  ),
)

/** In heights. From nearer than this, as when following them, a figure would be in my face. */
const NEAREST = 0.5

class Walker extends Mesh<BufferGeometry, MeshLambertMaterial> {
  readonly eye = new EasedPoint()
  readonly target = new EasedPoint()
}

/** Draws everyone else who is walking as a figure in their colour. */
export function showWalkers({ room, viewport, world }: Editor) {
  const sun = new DirectionalLight('#ffffff', 1.6)
  sun.position.set(2, 3, 1)
  const scene = new Scene().add(sun, new HemisphereLight('#ffffff', '#555555', 1.8))
  const walkers = new Map<number, Walker>()
  const isWalking = (person: number) => room.cameraPresences.of(person)?.eyeHeight !== undefined

  room.on(
    'camera',
    (people) => people.some((person) => walkers.has(person) || isWalking(person)) && viewport.invalidate(),
  )

  viewport.addLayer('tints', ({ renderInDepth }) => {
    for (const [person, walker] of walkers) {
      if (isWalking(person)) continue
      walker.removeFromParent().material.dispose()
      walkers.delete(person)
    }
    const nowMs = performance.now()
    for (const { id, color } of room.people.others) {
      const presence = room.cameraPresences.of(id)
      if (presence?.eyeHeight === undefined) continue
      const walker = walkers.get(id) ?? new Walker(FIGURE, new MeshLambertMaterial())
      if (!walkers.has(id)) scene.add(walker)
      walkers.set(id, walker)

      const eye = walker.eye.follow(presence.position, nowMs)
      const ahead = eye && walker.target.follow(presence.target, nowMs)?.sub(eye)
      if (!eye || !ahead) continue
      const height = presence.eyeHeight / EYE_LEVEL
      walker.visible = eye.distanceTo(viewport.rig.position) > NEAREST * height
      walker.position
        .copy(eye)
        .setY(eye.y - presence.eyeHeight)
        .sub(renderOrigin)
      walker.rotation.y = Math.atan2(-ahead.x, -ahead.z)
      walker.scale.setScalar(height)
      walker.material.color.set(color)
      if (walker.eye.isMoving(nowMs) || walker.target.isMoving(nowMs)) viewport.invalidate()
    }
    if (walkers.size > 0 && world.isLive) renderInDepth(scene)
  })
}
