// One pass that makes a file sound, so that nothing after it need think of what exporters get wrong.
import { isRecord } from '@manyhands/protocol'
import type { OpenModel } from '../models/accessors.ts'
import { forgetExtensions } from '../models/extensions.ts'
import { readGlb } from '../models/glb.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { mendHierarchy, mendTransforms } from './hierarchy.ts'
import { mendMaterials } from './materials.ts'
import { labelOf, Mends } from './mends.ts'
import { mendMeshes } from './meshes.ts'
import { mendTextures, undrawableImages } from './textures.ts'
import { removeUnusable } from './unusable.ts'
import { mendFields, mendValues } from './values.ts'

/** Of a file that has been through `mendValues` and the schema. `lostImages` are those that could not be had. */
export function mendGltf(gltf: Gltf, mends: Mends, lostImages: readonly object[] = []) {
  mendCentre(gltf, mends)
  mendMaterials(gltf, mends)
  const undrawable = undrawableImages(gltf).filter((image) => !lostImages.includes(image))
  for (const image of undrawable) {
    const { uri = 'data:', name, mimeType } = image
    const label = uri.startsWith('data:')
      ? name || mimeType || labelOf(gltf, 'images', gltf.images?.indexOf(image) ?? 0)
      : uri
    mends.add('These images are not PNG, JPEG, WebP, AVIF or KTX2, and are left out', label)
  }
  removeUnusable(gltf, new Set([...lostImages, ...undrawable]), mends)
  mendTextures(gltf, mends)
  mendHierarchy(gltf, mends)
  mendTransforms(gltf, mends)
  mendMeshes(gltf, mends)
  // Mending may have left a list empty, which glTF does not allow.
  mendFields(gltf, new Mends())
}

/** A map tile says where on the Earth it is, thousands of kilometres from any scene's origin. */
function mendCentre(gltf: Gltf, mends: Mends) {
  const extension = gltf.extensions?.CESIUM_RTC
  if (!isRecord(extension)) return
  const centre = [extension.center].flat().join(', ')
  mends.add('The model stands at the origin. CESIUM_RTC, which is left out, gave its place on the Earth as', centre)
  forgetExtensions(gltf, new Set(['CESIUM_RTC']))
}

/** Every stored model is one .glb, which was checked on its way in. An earlier version stored some unmended. */
export function openStored(bytes: Uint8Array): OpenModel {
  const { json, binary } = readGlb(bytes)
  const [gltf, mends] = [json as Gltf, new Mends()]
  mendValues(gltf, mends)
  mendGltf(gltf, mends)
  return { gltf, buffers: [binary] }
}
