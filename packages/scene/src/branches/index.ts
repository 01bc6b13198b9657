export { mergeBranch, namesOf, receiverOf } from './merge-branch.ts'
export { mergeTexts } from './merge-texts.ts'
export { Side } from './side.ts'
export { changesBetween, originOf } from './versions.ts'
