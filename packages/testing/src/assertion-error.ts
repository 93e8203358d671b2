/** Not Node's own, whose empty `actual` and `expected` some runners would show as a difference. */
export class AssertionError extends Error {
  override readonly name = 'AssertionError'
}
