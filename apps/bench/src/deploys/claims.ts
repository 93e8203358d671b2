export interface Observations {
  /** Each conversation's orders, as they were sent. */
  conversations: string[][]
  /** Each payment, as it was made. */
  ledger: string[]
  /** By order. An answer lists the prompts and tool results that the model was sent. */
  answers: Map<string, string>
}

/** Each list must be empty. */
export function checkClaims({ conversations, ledger, answers }: Observations) {
  const orders = conversations.flat()
  const answerTo = (sent: string[]) => sent.map((order) => `${order};"paid ${order}";`).join('')
  const withAnswer = (order: string) => `${order}: ${answers.get(order)}`
  return {
    'runs lost or wrongly answered': conversations
      .flatMap((sent) => sent.filter((order, at) => answers.get(order) !== answerTo(sent.slice(0, at + 1))))
      .map(withAnswer),
    'tools run twice': orders.filter((order) => ledger.indexOf(order) !== ledger.lastIndexOf(order)),
    'tools never run': orders.filter((order) => !ledger.includes(order)),
    'outcomes unknown': orders.filter((order) => answers.get(order)?.includes('outcome is unknown')),
    'prompts out of order': conversations.flatMap((sent) =>
      sent.filter((order, at) => at > 0 && ledger.indexOf(order) < ledger.indexOf(sent[at - 1]!)),
    ),
  }
}
