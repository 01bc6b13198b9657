import { expect, test } from 'vitest'
import { LongNumber, parseExact, stringifyExact } from '../src/index.ts'

test('numbers that a double cannot hold keep their digits, and all others are numbers', () => {
  const text =
    '{"ids":[18446744073709551615,-9007199254740993,1e999],"__proto__":0.30000000000000004,"s":"\\"9007199254740993"}'
  const parsed = parseExact(text)

  expect(stringifyExact(parsed)).toBe(text)
  expect(parsed).toMatchObject({
    ids: ['18446744073709551615', '-9007199254740993', '1e999'].map((n) => new LongNumber(n)),
  })
  expect(parseExact('[9007199254740992, 1e100]')).toEqual([2 ** 53, 1e100])
})

test('plain JSON.stringify keeps the digits as a string', () => {
  expect(JSON.stringify(parseExact('[9007199254740993]'))).toBe('["9007199254740993"]')
})

test('what is not JSON is refused', () => {
  expect(() => parseExact('{9007199254740993: 1}')).toThrow(SyntaxError)
  expect(() => new LongNumber('1,"admin":true')).toThrow(TypeError)
})
