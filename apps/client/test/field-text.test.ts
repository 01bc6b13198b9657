import { describe, expect, test } from 'vitest'
import { readColor } from '../src/features/inspector/color-text.ts'
import { formatProperty, readProperty } from '../src/features/inspector/property-text.ts'

test('a colour field takes the usual spellings, and nothing else', () => {
  for (const text of ['#FF8800', ' ff8800 ', '#f80', '0xff8800', 'FF8800FF', 'rgb(255, 136, 0);', '255 136 0']) {
    expect(readColor(text), text).toBe('#ff8800')
  }
  expect(readColor('Dark Blue')).toBe('#00008b')
  for (const text of ['', '#ff88', '300 0 0', 'constructor']) expect(readColor(text), text).toBeUndefined()
})

describe('a property', () => {
  test.each([
    [3],
    ['3'],
    [true],
    ['true'],
    [null],
    ['oak'],
    [''],
    [' padded '],
    ['two\nlines'],
    ['[draft'],
    [{ a: [1] }],
  ])('of %j reads back as it is shown', (value) =>
    expect(readProperty(formatProperty(value))).toEqual({ ok: true, value }),
  )

  test('keeps the digits of a long id, and refuses broken JSON', () => {
    for (const typed of ['76561198000000001', '"76561198000000001"', '{"ids":[18446744073709551615]}']) {
      const reading = readProperty(typed)
      expect(reading.ok && formatProperty(reading.value)).toBe(typed)
    }
    expect(readProperty('{ hp: 3 }').ok).toBe(false)
  })
})
