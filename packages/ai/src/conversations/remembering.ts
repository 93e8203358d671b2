// What only a saved run needs, to be loaded as one.
export { openTurn } from './open-turn.ts'
export { writeTitle } from './write-title.ts'
