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

let loader: GLTFLoader | undefined

/** Every decoder is part of our own build, so nothing is fetched from elsewhere. */
export function gltfLoaderFor(renderer: WebGLRenderer): GLTFLoader {
  loader ??= new GLTFLoader()
    .setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(WORKERS))
    .setMeshoptDecoder(MeshoptDecoder)
    .setKTX2Loader(createKtx2Loader().setWorkerLimit(WORKERS).detectSupport(renderer))
  return loader
}

function createKtx2Loader() {
  const manager = new LoadingManager().setURLModifier((url) => {
    if (url === `${BASIS}basis_transcoder.js`) return URL.createObjectURL(new Blob([withoutEval(transcoder)]))
    return url === `${BASIS}basis_transcoder.wasm` ? transcoderWasmUrl : url
  })
  return new KTX2Loader(manager).setTranscoderPath(BASIS)
}
