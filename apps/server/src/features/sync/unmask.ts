import type { Readable } from 'node:stream'

/** The length in a frame's second byte that stands for one in the next two bytes, and in the next eight. */
const [MEDIUM, LONG] = [126, 127]

/**
 * ws unmasks a frame in one go once all of it has come, and a stock client sends megabytes as one frame. This unmasks each
 * chunk as it arrives, and leaves ws a mask of zeros, which it skips. It must see every byte that the client sends.
 */
export function unmaskOnArrival(wire: Readable) {
  /** The next frame's first bytes, which end with its mask. */
  const head = Buffer.alloc(2 + 8 + 4)
  let [filled, maskAt, length, done] = [0, 2, 0, 0]

  function readHead(chunk: Buffer, at: number) {
    head[filled++] = chunk[at] ?? 0
    const size = (head[1] ?? 0) & LONG
    if (filled === 2) maskAt = size === LONG ? 10 : size === MEDIUM ? 4 : 2
    if (filled > maskAt) chunk[at] = 0
    if (filled < maskAt + 4) return
    length = size === LONG ? Number(head.readBigUInt64BE(2)) : size === MEDIUM ? head.readUInt16BE(2) : size
    filled = 0
    done = 0
  }

  /** Gives where the frame or the chunk ends. */
  function unmask(chunk: Buffer, from: number) {
    const [end, mask, shift] = [Math.min(chunk.length, from + length - done), head.subarray(maskAt), done - from]
    for (let at = from; at < end; at++) chunk[at] = (chunk[at] ?? 0) ^ (mask[(at + shift) & 3] ?? 0)
    done += end - from
    return end
  }

  wire.prependListener('data', (chunk: Buffer) => {
    for (let at = 0; at < chunk.length; ) {
      if (done < length) at = unmask(chunk, at)
      else readHead(chunk, at++)
    }
  })
}
