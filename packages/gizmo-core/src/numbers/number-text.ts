/** Why some text is not a number, in words for whoever typed it. */
export class Unreadable extends Error {}

/** Takes out what keyboards, word processors and spreadsheets put in. */
export const tidy = (text: string) =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−\p{Pd}]/gu, '-')
    .replace(/[×·⋅]/g, '*')
    .replace(/÷/g, '/')
    .replace(/[’′]/g, "'")
    .replace(/[”″]|''/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/^ |[ ,;]+$/g, '')
    .toLowerCase()

/** A number with its separators, whether or not they make sense. A space or `'` counts only before three digits. */
export const NUMERAL = /(?:\d|[.,]\d)(?:[\d.,]|[ ']\d{3}(?!\d))*(?:e[+-]?\d+)?/

const FORMS = [
  /^(?<whole>\d*)(?:[.,](?<fraction>\d*))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](?<fraction>\d*))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?<fraction>\d*))?$/,
  /^(?<whole>[1-9]\d{0,2}(?:\.\d{3})+)(?:,(?<fraction>\d*))?$/,
]

/** Either a point or a comma may be the decimal mark. A lone point always is, since fields show it so. */
export function readNumeral(numeral: string): number {
  const [digits = '', exponent = '0'] = numeral.split('e')
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    throw new Unreadable(
      `“${digits}” could be ${digits.replace(',', '.')} or ${digits.replace(',', '')}. Type one of those.`,
    )
  }
  const { whole, fraction = '' } = FORMS.map((form) => digits.match(form)?.groups).find(Boolean) ?? {}
  if (whole === undefined) throw new Unreadable(`“${numeral}” is not one number.`)
  return Number(`0${whole.replace(/\D/g, '')}.${fraction}0e${exponent}`)
}

/** To a tenth of a millimetre, with no trailing zeros. A scale down to a millionth does not show as 0. */
export function formatNumber(value: number): string {
  const isTiny = Math.abs(value) < 1e-3 && Math.abs(value) >= 1e-6
  return String(Number(isTiny ? value.toPrecision(2) : value.toFixed(4)) + 0)
}
