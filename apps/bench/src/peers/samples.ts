// What the mock provider says, which is also what each contender's output is checked against.

const words = ['The', ' parcel', ' left', ' our', ' warehouse', ' in', ' Malmö', ' on', ' Monday', '.\n']

export const deltasOf = (count: number): string[] => Array.from({ length: count }, (_, at) => words[at % words.length]!)

export const answer = deltasOf(60).join('')

/** The answer at the end of a tool loop, which only the right results lead to. */
export const answerAfter = (results: unknown[]): string => `${answer}${JSON.stringify(results)}`

export const orderOf = (number: number) => ({ number, status: 'shipped' })

/** An object whose JSON takes about this many bytes. */
export function catalogueOf(bytes: number) {
  const item = (id: number) => ({ id, name: `Product ${id}`, tags: ['new', 'blue'], note: 'Ships in two days.' })
  const length = Math.ceil(bytes / (JSON.stringify(item(100)).length + 1))
  return { items: Array.from({ length }, (_, id) => item(id)) }
}

export const dimensions = 1536

/** Like a real vector in the length of its digits. */
export const vectorOf = (index: number): number[] =>
  Array.from({ length: dimensions }, (_, at) => Math.round(Math.sin(index * dimensions + at) * 5e7) / 1e9 || 0)
