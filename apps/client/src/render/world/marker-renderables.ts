import { Color, DetachedBindMode, DoubleSide, Matrix4, MeshBasicMaterial, SkinnedMesh, Vector3 } from 'three'
import { Instance } from '../batching/instance.ts'
import type { Lease } from '../batching/pool.ts'
import { attachedTo, type Drawable, type Renderable } from '../batching/renderable.ts'
import { tint } from '../batching/tint.ts'
import type { ModelFile } from '../models/model-library.ts'
import { placeholder } from '../models/placeholder.ts'
import type { Template } from '../models/template.ts'

const SEE_THROUGH = { transparent: true, opacity: 0.1, depthWrite: false, toneMapped: false, side: DoubleSide }

/** A trigger often stands on a floor, or against a wall, with which its faces would flicker. */
const OFFSET = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -1, forceSinglePass: true }

/** For instances, and for the meshes that cannot be instances. */
export const TRIGGER_MATERIALS = [
  Object.assign(new MeshBasicMaterial({ ...SEE_THROUGH, ...OFFSET }), { onBeforeCompile: tint }),
  new MeshBasicMaterial({ ...SEE_THROUGH, ...OFFSET }),
] as const

/** The same meshes, as a volume of one colour. */
export function asTrigger(solid: Renderable, hex: string): Renderable {
  const [material, color] = [TRIGGER_MATERIALS[0], new Color(hex)]
  for (const object of solid.objects) Object.assign(object, { material: TRIGGER_MATERIALS[1], castShadow: false })
  const instances = solid.instances.map(
    ({ prototype, matrix }) => new Instance({ ...prototype, material, color }, matrix),
  )
  return { ...solid, instances, role: 'trigger' }
}

/** A whole model as its file poses it, with no entities for its parts. `onLoad` is the time to make it again. */
export function markerRenderable(
  file: Lease<ModelFile>,
  metresPerUnit: number,
  matrix: Matrix4,
  onLoad: () => void,
): Renderable {
  const { state, listeners } = file.value
  if (state.phase === 'loaded')
    return { ...wholeModel(state.template, metresPerUnit, matrix), role: 'marker', dispose: file.release }
  listeners.add(onLoad)
  function dispose() {
    listeners.delete(onLoad)
    file.release()
  }
  return { ...placeholder(state.phase, matrix), role: 'marker', dispose }
}

function wholeModel({ nodes, original }: Template, metresPerUnit: number, matrix: Matrix4) {
  const [ofModel, scale] = [new Matrix4(), new Vector3().setScalar(metresPerUnit)]
  original.updateMatrixWorld()
  const inModel = new Map<number | undefined, Matrix4>()
  const pieces = [...nodes.values()].map(({ index, parent, restMatrix, prototypes, objects }) => {
    const local = restMatrix.clone().premultiply(inModel.get(parent) ?? new Matrix4())
    inModel.set(index, local)
    return { local, world: new Matrix4(), prototypes, objects }
  })
  const drawn = pieces.filter(({ prototypes, objects }) => prototypes.length + objects.length > 0)
  return {
    instances: drawn.flatMap(({ prototypes, world }) => prototypes.map((prototype) => new Instance(prototype, world))),
    objects: drawn.flatMap(({ objects, world }) => objects.map((object) => copyOf(object, world, ofModel))),
    onMove() {
      ofModel.copy(matrix).scale(scale)
      for (const { local, world } of drawn) world.multiplyMatrices(ofModel, local)
    },
  }
}

/** A skin goes by the file's own joints, which are in the space of the whole model. */
function copyOf(object: Drawable, ofNode: Matrix4, ofModel: Matrix4): Drawable {
  const copy = object.clone(false)
  if (!(copy instanceof SkinnedMesh)) return attachedTo(ofNode, copy)
  copy.bindMode = DetachedBindMode
  copy.bindMatrixInverse.identity()
  return attachedTo(ofModel, Object.assign(copy, { frustumCulled: false }))
}
