import { z } from 'zod'
import { forgetExtensions } from '../models/extensions.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { labelOf, type Mends } from './mends.ts'

const SPEC_GLOSS = 'KHR_materials_pbrSpecularGlossiness'
/** The share of light that anything but metal reflects, seen straight on. */
const DIELECTRIC = 0.04

const factors = (length: number) => z.array(z.number()).length(length).catch(Array(length).fill(1))
const specGlossSchema = z.object({
  diffuseFactor: factors(4),
  specularFactor: factors(3),
  glossinessFactor: z.number().catch(1),
  diffuseTexture: z.unknown().optional(),
  specularGlossinessTexture: z.unknown().optional(),
})

const clamped = (value: number) => Math.min(1, Math.max(0, value))

/** Makes every material metallic-roughness, with factors from 0 to 1. */
export function mendMaterials(gltf: Gltf, mends: Mends) {
  for (const [index, material] of (gltf.materials ?? []).entries()) {
    const name = labelOf(gltf, 'materials', index)
    const { data: old } = specGlossSchema.safeParse(material.extensions?.[SPEC_GLOSS])
    // An author who gave both has made a better version than this can.
    if (old && !material.pbrMetallicRoughness?.baseColorTexture) {
      material.pbrMetallicRoughness = asMetallicRoughness(old)
      if (old.specularGlossinessTexture)
        mends.add('These materials are evenly rough, without their gloss texture', name)
    }
    if (old) mends.add('These materials were specular-glossiness, and are now metallic-roughness', name)

    for (const holder of [material, material.pbrMetallicRoughness ?? {}] as Record<string, unknown>[]) {
      for (const [key, value] of Object.entries(holder).filter(([key]) => key.endsWith('Factor'))) {
        if (![value].flat().some((part) => typeof part === 'number' && part !== clamped(part))) continue
        mends.add('These materials had a factor outside 0 to 1, which is now at that limit', name)
        holder[key] = Array.isArray(value) ? value.map(clamped) : clamped(Number(value))
      }
    }
  }
  if (mentions(gltf, SPEC_GLOSS) || gltf.materials?.some(({ extensions }) => extensions?.[SPEC_GLOSS])) {
    forgetExtensions(gltf, new Set([SPEC_GLOSS]))
  }
}

const mentions = ({ extensionsUsed = [], extensionsRequired = [] }: Gltf, name: string) =>
  [...extensionsUsed, ...extensionsRequired].includes(name)

function asMetallicRoughness(old: z.infer<typeof specGlossSchema>) {
  const { diffuseFactor, specularFactor, glossinessFactor, diffuseTexture, specularGlossinessTexture } = old
  // With a texture the factors are only multipliers, and say nothing of what is metal.
  if (diffuseTexture || specularGlossinessTexture) {
    const roughnessFactor = 1 - glossinessFactor * (specularGlossinessTexture ? 0.5 : 1)
    return { baseColorFactor: diffuseFactor, baseColorTexture: diffuseTexture, metallicFactor: 0, roughnessFactor }
  }

  // Metal m and colour c give the diffuse c(1 - m)(1 - DIELECTRIC), and the specular DIELECTRIC(1 - m) + cm.
  const unreflected = (1 - Math.max(...specularFactor)) / (1 - DIELECTRIC)
  const [diffuse, specular] = [Math.max(...diffuseFactor.slice(0, 3)) * unreflected, Math.max(...specularFactor)]
  const b = diffuse + specular - 2 * DIELECTRIC
  const root = (Math.sqrt(Math.max(0, b * b - 4 * DIELECTRIC * (DIELECTRIC - specular))) - b) / (2 * DIELECTRIC)
  const metal = specular <= DIELECTRIC ? 0 : clamped(root)
  const mixed = (value: number, at: number) =>
    value * unreflected + (specularFactor[at] ?? 0) - DIELECTRIC * (1 - metal)
  const baseColorFactor = diffuseFactor.map((value, at) => (at < 3 && metal > 0 ? clamped(mixed(value, at)) : value))
  return { baseColorFactor, metallicFactor: metal, roughnessFactor: 1 - glossinessFactor }
}
