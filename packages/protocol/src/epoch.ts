/**
 * An epoch is one life of a scene's Y.Doc, and is named by the Yjs client id that the server writes under.
 * Yjs draws other client ids from below 2³², so any state vector tells which epoch it came from.
 */
export type Epoch = number

const FIRST = 2 ** 32

export const isEpoch = (yjsClient: number) => yjsClient >= FIRST && yjsClient < 2 * FIRST

export const randomEpoch = (): Epoch => FIRST + (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0)
