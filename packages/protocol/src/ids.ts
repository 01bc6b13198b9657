const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ID_LENGTH = 14

// One call for randomness serves many ids. `randomUUID` is not to be had on a plain-HTTP page.
const pool = new Uint8Array(ID_LENGTH * 256)
let used = pool.length

/** About 83 random bits, in letters and digits only, so that an id never reads as a command-line flag. */
export function randomId(): string {
  if (used === pool.length) {
    crypto.getRandomValues(pool)
    for (const [at, byte] of pool.entries()) pool[at] = ALPHABET.charCodeAt(byte % ALPHABET.length)
    used = 0
  }
  used += ID_LENGTH
  return String.fromCharCode(...pool.subarray(used - ID_LENGTH, used))
}
