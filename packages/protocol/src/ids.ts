const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ID_LENGTH = 14

// One call for randomness serves many ids. `randomUUID` is not to be had on a plain-HTTP page.
const pool = new Uint8Array(ID_LENGTH * 256)
let used = pool.length
const codes = new Array<number>(ID_LENGTH).fill(0)

/** About 83 random bits, in letters and digits only, so that an id never reads as a command-line flag. */
export function randomId(): string {
  if (used === pool.length) {
    crypto.getRandomValues(pool)
    used = 0
  }
  for (let at = 0; at < ID_LENGTH; at++) codes[at] = ALPHABET.charCodeAt((pool[used++] ?? 0) % ALPHABET.length)
  return String.fromCharCode(...codes)
}
