/**
 * The Basis transcoder builds its bindings with `new Function`, which the content security policy forbids. Each of
 * these is one such place, and a closure that does the same with the variables that are in scope there.
 */
const REWRITES = {
  'newFunc(Function,args)(...closureArgs)': `function (...values) {
    const destructors = needsDestructorStack ? [] : null
    const types = argTypes.slice(isClassMethodFunc ? 1 : 2)
    const given = isClassMethodFunc ? [this, ...values] : values
    const wired = types.map((type, at) => type.toWireType(destructors, given[at]))
    const result = cppInvokerFunc(cppTargetFunc, ...wired)
    if (destructors) runDestructors(destructors)
    else types.forEach((type, at) => type.destructorFunction?.(wired[at]))
    if (returns) return argTypes[0].fromWireType(result)
  }`,
  'newFunc(Function,params)(...args)': `function (object, method, destructors, pointer) {
    const values = types.map((type) => {
      const value = type.readValueFromPointer(pointer)
      pointer += type.argPackAdvance
      return value
    })
    const result = kind === 1 ? new method(...values) : method.call(...(kind === 0 ? [object] : []), ...values)
    if (!retType.isVoid) return emval_returnValue(retType, destructors, result)
  }`,
}

export function withoutEval(transcoder: string): string {
  return Object.entries(REWRITES).reduce((source, [evaluation, closure]) => {
    if (!source.includes(evaluation)) throw new Error(`The Basis transcoder no longer has ${evaluation}`)
    return source.replace(evaluation, closure)
  }, transcoder)
}
