import { isRecord } from '@manyhands/protocol'
import type { Gltf } from './gltf-schema.ts'
import { VENDOR_REFERENCES } from './references.ts'

const prefixed = (prefix: string, names: string) => names.split(' ').map((name) => prefix + name)

/** The editor shows what these say. */
const SUPPORTED = new Set([
  ...prefixed('KHR_', 'draco_mesh_compression meshopt_compression mesh_quantization texture_basisu texture_transform'),
  ...prefixed('KHR_', 'lights_punctual node_visibility animation_pointer xmp_json_ld'),
  ...prefixed('KHR_materials_', 'anisotropy clearcoat dispersion ior sheen emissive_strength iridescence specular'),
  ...prefixed('KHR_materials_', 'transmission unlit variants volume'),
  ...prefixed('EXT_', 'meshopt_compression mesh_gpu_instancing texture_webp texture_avif materials_bump'),
])

/** The editor shows a model without these, and an export renumbers the indices that they hold. */
const CARRIED = new Set([
  ...prefixed('KHR_materials_', 'diffuse_roughness diffuse_transmission'),
  'MSFT_texture_dds',
  ...Object.keys(VENDOR_REFERENCES),
])

export const isSupported = (extension: string) => SUPPORTED.has(extension)
export const isCarried = (extension: string) => CARRIED.has(extension)
export const isUnknown = (extension: string) => !isSupported(extension) && !isCarried(extension)

/** Visits every object that has extensions. */
export function visitExtensions(value: unknown, visit: (extensions: Record<string, unknown>, on: object) => void) {
  if (!Array.isArray(value) && !isRecord(value)) return
  if (isRecord(value) && isRecord(value.extensions)) visit(value.extensions, value)
  for (const [key, inner] of Object.entries(value)) if (key !== 'extras') visitExtensions(inner, visit)
}

/** The name of every extension that is on some object. */
export function extensionsIn(value: unknown): Set<string> {
  const found = new Set<string>()
  visitExtensions(value, (extensions) => {
    for (const name of Object.keys(extensions)) found.add(name)
  })
  return found
}

/** Takes extensions off an object, and off all that is in it. */
export function removeExtensions(value: unknown, names: ReadonlySet<string>) {
  visitExtensions(value, (extensions, on: { extensions?: object }) => {
    for (const name of names) delete extensions[name]
    if (Object.keys(extensions).length === 0) delete on.extensions
  })
}

/** The same for a whole file, which also declares them. */
export function forgetExtensions(gltf: Gltf, names: ReadonlySet<string>) {
  removeExtensions(gltf, names)
  for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
    gltf[list] &&= gltf[list].filter((name) => !names.has(name))
  }
}

/** The unknown extensions that have a whole number which may be an index. Renumbering anything may make them wrong. */
export function extensionsWithIndices(gltf: Gltf): Set<string> {
  const found = new Set<string>()
  const search = (value: unknown, isKnown: RegExp) =>
    visitExtensions(value, (extensions) => {
      for (const [name, inner] of Object.entries(extensions)) {
        if (isUnknown(name) && mayHoldIndex(inner, isKnown)) found.add(name)
      }
    })
  search({ ...gltf, materials: undefined }, AMOUNT_KEY)
  search(gltf.materials, AMOUNT_OR_TEXTURE_KEY)
  return found
}

/** By glTF's own naming, these hold no index. */
const AMOUNT_KEY = /(^extras|factor|color)$/i
/** A material's textures are renumbered in any extension. */
const AMOUNT_OR_TEXTURE_KEY = /(^extras|[fF]actor|[cC]olor|Texture)$/

function mayHoldIndex(value: unknown, isKnown: RegExp): boolean {
  if (!Array.isArray(value) && !isRecord(value))
    return typeof value === 'number' && Number.isInteger(value) && value >= 0
  return Object.entries(value).some(([key, inner]) => !isKnown.test(key) && mayHoldIndex(inner, isKnown))
}
