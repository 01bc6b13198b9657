import { ManyhandsError } from '@manyhands/protocol'
import { assetOf } from '@manyhands/scene'
import type { Models } from './api.ts'
import type { Session } from './sync/session.ts'

export const modelsOf = ({ scene, api }: Session): Models => ({
  upload(fileName, bytes, sideFiles = {}) {
    const files = Object.entries({ [fileName]: bytes, ...sideFiles })
    return api.http.uploadModelFiles(
      api.scene,
      files.map(([path, content]) => ({ path, file: new Blob([content as Uint8Array<ArrayBuffer>]) })),
    )
  },

  async of(id) {
    const asset = assetOf(scene, id)
    if (!asset) throw new ManyhandsError('not-found', `There is no model or part ${JSON.stringify(id)} in the scene.`)
    return { ...(await api.http.describeAsset(api.scene, asset)), asset: asset.asset, unit: asset.unit }
  },
})
