export { type Cutter, cutterOn } from './cutter.ts'
export type { ShapeMesh } from './mesh.ts'
export { keyOfRecipe, recipeOf, recipeProblem, type Solid, stretching, wholeMesh } from './recipe.ts'
