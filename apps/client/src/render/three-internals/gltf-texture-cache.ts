import type { Texture } from 'three'
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js'

/** The loader goes on without a texture that it cannot decode, and only its cache tells of that. */
export async function countUnreadTextures(
  parser: GLTFParser & { textureCache?: Record<string, Promise<Texture | null>> },
) {
  const textures = await Promise.all(Object.values(parser.textureCache ?? {}))
  return textures.filter((texture) => !texture).length
}
