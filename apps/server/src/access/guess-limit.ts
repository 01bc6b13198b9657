import { TokenBucket } from '@manyhands/protocol'

const WRONG_GUESSES_PER_SECOND = 1
const WRONG_GUESS_BURST = 20
const MAX_ADDRESSES = 10_000

/** Counts wrong tokens by the address that they came from. */
export class GuessLimit {
  readonly #addresses = new Map<string, { guesses: TokenBucket; hasBeenAdmin: boolean }>()

  /** Says whether the address was still within its allowance. */
  wrongGuess(address: string): boolean {
    return this.#recordOf(address).guesses.take(performance.now())
  }

  /**
   * A person may have chosen the admin token, so it could be guessed: an address that is over its allowance does not
   * learn that it guessed right. One where the admin has already signed in is let off, as it may be a shared proxy.
   */
  admitsAdmin(address: string): boolean {
    const record = this.#recordOf(address)
    record.hasBeenAdmin ||= record.guesses.available(performance.now()) >= 1
    return record.hasBeenAdmin
  }

  #recordOf(address: string) {
    const record = this.#addresses.get(address) ?? {
      guesses: new TokenBucket(WRONG_GUESSES_PER_SECOND, WRONG_GUESS_BURST),
      hasBeenAdmin: false,
    }
    // Put back last, so that the address longest unheard is the first.
    this.#addresses.delete(address)
    this.#addresses.set(address, record)
    if (this.#addresses.size > MAX_ADDRESSES) this.#addresses.delete(this.#addresses.keys().next().value ?? '')
    return record
  }
}
