// What the editor is compared with, in a page of its own.
import type { Vec3 } from '@manyhands/gizmo-core'
import type { Content, Placement } from '@manyhands/protocol'
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import * as Y from 'yjs'

export type Peers = typeof peers

const doc = new Y.Doc()
const scene = new Scene()
const objects = new Map<string, Object3D>()
const camera = new PerspectiveCamera(50, innerWidth / innerHeight, 0.1, 10_000)
let picked: Object3D | undefined

function createSun(target: Vector3, reachM: number) {
  const sun = new DirectionalLight()
  sun.castShadow = true
  sun.target.position.copy(target)
  sun.position.copy(target).addScalar(reachM)
  Object.assign(sun.shadow.camera, { left: -reachM, right: reachM, top: reachM, bottom: -reachM, far: 4 * reachM })
  return sun
}

const peers = {
  /** Gives the seconds that it took. */
  applyUpdate(update: Uint8Array) {
    const startMs = performance.now()
    Y.applyUpdate(doc, update)
    return (performance.now() - startMs) / 1000
  },

  /** A Mesh or a Group for each entity, sharing geometries and materials. None works out its matrix on each frame. */
  async buildMeshes(glb: Uint8Array) {
    const { scene: file } = await new GLTFLoader().parseAsync(glb.slice().buffer, '')
    const meshes = new Map(file.children.map((mesh) => [mesh.userData.name, mesh]))
    for (const [id, content] of doc.getMap<Content>('contents')) {
      const mesh = content.kind === 'part' ? meshes.get(content.path[0]?.[0]) : undefined
      const object = mesh instanceof Mesh ? new Mesh(mesh.geometry, mesh.material) : new Group()
      objects.set(id, Object.assign(object, { castShadow: true, receiveShadow: true, matrixAutoUpdate: false }))
    }
    for (const [id, { parent, position }] of doc.getMap<Placement>('placements')) {
      const object = objects.get(id)
      if (!object) continue
      const holder = objects.get(parent ?? '') ?? scene
      holder.add(object)
      object.position.fromArray(position)
      object.updateMatrix()
    }
    scene.matrixAutoUpdate = false
    scene.updateMatrixWorld(true)
  },

  /** Loads the files `/0`, `/1` and so on, and puts clones of them in turn at the positions. */
  async placeKit(files: number, positions: Vec3[]) {
    const loader = new GLTFLoader()
    const models = await Promise.all(Array.from({ length: files }, (_, file) => loader.loadAsync(`/${file}`)))
    for (const [index, position] of positions.entries()) {
      const clone = models[index % files]?.scene.clone() ?? new Group()
      clone.position.fromArray(position)
      clone.traverse((object) => {
        Object.assign(object, { castShadow: true, receiveShadow: true, matrixAutoUpdate: false }).updateMatrix()
      })
      objects.set(String(index), clone)
      scene.add(clone)
    }
    scene.matrixAutoUpdate = false
  },

  setCamera({ position, target }: { position: Vec3; target: Vec3 }) {
    camera.position.fromArray(position)
    camera.lookAt(...target)
    camera.updateMatrixWorld()
  },

  /** From now on the pointer moves one entity, and each move draws a frame. Gives the function that draws one. */
  dragAndDraw(id: string, target: Vec3, hasShadows: boolean) {
    const renderer = new WebGLRenderer({ antialias: true })
    const sun = createSun(new Vector3(...target), camera.position.distanceTo(new Vector3(...target)))
    renderer.shadowMap.enabled = hasShadows
    renderer.setSize(innerWidth, innerHeight)
    document.body.append(renderer.domElement)
    scene.add(new HemisphereLight(), sun, sun.target)
    const draw = () => renderer.render(scene, camera)
    addEventListener('pointermove', ({ movementX }) => {
      objects
        .get(id)
        ?.translateX(movementX / 10)
        .updateMatrix()
      requestAnimationFrame(draw)
    })
    return draw
  },

  /** From now on a click picks. */
  pickOnClick() {
    const raycaster = new Raycaster()
    addEventListener('pointerup', ({ clientX, clientY }) => {
      raycaster.setFromCamera(new Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera)
      picked = raycaster.intersectObject(scene)[0]?.object
    })
  },

  hasPicked: () => picked !== undefined,
}

Object.assign(window, { peers })
