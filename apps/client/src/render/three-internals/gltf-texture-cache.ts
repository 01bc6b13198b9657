import type { Texture } from 'three'
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'

/** The loader goes on without a texture that it cannot decode, and only its cache tells of that. */
export async function countUnreadTextures(
  parser: GLTFParser & { textureCache?: Record<string, Promise<Texture | null>> },
) {
  const textures = await Promise.all(Object.values(parser.textureCache ?? {}))
  return textures.filter((texture) => !texture).length
}

type FindImage = (bytes: Uint8Array, decode: () => Promise<Texture>) => Promise<Texture>

/** A plugin that asks `find` for each image, whatever its format. The loader sets up its own clone of the answer. */
export const findingImagesBy =
  (find: FindImage) =>
  (parser: GLTFParser): GLTFLoaderPlugin => {
    const decode = parser.loadImageSource.bind(parser)
    parser.loadImageSource = async (index, loader) => {
      const { bufferView, uri } = parser.json.images[index]
      const bytes =
        bufferView === undefined
          ? new TextEncoder().encode(uri)
          : new Uint8Array(await parser.getDependency('bufferView', bufferView))
      return (await find(bytes, () => decode(index, loader))).clone()
    }
    return { name: 'shared images' }
  }

/** Cloning a texture marks its image as changed, and so has it uploaded again. */
export function freezeSource(texture: Texture): Texture {
  Object.defineProperty(texture.source, 'needsUpdate', { set() {} })
  return texture
}
