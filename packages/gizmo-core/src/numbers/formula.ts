import { NUMERAL, readNumeral, tidy, Unreadable } from './number-text.ts'

const UNITS = {
  length: { m: 1, cm: 0.01, mm: 0.001, km: 1_000, in: 0.0254, '"': 0.0254, ft: 0.3048, "'": 0.3048 },
  angle: { '°': 1, º: 1, deg: 1, rad: 180 / Math.PI },
  factor: { '%': 0.01 },
  plain: {},
} satisfies Record<string, Record<string, number>>

/** What a field holds: metres, degrees, a factor, or a number that takes no unit. */
export type Quantity = keyof typeof UNITS

const OPERATIONS = {
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  '*': (a: number, b: number) => a * b,
  '/': (a: number, b: number) => a / b,
}

const MAX_LENGTH = 200
/** A trailing `f` is how C# writes a float. */
const TOKEN = new RegExp(`(?<numeral>${NUMERAL.source})(?:f\\b)?|[a-z]+|\\S`, 'gu')

export type Formula = { ok: true; apply(current: number): number } | { ok: false; reason: string }

/** Reads arithmetic such as `2*3` or `(1,5 + 20cm) / 2`, or a change to the current value: `+=1`, `*=2` or `/2`. */
export function readFormula(typed: string, quantity: Quantity): Formula {
  const text = tidy(typed)
  const [prefix = '', change] = text.match(/^([-+*/](?= ?=)|[*/])? ?=?/) ?? []
  try {
    if (text.length > MAX_LENGTH) throw new Unreadable('That is too long for a number.')
    const isFactor = change === '*' || change === '/'
    const value = new Parser(text.slice(prefix.length), isFactor ? 'factor' : quantity).all()
    if (change === '/') checkDivisor(value)
    if (!Number.isFinite(value)) throw new Unreadable('That number is too large.')
    const operate = change ? OPERATIONS[change as keyof typeof OPERATIONS] : undefined
    return { ok: true, apply: (current) => (operate ? operate(current, value) : value) + 0 }
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, reason: error.message }
    throw error
  }
}

function checkDivisor(value: number): number {
  if (value === 0) throw new Unreadable('Nothing can be divided by zero.')
  return value
}

/** Recursive descent, which works out the value as it goes. */
class Parser {
  readonly #tokens: RegExpExecArray[]
  readonly #units: Map<string, number>

  constructor(text: string, quantity: Quantity) {
    this.#tokens = [...text.matchAll(TOKEN)]
    this.#units = new Map(Object.entries(UNITS[quantity]))
  }

  all(): number {
    if (this.#tokens.length === 0) throw new Unreadable('Type a number, such as 1.5, 2*3 or +=1.')
    const value = this.#sum()
    if (this.#tokens.length > 0) throw this.#surprise()
    return value
  }

  #sum(): number {
    let value = this.#product()
    for (let sign = this.#take('+', '-'); sign; sign = this.#take('+', '-')) {
      value = OPERATIONS[sign](value, this.#product())
    }
    return value
  }

  /** A unit is that of the whole product, so that `1/2 in` is half an inch. */
  #product(): number {
    let value = this.#operand()
    let unit = this.#unit()
    for (let sign = this.#take('*', '/'); sign; sign = this.#take('*', '/')) {
      value = sign === '*' ? value * this.#operand() : value / checkDivisor(this.#operand())
      const another = this.#unit()
      if (unit && another) throw new Unreadable('Give a unit to only one side of * or /.')
      unit ??= another
    }
    return value * (unit ?? 1)
  }

  #operand(): number {
    const sign = this.#take('+', '-')
    if (sign) return OPERATIONS[sign](0, this.#operand())
    if (this.#take('pi', 'π')) return Math.PI
    if (this.#take('(')) {
      const value = this.#sum()
      if (this.#take(')')) return value
      throw this.#tokens.length > 0 ? this.#surprise() : new Unreadable('A closing bracket is missing.')
    }
    const numeral = this.#tokens[0]?.groups?.numeral
    if (!numeral) throw this.#surprise('number')
    this.#tokens.shift()
    return readNumeral(numeral) + this.#smallerUnits()
  }

  /** The `20cm` of `1m 20cm` or the `6` of `5'6`, counted in the first unit, which is left for `#product` to take. */
  #smallerUnits(): number {
    const tokens = this.#tokens
    const sizeAt = (index: number) => this.#units.get(tokens[index]?.[0] ?? '')
    const first = sizeAt(0)
    if (first === undefined) return 0
    let sum = 0
    for (let previous = first; tokens[1]?.groups?.numeral; ) {
      const named = sizeAt(2)
      const size = named ?? (previous === UNITS.length.ft && tokens[2]?.[0] !== '/' ? UNITS.length.in : previous)
      if (size >= previous) break
      sum += readNumeral(tokens[1].groups.numeral) * size
      tokens.splice(1, named === undefined ? 1 : 2)
      previous = size
    }
    return sum / first
  }

  #unit(): number | undefined {
    const name = this.#take(...this.#units.keys())
    return name ? this.#units.get(name) : undefined
  }

  #take<Text extends string>(...texts: Text[]): Text | undefined {
    const taken = texts.find((text) => text === this.#tokens[0]?.[0])
    if (taken) this.#tokens.shift()
    return taken
  }

  #surprise(wanted?: 'number'): Unreadable {
    const [token] = this.#tokens
    if (!token) return new Unreadable('A number is missing at the end.')
    const [text] = token
    if (wanted) return new Unreadable(`“${text}” is not a number.`)
    if (token.groups?.numeral || /[,;]/.test(text)) return new Unreadable('This field takes one number.')
    const names = [...this.#units.keys()].filter((name) => !`'"º`.includes(name)).join(', ')
    if (!/[a-z°%]/.test(text)) return new Unreadable(`“${text}” does not belong here. Use + - * / and brackets.`)
    return new Unreadable(`“${text}” is not a unit here. ${names ? `Use ${names}.` : 'Type the number alone.'}`)
  }
}
