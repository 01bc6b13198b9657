import type { EntityId } from '@manyhands/protocol'
import {
  assetOf,
  formOf,
  holesOver,
  isHole,
  isShape,
  keyOfRecipe,
  pathKey,
  recipeOf,
  recipeProblem,
  type SceneView,
  sizeOf,
  subtrees,
  WithParts,
  worldMatrix,
} from '@manyhands/scene'
import { Group, Matrix4, Mesh, MeshBasicMaterial, MeshStandardMaterial, SphereGeometry, Vector3 } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import type { Prototype } from '../../render/batching/instance.ts'
import { leaseGeometry } from '../../render/world/shape-geometries.ts'
import { shapeRenderable, UNIT_SIZE } from '../../render/world/shape-renderable.ts'

const BULB_RADIUS_M = 0.1

/** A prefab as plain three.js objects, for its thumbnail. A light shows as a small ball of its colour. */
export async function pictureOf(editor: Editor, entities: SceneView, prefab: string) {
  const scene = new WithParts(entities)
  const object = new Group()
  const cleanUps: (() => void)[] = []
  const release = () => {
    for (const cleanUp of cleanUps) cleanUp()
  }

  function add(mesh: Mesh, matrix: Matrix4) {
    object.add(Object.assign(mesh, { matrix, matrixAutoUpdate: false }))
  }
  function addTinted({ geometry, material, color }: Prototype, matrix: Matrix4, isModel: boolean) {
    const tinted = isModel ? material.clone() : new MeshStandardMaterial({ side: material.side })
    add(new Mesh(geometry, Object.assign(tinted, { color })), matrix)
    cleanUps.push(() => tinted.dispose())
  }

  const top = scene.value('prefabs', prefab)?.root ?? ''
  for (const id of subtrees(scene, [top], (each) => !scene.value('hidden', each))) {
    const [content, asset] = [scene.value('contents', id), assetOf(scene, id)]
    const matrix = new Matrix4().fromArray(worldMatrix(scene, id))
    if (isShape(content) && !isHole(scene, id)) {
      const cut = cutOf(editor, scene, id)
      const { instances, dispose } = shapeRenderable(content, scene.value('shapes', id), matrix, cut?.value)
      for (const instance of instances) addTinted(instance.prototype, instance.matrix, false)
      cleanUps.push(dispose, () => cut?.release())
    } else if (content?.kind === 'light') {
      const bulb = new Mesh(
        new SphereGeometry(BULB_RADIUS_M),
        new MeshBasicMaterial({ color: content.color ?? 'white' }),
      )
      add(bulb, new Matrix4().copyPosition(matrix))
      cleanUps.push(
        () => bulb.geometry.dispose(),
        () => bulb.material.dispose(),
      )
    } else if (content?.kind === 'part' && asset) {
      const file = editor.models.lease(asset)
      cleanUps.push(file.release)
      const outcome = await file.value.outcome()
      if (outcome.phase !== 'loaded') {
        release()
        throw new Error(outcome.reason)
      }
      const { prototypes = [], objects = [] } = outcome.template.nodes.get(pathKey(content.path)) ?? {}
      for (const prototype of prototypes) addTinted(prototype, matrix, true)
      for (const each of objects) if (each instanceof Mesh) add(new Mesh(each.geometry, each.material), matrix)
    }
  }
  return { object, release }
}

/** Undefined for a shape that no hole reaches, and until the scene has had a hole to cut. */
function cutOf({ world }: Editor, scene: SceneView, id: EntityId) {
  const solidOf = (each: EntityId) => {
    const [content, shape] = [scene.value('contents', each), scene.value('shapes', each)]
    const cube = new Matrix4().fromArray(worldMatrix(scene, each)).scale(new Vector3(...sizeOf(shape)))
    return { form: formOf(isShape(content) ? content.kind : 'box', shape), cube: cube.elements }
  }
  const holes = holesOver(
    {
      parentOf: (each) => scene.value('placements', each)?.parent ?? undefined,
      isGroup: (each) => scene.value('contents', each)?.kind === 'group',
      holesIn: (each) =>
        scene.childrenOf(each).filter((child) => isHole(scene, child) && !scene.value('hidden', child)),
    },
    id,
  )
  const [{ cutter }, recipe] = [world.cuts, recipeOf(solidOf(id), holes.map(solidOf))]
  if (!cutter || recipe.holes.length === 0 || recipeProblem(recipe)) return undefined
  return leaseGeometry(keyOfRecipe(recipe), () => cutter(recipe, UNIT_SIZE))
}
