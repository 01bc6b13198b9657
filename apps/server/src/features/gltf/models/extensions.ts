import type { Gltf } from './gltf-schema.ts'
import { extensionsIn } from './references.ts'

const prefixed = (prefix: string, names: string) => names.split(' ').map((name) => prefix + name)

/** A file may insist on these: the editor can show it, and an export renumbers the indices that they hold. */
const SUPPORTED = new Set([
  ...prefixed('KHR_', 'draco_mesh_compression meshopt_compression mesh_quantization texture_basisu texture_transform'),
  ...prefixed('KHR_', 'lights_punctual node_visibility animation_pointer xmp_json_ld'),
  ...prefixed('KHR_materials_', 'anisotropy clearcoat diffuse_roughness diffuse_transmission dispersion ior sheen'),
  ...prefixed('KHR_materials_', 'emissive_strength iridescence specular transmission unlit variants volume'),
  ...prefixed('EXT_', 'meshopt_compression mesh_gpu_instancing texture_webp texture_avif materials_bump'),
])

export const isSupported = (extension: string) => SUPPORTED.has(extension)

export const unknownExtensions = (gltf: Gltf) =>
  [...extensionsIn(gltf, new Set(gltf.extensionsUsed))].filter((name) => !isSupported(name))
