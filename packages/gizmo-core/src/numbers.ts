// How typed text becomes a number, in a drag and in every field of the editor.
export { typeInto } from './drag/typed-amount.ts'
export { type Quantity, readFormula } from './numbers/formula.ts'
export { formatNumber } from './numbers/number-text.ts'
