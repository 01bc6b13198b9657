import { applyDelta } from 'manyhands/gizmo'

const parentWorld = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1]
const pose = { position: [1, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
const poses = applyDelta([{ id: 'crate', parentWorld, pose }], { translation: [4, 0, 0] })
console.log(JSON.stringify(poses.get('crate').position))
