import { describe, expect, test } from 'vitest'
import { formatNumber, type Quantity, readFormula } from '../src/numbers.ts'

/** What a field that holds 10 makes of some text: its new value, or the reason that it gives. */
function enter(text: string, quantity: Quantity = 'length') {
  const formula = readFormula(text, quantity)
  return formula.ok ? formula.apply(10) : formula.reason
}

describe('a number field', () => {
  test.each<[string, number, Quantity?]>([
    ['1.5', 1.5],
    ['1,5', 1.5],
    [',5', 0.5],
    ['5.', 5],
    ['0,125', 0.125],
    ['1.234', 1.234],
    ['-2', -2],
    ['−2', -2],
    ['– 2', -2],
    ['\ufeff\u202a 2.5\t\r\n', 2.5],
    ['１２．５', 12.5],
    ['1 234,5', 1234.5],
    ['1\u202f234', 1234],
    ["1'234.5", 1234.5],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['1,234,567', 1_234_567],
    ['1E-3', 0.001],
    ['1.5f,', 1.5],
    ['2*3', 6],
    ['= 2 × 3', 6],
    ['1+2*3', 7],
    ['8-2-1', 5],
    ['-(1,5 + 0,5) / -4', 0.5],
    ['+=1', 11],
    ['-= 1,5', 8.5],
    ['*=2+1', 30],
    ['/2', 5],
    ['*=50%', 5],
    ['+=20cm', 10.2],
    ['2 m', 2],
    ['1m + 5 mm', 1.005],
    ['10ft', 3.048],
    ['1/2 in', 0.0127],
    [`5'6"`, 1.6764],
    ['5’ 6’’', 1.6764],
    ["5'6", 1.6764],
    ['5ft 6in * 2', 3.3528],
    [`-0'6"`, -0.1524],
    ['1m 20cm', 1.2],
    ['3 - 1m20cm5mm', 1.795],
    ['90°', 90, 'angle'],
    ['pi/2 rad', 90, 'angle'],
    ['150 %', 1.5, 'factor'],
  ])('reads %j as %d', (text, value, quantity) => {
    expect(enter(text, quantity)).toBeCloseTo(value, 9)
  })

  test.each([
    ['', 'Type a number'],
    ['+=', 'Type a number'],
    ['1,234', 'could be 1.234 or 1234'],
    ['1.2.3', 'not one number'],
    ['1 2', 'takes one number'],
    ['1, 2, 3', 'takes one number'],
    ['1m 20', 'takes one number'],
    ['20cm 1m', 'takes one number'],
    [`5' 1/2"`, 'takes one number'],
    ['1; 2', 'takes one number'],
    ['2*', 'missing at the end'],
    ['(1+2', 'closing bracket'],
    ['1/0', 'divided by zero'],
    ['/=0', 'divided by zero'],
    ['1e999', 'too large'],
    ['NaN', 'not a number'],
    ['alert(1)', '“alert” is not a number'],
    ['2 constructor', 'not a unit here'],
    ['90°', 'Use m, cm, mm, km, in, ft'],
    ['1m/50cm', 'only one side'],
    ['3²', 'does not belong'],
  ])('refuses %j', (text, reason) => {
    expect(enter(text)).toContain(reason)
  })

  test('refuses a page of brackets without running out of stack', () => {
    expect(enter('('.repeat(50_000))).toContain('too long')
  })

  test('shows neither rounding noise, nor a small scale as zero', () => {
    const shown = [119.99999999999999, 0.1 + 0.2, -1e-15, 3.6e-7, 0.00001, 1e9].map(formatNumber)
    expect(shown).toEqual(['120', '0.3', '0', '0', '0.00001', '1000000000'])
  })
})
