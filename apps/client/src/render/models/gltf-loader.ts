import { ManyhandsError } from '@manyhands/protocol'
import { LoadingManager, type WebGLRenderer } from 'three'
import transcoder from 'three/addons/libs/basis/basis_transcoder.js?raw'
import transcoderWasmUrl from 'three/addons/libs/basis/basis_transcoder.wasm?url'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { withoutEval } from '../three-internals/basis-without-eval.ts'

const WORKERS = 2
const BASIS = 'basis/'

/** Its decoders are downloaded when first needed, and three.js remembers a failure to do so for good. */
let current: ReturnType<typeof createDecoders> | undefined

/** Rejects as `unreachable` if a decoder could not be downloaded. The next call then asks for it again. */
export async function withGltfLoader<Value>(renderer: WebGLRenderer, use: (loader: GLTFLoader) => Promise<Value>) {
  current ??= createDecoders(renderer)
  const used = current
  const loader = new GLTFLoader().setDRACOLoader(used.draco).setKTX2Loader(used.ktx2).setMeshoptDecoder(MeshoptDecoder)
  const outcome = use(loader)
  await Promise.allSettled([outcome])
  if (!used.hasLostDecoder) return outcome
  if (current === used) current = undefined
  throw new ManyhandsError('unreachable', 'A decoder could not be downloaded.')
}

/** Every decoder is part of our own build, so nothing is fetched from elsewhere. */
function createDecoders(renderer: WebGLRenderer) {
  const decoders = new LoadingManager().setURLModifier((url) => {
    if (url === `${BASIS}basis_transcoder.js`) return URL.createObjectURL(new Blob([withoutEval(transcoder)]))
    return url === `${BASIS}basis_transcoder.wasm` ? transcoderWasmUrl : url
  })
  decoders.onError = (url) => {
    // A texture that cannot be decoded is reported here too, by its blob's address.
    created.hasLostDecoder ||= !url.startsWith('blob:')
  }
  const created = {
    draco: new DRACOLoader(decoders).setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(WORKERS),
    ktx2: new KTX2Loader(decoders).setTranscoderPath(BASIS).setWorkerLimit(WORKERS).detectSupport(renderer),
    hasLostDecoder: false,
  }
  return created
}
