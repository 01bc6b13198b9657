export { eulerDegOfQuat, plainEulerDegOfQuat, quatOfEulerDeg } from './euler.ts'
export { composeMatrix, IDENTITY, invertMatrix, multiplyMatrices, transformPoint } from './mat4.ts'
export { nearestPose } from './nearest-pose.ts'
export { normalizeQuat } from './quat.ts'
