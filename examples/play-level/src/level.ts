// Fetches a game export, and reads what Manyhands says in it.
import { Mesh, type Object3D, Texture } from 'three'
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

const POLL_MS = 1_000

/** The types in types.json, and a built-in one. */
interface Components {
  spawn?: object
  opener?: { door: string | null }
  playerBody?: PlayerBody
}

export type PlayerBody = Record<'height' | 'radius' | 'step' | 'slope' | 'speed' | 'jump', number>

/** three.js puts a node's `extras` in its `userData`. */
export const componentsOf = (object: Object3D): Components => object.userData.manyhands?.components ?? {}

export function entitiesOf({ scene }: GLTF) {
  const byId = new Map<string | null, Object3D>()
  scene.traverse((object) => object.userData.manyhands && byId.set(object.userData.manyhands.id, object))
  return byId
}

/** Calls `onLevel` now and after each change. While the scene is unchanged, the server answers 304 and does no work. */
export async function followLevel(
  url: string,
  token: string,
  onLevel: (level: GLTF) => Promise<void>,
  onProblem: (message: string | undefined) => void,
) {
  for (let etag = ''; ; await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
    try {
      const response = await fetch(url, { headers: { authorization: `Bearer ${token}`, 'if-none-match': etag } })
      if (response.ok) {
        etag = response.headers.get('etag') ?? ''
        await onLevel(await new GLTFLoader().parseAsync(await response.arrayBuffer(), ''))
      } else if (response.status !== 304) throw new Error(`The server answered ${response.status}.`)
      if (etag) onProblem(undefined)
    } catch (error) {
      etag = ''
      onProblem(`Cannot load the level. ${(error as Error).message}`)
    }
  }
}

export function dispose({ scene }: GLTF) {
  scene.removeFromParent().traverse((object) => {
    if (!(object instanceof Mesh)) return
    for (const value of Object.values(object.material)) if (value instanceof Texture) value.dispose()
    object.material.dispose()
    object.geometry.dispose()
  })
}
