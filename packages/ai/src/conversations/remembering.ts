// What only a saved run needs, to be loaded as one.
export { findConversation } from './find-conversation.ts'
export { openTurn } from './open-turn.ts'
export { writeTitle } from './write-title.ts'
