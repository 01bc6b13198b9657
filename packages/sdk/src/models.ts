import { ManyhandsError } from '@manyhands/protocol'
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
    const content = scene.value('contents', id)
    const root = content?.kind === 'part' ? scene.value('contents', content.model) : content
    const asset = root?.kind === 'model' && scene.value('assets', root.asset)
    if (!asset) throw new ManyhandsError('not-found', `There is no model or part ${JSON.stringify(id)} in the scene.`)
    return api.http.describeAsset(api.scene, asset)
  },
})
