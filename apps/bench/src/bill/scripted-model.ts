import { filler } from './filler.ts'
import { blocksOf, type MessagesRequest, type ReplyBlock, textOf } from './messages-api.ts'

const say = (text: string): ReplyBlock[] => [{ type: 'text', text }]
const wordsOf = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? []
const sentencesOf = (texts: string[]) => texts.flatMap((text) => text.split(/(?<=[.?])\s+/))

/**
 * Stands in for the model. It keeps nothing between requests and knows none of the facts that it is asked for, so what
 * it says of a conversation can only come from the request. `serial` makes its ids and its small talk differ.
 */
export function scriptedReply({ messages, tools }: MessagesRequest, serial: number): ReplyBlock[] {
  const blocks = messages.flatMap(({ content }) => blocksOf(content))
  const texts = blocks.map(textOf)
  const last = texts.at(-1) ?? ''
  const mostWords = /notes.* at most (\d+) words/s.exec(last)?.[1]
  if (mostWords) return say(summarise(sentencesOf(texts.slice(0, -1)), Number(mostWords)))
  if (last.endsWith('?')) return say(lookUp(sentencesOf(texts.slice(0, -1)), last))
  if (!tools?.length) return say(filler(-serial - 2, 800))

  const task = texts
    .map((text) => /Read pages 1 to (\d+), (\d+) at a time, and then say "(.+?)"/.exec(text))
    .find(Boolean)
  if (!task) return say('I do not know what my task is.')
  const read = blocks.findLast(({ type }) => type === 'tool_use')?.input?.page ?? 0
  const length = Math.min(Number(task[2]), Number(task[1]) - read)
  if (length <= 0) return say(task[3]!)
  return Array.from({ length }, (_, at) => ({
    type: 'tool_use',
    id: `toolu_${serial}_${at}`,
    name: 'read_page',
    input: { page: read + at + 1 },
  }))
}

/** How unusual a word is among these sentences. */
function rarityIn(sentences: string[]): (word: string) => number {
  const counts = new Map<string, number>()
  for (const word of sentences.flatMap(wordsOf)) counts.set(word, (counts.get(word) ?? 0) + 1)
  return (word) => 1 / (counts.get(word) ?? Infinity)
}

const ranked = (sentences: string[], score: (word: string) => number) =>
  [...new Set(sentences)]
    .map((sentence) => ({ sentence, score: wordsOf(sentence).reduce((sum, word) => sum + score(word), 0) }))
    .toSorted((a, b) => b.score - a.score)

/** The sentences with the most unusual words, wherever they stand, up to the length that was asked for. */
function summarise(sentences: string[], mostWords: number): string {
  const kept = new Set<string>()
  let words = 0
  for (const { sentence } of ranked(sentences, rarityIn(sentences))) {
    if ((words += wordsOf(sentence).length) > mostWords) break
    kept.add(sentence)
  }
  return [...new Set(sentences)].filter((sentence) => kept.has(sentence)).join(' ')
}

/** The sentence that shares the most unusual words with the question. */
function lookUp(sentences: string[], question: string): string {
  const asked = new Set(wordsOf(question))
  const rarity = rarityIn(sentences)
  const [best] = ranked(sentences, (word) => (asked.has(word) ? rarity(word) : 0))
  return best?.score ? best.sentence : 'I do not know.'
}
