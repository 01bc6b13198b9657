export { type PoseVisitor, visitPoses } from './delta/apply-delta.ts'
export { determinant, dualBasis, fromBasis } from './math/basis.ts'
export { eulerDegOfQuat, plainEulerDegOfQuat, quatOfEulerDeg } from './math/euler.ts'
export {
  affineMatrix,
  basisOfMatrix,
  composeMatrix,
  IDENTITY,
  invertMatrix,
  multiplyMatrices,
  transformPoint,
} from './math/mat4.ts'
export { nearestPose } from './math/nearest-pose.ts'
export { multiplyQuats, normalizeQuat } from './math/quat.ts'
export { add, addScaled, cross, dot, length, normalize, perAxis, subtract, times } from './math/vec3.ts'
