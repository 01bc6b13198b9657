import { ShaderChunk } from 'three'
import { patch } from './shader-patches.ts'

// three's shaders for batches take each draw of a multi-draw to be one instance. Here each draw is all the instances
// of one mesh, so that the work of a frame does not grow with their number.

/** Defines `batchingMatrix`, as three's other chunks expect, and `batchingColor`. */
const batching_vertex = /* glsl */ `
  #ifdef USE_BATCHING
    mat4 batchingMatrix = getBatchingMatrix(getIndirectIndex(int(getIndirectIndex(gl_DrawID)) + gl_InstanceID));
    vec3 batchingColor = vec3(batchingMatrix[0].w, batchingMatrix[1].w, batchingMatrix[2].w);
    batchingMatrix[0].w = batchingMatrix[1].w = batchingMatrix[2].w = 0.0;
    // The batch's own matrix is the identity or a mirror, and either undoes itself.
    batchingMatrix = modelMatrix * batchingMatrix;
  #endif`

// three's shortcut for an instance's normals is wrong under shear, which any scaled group can give its children.
const defaultnormal_vertex = patch(
  ShaderChunk.defaultnormal_vertex,
  /transformedNormal \/= vec3\( dot\( bm\[[^;]*;\s*transformedNormal = bm \* transformedNormal;/,
  'transformedNormal = mat3(cross(bm[1], bm[2]), cross(bm[2], bm[0]), cross(bm[0], bm[1])) * transformedNormal;',
)

Object.assign(ShaderChunk, { batching_vertex, defaultnormal_vertex })
