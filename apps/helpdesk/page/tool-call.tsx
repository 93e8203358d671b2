import { type DynamicToolUIPart, getToolName, type ToolUIPart } from 'ai'
import { Icon } from './icon.tsx'

export type OnAnswer = (answer: { id: string; approved: boolean }) => void

type Call = ToolUIPart | DynamicToolUIPart
type Input = Partial<Record<'order' | 'amount' | 'query', string | number>>

const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' })

const titles: Record<string, (input: Input) => string> = {
  look_up_order: ({ order = '' }) => `Look up order ${order}`,
  look_up_invoice: ({ order = '' }) => `Look up the invoice of order ${order}`,
  refund_order: ({ order = '', amount }) => `Refund ${euros.format(Number(amount))} on order ${order}`,
  search_policies: ({ query = '' }) => `Search the policies for “${query}”`,
  check_invoice: () => 'Ask the billing agent',
}

function titleOf(call: Call): string {
  const name = getToolName(call)
  return Object.hasOwn(titles, name) ? titles[name]!(call.input ?? {}) : name
}

function outcomeOf(call: Call) {
  switch (call.state) {
    case 'output-available':
      return { icon: 'check', label: call.approval && 'Approved', details: call.output } as const
    case 'output-error':
      return { icon: 'cross', label: 'Not done', details: call.errorText } as const
    case 'output-denied':
      return { icon: 'cross', label: 'Declined', details: 'This was declined, so nothing was done.' } as const
    // A later message has taken the place of a decision.
    case 'approval-requested':
      return { icon: 'cross', label: 'Not done', details: 'This was never decided, so nothing was done.' } as const
    default:
      return { icon: 'busy', label: undefined, details: call.input } as const
  }
}

export function ToolCall({ call, isStale, onAnswer }: { call: Call; isStale: boolean; onAnswer?: OnAnswer }) {
  if (call.state === 'approval-requested' && !isStale) {
    const { id, requestReason } = call.approval
    return (
      <section className="approval" aria-label="Approval needed">
        <Icon name="shield" />
        <div>
          <h3>{titleOf(call)}</h3>
          <p>{requestReason}</p>
        </div>
        <button disabled={!onAnswer} onClick={() => onAnswer?.({ id, approved: false })}>
          Decline
        </button>
        <button className="primary" disabled={!onAnswer} onClick={() => onAnswer?.({ id, approved: true })}>
          Approve
        </button>
      </section>
    )
  }

  const { icon, label, details } = outcomeOf(call)
  return (
    <details className={call.toolMetadata ? 'call inner' : 'call'}>
      <summary>
        <Icon name={icon} /> {titleOf(call)} {label && <b>{label}</b>}
      </summary>
      <pre>{typeof details === 'string' ? details : JSON.stringify(details, null, 2)}</pre>
    </details>
  )
}
