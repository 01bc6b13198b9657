import type { Readable } from 'node:stream'

/** Files, each named by the SHA-256 of its bytes. Reading one that is not there throws with the code `ENOENT`. */
export interface Blobs {
  /** For people to read. It holds no secret. */
  readonly where: string
  /** Throws if the store does not answer. */
  check(): Promise<void>
  /** Resolves once the file would survive a power cut. */
  write(hash: string, bytes: Uint8Array): Promise<void>
  has(hash: string): Promise<boolean>
  /** A store may not say the size beforehand. */
  open(hash: string): Promise<{ size?: number; stream: Readable }>
  read(hash: string): Promise<Uint8Array>
  /** Leaves out whatever is not named by a hash. */
  list(): AsyncIterable<{ hash: string; writtenMs: number; size: number }>
  delete(hash: string): Promise<void>
}
