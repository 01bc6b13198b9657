// Plays a scene's game export. Open it as the scene's own link, with this page's host in place of the server's.
import { init } from '@dimforge/rapier3d-compat'
import { Color, HemisphereLight, MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js'
import { Game } from './game.ts'
import { dispose, followLevel } from './level.ts'
import { buildPhysics } from './physics.ts'
import { stanceAt } from './player.ts'

const RADIANS_PER_PIXEL = 0.0025
const EYES = 0.93
/** After a longer frame, the game slows down instead of catching up. */
const LONGEST_FRAME_SECONDS = 0.25

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const status = document.querySelector('[role=status]') as HTMLElement
const place = document.querySelector('#place') as HTMLElement
const renderer = new WebGLRenderer({ canvas, antialias: true })
const camera = new PerspectiveCamera(70, 1, 0.05, 1_000)
const stage = new Scene().add(new HemisphereLight('#ffffff', '#50555f', 2))
stage.background = new Color('#20242c')

const keys = new Set<string>()
let game: Game | undefined
let stance = stanceAt(undefined)
let news = 'Loading…'
let problem: string | undefined

/** The player stays where they are, unless the spawn point has moved. */
async function play(level: GLTF) {
  const [last, next] = [game, new Game(level, await buildPhysics(level))]
  game = next
  stage.add(level.scene)
  if (!last || !stanceAt(last.spawn).feet.equals(stanceAt(next.spawn).feet)) stance = stanceAt(next.spawn)
  news = !next.spawn ? 'Nothing has the component “spawn”.' : last ? 'The level has changed.' : 'The level is loaded.'
  last?.physics.world.free()
  if (last) dispose(last.level)
}

let [lastMs, owedSeconds] = [0, 0]
function frame(nowMs: number) {
  owedSeconds = Math.min(owedSeconds + (nowMs - lastMs) / 1000, LONGEST_FRAME_SECONDS)
  lastMs = nowMs
  if (game) {
    const { timestep } = game.physics.world
    for (; owedSeconds >= timestep; owedSeconds -= timestep) {
      for (const door of game.step(stance, keys)) news = `“${door.userData.name}” is open.`
    }
    if (keys.has('KeyR') || stance.feet.y < game.lowestY) stance = stanceAt(game.spawn)
    camera.position.copy(stance.feet).y += game.player.body.height * EYES
    camera.rotation.copy(stance.look)
    place.textContent = `You are at ${stance.feet
      .toArray()
      .map((metres) => metres.toFixed(1))
      .join(', ')}.`
  }
  if (status.textContent !== (problem ?? news)) status.textContent = problem ?? news
  renderer.render(stage, camera)
}

function resize() {
  renderer.setSize(innerWidth, innerHeight)
  camera.aspect = innerWidth / innerHeight
  camera.updateProjectionMatrix()
}

addEventListener('resize', resize)
addEventListener('keydown', ({ code }) => keys.add(code))
addEventListener('keyup', ({ code }) => keys.delete(code))
addEventListener('blur', () => keys.clear())
canvas.addEventListener('click', () => canvas.requestPointerLock())
canvas.addEventListener('mousemove', ({ movementX, movementY }) => {
  if (document.pointerLockElement !== canvas) return
  stance.look.y -= movementX * RADIANS_PER_PIXEL
  stance.look.x = MathUtils.clamp(stance.look.x - movementY * RADIANS_PER_PIXEL, -1.5, 1.5)
})

const [, scene] = /^\/s\/([\w-]+)/.exec(location.pathname) ?? []
const token = new URLSearchParams(location.hash.slice(1)).get('token')
resize()
renderer.setAnimationLoop(frame)
if (scene && token) {
  await init()
  await followLevel(`/api/scenes/${scene}/export.glb?preset=game`, token, play, (message) => {
    problem = message
  })
} else problem = `Open ${location.origin}/s/SCENE#token=TOKEN, with the scene and the token of a link.`
