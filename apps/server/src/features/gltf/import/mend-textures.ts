import type { Gltf } from '../models/gltf-schema.ts'

/** Core glTF has only PNG and JPEG. */
const EXTENSION_FOR: Record<string, string> = {
  'image/ktx2': 'KHR_texture_basisu',
  'image/webp': 'EXT_texture_webp',
  'image/avif': 'EXT_texture_avif',
}

/**
 * Some tools give a KTX2 image as a texture's plain `source`, where no loader can use it.
 * This moves each such image into its extension, and gives the extensions that it had to add.
 */
export function mendTextures(gltf: Gltf, typeOfImage: (index: number) => string | undefined): string[] {
  const added = new Set<string>()
  for (const texture of gltf.textures ?? []) {
    const { source, extensions } = texture
    const extension = source === undefined ? undefined : EXTENSION_FOR[typeOfImage(source) ?? '']
    if (!extension) continue
    Object.assign(texture, { source: undefined, extensions: { [extension]: { source }, ...extensions } })
    added.add(extension)
  }
  if (added.size === 0) return []
  for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
    gltf[list] = [...new Set([...(gltf[list] ?? []), ...added])]
  }
  return [...added]
}
