import { createHash } from 'node:crypto'
import type { Asset } from '@manyhands/protocol'

const MAX_STEM_CHARACTERS = 60

/** What a model is stored under. */
export const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex')

/** A name that every file system takes, and that cannot lead out of its folder. */
export function fileStem(name: string, fallback: string): string {
  const safe = [...name.normalize('NFC').replace(/[\p{C}<>:"/\\|?*%#]+/gu, '-')].slice(0, MAX_STEM_CHARACTERS).join('')
  const trimmed = safe.replace(/^[-. ]+|[-. ]+$/g, '')
  return trimmed.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || fallback
}

/** Where a model goes, from the scene's text. The hash lets any number of scenes and versions share the folder. */
export const assetFile = ({ name, hash }: Asset) => `assets/${fileStem(name, 'model')}-${hash.slice(0, 12)}.glb`
