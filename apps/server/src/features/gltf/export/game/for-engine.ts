// What a preset changes in the models, and in the lights.
import type { DecoderModule } from 'draco3dgltf'
import type { OpenModel } from '../../models/accessors.ts'
import { extensionsIn, extensionsWithIndices, forgetExtensions } from '../../models/extensions.ts'
import { decodeMeshes } from './decode.ts'

/** Where a light that has no range of its own ends, and the least and the most that this may come to. */
const FAINTEST_LUX = 0.05
const RANGE_METRES = { min: 1, max: 100 }

/** Gives the extensions that the model loses, too. */
export function forEngine(stored: OpenModel, draco: DecoderModule) {
  const model = decodeMeshes(stored, draco)
  const { gltf } = model
  // Exporters and their add-ons keep their settings in these.
  for (const holder of [gltf, ...(gltf.scenes ?? [])]) delete holder.extras
  // A file's own physics would double the level's. Unknown indices would be right only if its nodes came first.
  const physics = [...extensionsIn(gltf)].filter((name) => /^OMI_(physics_|collider)/.test(name))
  const lost = new Set([...physics, ...extensionsWithIndices(gltf)])
  forgetExtensions(gltf, lost)
  return { model, lost }
}

/** An engine takes an endless light for one of kilometres, which lights and shadows the whole level. */
export function limitRange(light: { type?: string; intensity?: number; range?: number }) {
  if (light.type === 'directional' || (light.range ?? 0) > 0) return
  const reach = Math.ceil(Math.sqrt((light.intensity ?? 1) / FAINTEST_LUX)) || 0
  light.range = Math.min(Math.max(reach, RANGE_METRES.min), RANGE_METRES.max)
}
