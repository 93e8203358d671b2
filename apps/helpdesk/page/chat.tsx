import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } from 'ai'
import { useEffect, useState } from 'react'
import { api, chatPath, type History, loadHistory, type Message } from './api.ts'
import { Composer } from './composer.tsx'
import { Icon } from './icon.tsx'
import { MessageView } from './message-view.tsx'

const suggestions = [
  'Where is order 1042?',
  'What is our policy on damaged goods?',
  'Has the invoice for order 1042 been paid?',
  'Refund 349 euros for order 1041.',
]

// The server has the history, so earlier files need not be uploaded again.
const transport = new DefaultChatTransport<Message>({
  prepareSendMessagesRequest: ({ id, messages, trigger, messageId }) => ({
    body: { id, trigger, messageId, message: messages.at(-1) },
  }),
})

export function Chat({ id, history, onActivity }: { id: string; history: History; onActivity: () => void }) {
  const chat = useChat<Message>({
    id,
    transport,
    messages: history.messages,
    resume: true,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  })
  const { messages, status } = chat
  const [cursor, setCursor] = useState(history.nextCursor)
  const last = messages.at(-1)
  const isBusy = status === 'submitted' || status === 'streaming'
  useEffect(onActivity, [last?.id, isBusy])
  // Leaving closes the connection. The answer goes on, and is resumed when the conversation is opened again.
  useEffect(() => () => void chat.stop(), [])

  const stop = () => api(`${chatPath(id)}/stream`, { method: 'DELETE' }).catch(() => chat.stop())

  async function showEarlier() {
    const earlier = await loadHistory(id, cursor)
    chat.setMessages((shown) => [...earlier.messages, ...shown])
    setCursor(earlier.nextCursor)
  }

  const problem = isBusy ? undefined : (chat.error?.message ?? last?.metadata?.error)
  const canRetry = last?.role === 'user' || last?.metadata?.status === 'failed'

  return (
    <>
      <div className="scroller">
        <div className="messages" role="log" aria-busy={isBusy}>
          {cursor && (
            <button className="quiet" onClick={() => void showEarlier()}>
              Show earlier messages
            </button>
          )}
          {messages.length === 0 && <Welcome onChoose={(text) => void chat.sendMessage({ text })} />}
          {messages.map((message) => (
            <MessageView
              key={message.id}
              message={message}
              isLast={message === last}
              onAnswer={isBusy || message !== last ? undefined : (answer) => void chat.addToolApprovalResponse(answer)}
            />
          ))}
          {isBusy && <div className="typing" role="status" aria-label="The assistant is working" />}
          {problem && (
            <p className="notice error" role="alert">
              {problem}
              <button onClick={() => (canRetry ? void chat.regenerate() : location.reload())}>
                <Icon name="again" /> {canRetry ? 'Try again' : 'Reload'}
              </button>
            </p>
          )}
        </div>
      </div>
      <Composer
        isBusy={isBusy}
        onSend={(message) => void chat.sendMessage(message)}
        onStop={last?.role === 'assistant' ? () => void stop() : undefined}
      />
    </>
  )
}

const Welcome = ({ onChoose }: { onChoose: (text: string) => void }) => (
  <section className="welcome">
    <h2>What does the customer need?</h2>
    <p>Track an order, check a policy or an invoice, or issue a refund.</p>
    <div>
      {suggestions.map((text) => (
        <button key={text} onClick={() => onChoose(text)}>
          {text}
        </button>
      ))}
    </div>
  </section>
)
