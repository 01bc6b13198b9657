import type { Gltf } from '../models/gltf-schema.ts'
import type { Mends } from './mends.ts'

/** Core glTF has only PNG and JPEG. */
const EXTENSION_FOR: Record<string, string> = {
  'image/ktx2': 'KHR_texture_basisu',
  'image/webp': 'EXT_texture_webp',
  'image/avif': 'EXT_texture_avif',
}

/** A stored file may have its exporter's own spelling, or none. */
const isDrawable = (type?: string) => type === undefined || /png|jpe?g|ktx2|webp|avif/i.test(type)

/** The images whose `mimeType` no browser need draw. One that only an extension names, such as a DDS, is not among them. */
export function undrawableImages({ images = [], textures = [] }: Gltf) {
  const sources = new Set(textures.map(({ source }) => source))
  return images.filter(({ mimeType }, index) => sources.has(index) && !isDrawable(mimeType))
}

/** Some tools give a KTX2 image as a texture's plain `source`, where no loader can use it. */
export function mendTextures(gltf: Gltf, mends: Mends) {
  for (const texture of gltf.textures ?? []) {
    const { source, extensions } = texture
    const extension = EXTENSION_FOR[gltf.images?.[source ?? -1]?.mimeType ?? '']
    if (!extension) continue
    Object.assign(texture, { source: undefined, extensions: { [extension]: { source }, ...extensions } })
    mends.add('Some textures had images that glTF allows only in an extension, and now use it', extension)
    for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
      gltf[list] = [...new Set([...(gltf[list] ?? []), extension])]
    }
  }
}
