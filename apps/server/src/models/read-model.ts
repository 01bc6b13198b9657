import type { Pose } from '@manyhands/gizmo-core'
import { nearestPose, normalizeQuat } from '@manyhands/gizmo-core/math'
import { describeIssue, ManyhandsError, type Model } from '@manyhands/protocol'
import { placedNodes } from '@manyhands/scene'
import { checkGltf } from './check-gltf.ts'
import { ModelProblem, readGlb } from './glb.ts'
import { type Gltf, gltfSchema } from './gltf-schema.ts'

/** What placing a .glb would add to a scene. Throws `bad-model`, naming the file and the cause. */
export function readModel(fileName: string, file: Buffer): Omit<Model, 'hash'> {
  try {
    const { json, binary } = readGlb(file)
    const { data: gltf, error } = gltfSchema.safeParse(json)
    if (error) throw new ModelProblem(`is not valid glTF: ${describeIssue(error)}`)
    checkGltf(gltf, binary)

    const nodes = placedNodes(gltf).flatMap(({ index, parent, path }) => {
      const node = gltf.nodes[index]
      return node ? [{ path, parent, ...poseOf(node) }] : []
    })
    if (nodes.length === 0) throw new ModelProblem('has nothing in its scene')
    const left = gltf.nodes.length - nodes.length
    const notes =
      left > 0 ? [`${left} of its ${gltf.nodes.length} nodes are outside its main scene, and were not placed.`] : []
    return { name: fileName.replace(/\.glb$/i, ''), nodes, notes }
  } catch (error) {
    if (error instanceof ModelProblem) throw new ManyhandsError('bad-model', `“${fileName}” ${error.message}.`)
    throw error
  }
}

function poseOf({ matrix, translation, rotation, scale }: Gltf['nodes'][number]): Pose {
  if (matrix) return nearestPose(matrix)
  const isUnit = Math.abs(Math.hypot(...rotation) - 1) < 1e-6
  return { position: translation, rotation: isUnit ? rotation : normalizeQuat(rotation), scale }
}
