import { tool, ToolError } from '@troupe/ai'
import type { Knex } from 'knex'
import { z } from 'zod'
import type { Order, Refund } from './shop.ts'

export const orderNumber = z.int32().describe('The order number.')

export async function findOrder(db: Knex, id: number) {
  const order = await db<Order>('orders').where({ id }).forUpdate().first()
  if (!order) throw new ToolError(`There is no order ${id}.`)
  const refunds = await db<Refund>('refunds').where({ order_id: id })
  return { ...order, refunds, refundedCents: refunds.reduce((sum, refund) => sum + refund.cents, 0) }
}

export const lookUpOrder = (db: Knex) =>
  tool({
    name: 'look_up_order',
    description: 'Look up where an order is and what it cost.',
    input: z.object({ order: orderNumber }),
    idempotent: true,
    async execute({ order }) {
      const { item, status, cents, refundedCents } = await findOrder(db, order)
      return { order, item, status, total: cents / 100, refunded: refundedCents / 100 }
    },
  })

export const listOrders = (db: Knex) =>
  tool({
    name: 'list_orders',
    description: 'List the latest orders and where they are.',
    idempotent: true,
    async execute() {
      const orders = await db<Order>('orders').orderBy('id', 'desc').limit(50)
      return orders.map(({ id, item, status }) => ({ order: id, item, status }))
    },
  })

export const refundOrder = (db: Knex, approvalLimit: number) =>
  tool({
    name: 'refund_order',
    description: 'Refund money to the customer of an order.',
    input: z.object({ order: orderNumber, amount: z.number().min(0.01).describe('The amount in euros.') }),
    needsApproval: ({ amount }) =>
      amount > approvalLimit && `Refunds ${approvalLimit > 0 ? `above €${approvalLimit} ` : ''}need your approval.`,
    // A refund is recorded under its call's key, so one that a crash interrupted can safely be tried again.
    idempotent: true,
    execute: ({ order, amount }, { idempotencyKey }) =>
      db.transaction(async (trx) => {
        const cents = Math.round(amount * 100)
        const found = await findOrder(trx, order)
        if (!found.refunds.some((refund) => refund.id === idempotencyKey)) {
          const left = found.cents - found.refundedCents
          if (cents > left) throw new ToolError(`Only ${left / 100} of order ${order} is left to refund.`)
          await trx<Refund>('refunds').insert({ id: idempotencyKey, order_id: order, cents })
        }
        return { order, refunded: cents / 100 }
      }),
  })
