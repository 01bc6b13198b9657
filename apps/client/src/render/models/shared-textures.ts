// Each file of a kit embeds the same image. It is decoded and uploaded once, however many files have it.
import { type Material, Texture } from 'three'
import { type Holdings, type Lease, Pool } from '../batching/pool.ts'
import { freezeSource } from '../three-internals/gltf-texture-cache.ts'

interface SharedImage {
  readonly bytes: Uint8Array
  readonly decoded: Promise<Texture>
  users: number
}

/** They are compared byte for byte. A page that is not a secure context has no `crypto.subtle` to hash them with. */
const images = new Set<SharedImage>()
const textures = new Pool<Texture>()

/** A texture that is only to be cloned. `decode` is called unless the same bytes are in use already. */
export function leaseImage(bytes: Uint8Array, decode: () => Promise<Texture>): Lease<Promise<Texture>> {
  const image = [...images].find((each) => areEqual(each.bytes, bytes)) ?? addImage(bytes, decode())
  image.users++
  const release = () => {
    if (--image.users > 0) return
    images.delete(image)
    image.decoded.then(closeBitmap, () => {})
  }
  return { value: image.decoded, release }
}

function addImage(bytes: Uint8Array, decoding: Promise<Texture>): SharedImage {
  const image = { bytes, decoded: decoding.then(freezeSource), users: 0 }
  images.add(image)
  // The next file tries again, since it may be the decoder that failed to arrive.
  image.decoded.catch(() => images.delete(image))
  return image
}

function closeBitmap({ image }: Texture) {
  if (image instanceof ImageBitmap) image.close()
}

function areEqual(a: Uint8Array, b: Uint8Array) {
  if (a.length !== b.length) return false
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false
  return true
}

/** Gives a material the textures that others have, where they are alike, so that equal materials can be told. */
export function shareTextures(material: Material, holdings: Holdings) {
  for (const [slot, own] of Object.entries(material)) {
    if (own instanceof Texture)
      Object.assign(material, { [slot]: holdings.hold(textures.lease(keyOf(own), () => own)) })
  }
}

/** All that a glTF file can say of how an image is read. */
function keyOf(texture: Texture) {
  const { source, colorSpace, channel, wrapS, wrapT, magFilter, minFilter, offset, repeat, rotation } = texture
  const matrix = texture.matrixAutoUpdate ? [] : texture.matrix.elements
  const sampler = [wrapS, wrapT, magFilter, minFilter]
  return [source.uuid, colorSpace, channel, ...sampler, ...offset, ...repeat, rotation, ...matrix].join()
}
