import { Color } from 'three'

/** As `#rrggbb`, from hex with or without its `#`, three numbers up to 255, `rgb(…)` or a CSS name. */
export function readColor(typed: string): string | undefined {
  const text = typed
    .replace(/\p{Cf}|[;"']/gu, '')
    .trim()
    .toLowerCase()
  const hex = text.match(/^(?:#|0x)?(?:([\da-f]{3})|([\da-f]{6})(?:ff)?)$/)
  if (hex) return `#${hex[2] ?? hex[1]?.replace(/./g, '$&$&')}`

  const channels = text
    .match(/^(?:rgb)?\(? *(\d+)[, ]+(\d+)[, ]+(\d+) *\)?$/)
    ?.slice(1)
    .map(Number)
  if (channels?.every((each) => each <= 255)) return `#${channels.map((each) => toHex(each, 2)).join('')}`

  const named = Object.entries(Color.NAMES).find(([name]) => name === text.replaceAll(' ', ''))
  return named && `#${toHex(named[1], 6)}`
}

const toHex = (value: number, digits: number) => value.toString(16).padStart(digits, '0')
