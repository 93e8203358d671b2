import type { Knex } from 'knex'

export interface Order {
  id: number
  item: string
  cents: number
  status: string
}

export interface Refund {
  /** The call's idempotency key. */
  id: string
  order_id: number
  cents: number
}

const sampleOrders: Order[] = [
  { id: 1040, item: 'Desk lamp', cents: 39_00, status: 'delivered on Monday' },
  { id: 1041, item: 'Espresso machine', cents: 349_00, status: 'delivered on Tuesday, reported damaged' },
  {
    id: 1042,
    item: 'Walnut bookshelf',
    cents: 189_00,
    status: 'shipped, now at the Leipzig depot, arriving on Friday',
  },
  { id: 1043, item: 'Wool blanket', cents: 79_50, status: 'being packed' },
]

export function createShop(db: Knex): Promise<void> {
  return db.transaction(async (trx) => {
    if (await trx.schema.hasTable('orders')) return
    await trx.schema.createTable('orders', (table) => {
      table.integer('id').primary()
      table.string('item').notNullable()
      table.integer('cents').notNullable()
      table.string('status').notNullable()
    })
    await trx.schema.createTable('refunds', (table) => {
      table.string('id').primary()
      table.integer('order_id').notNullable().references('orders.id').index()
      table.integer('cents').notNullable()
    })
    await trx<Order>('orders').insert(sampleOrders)
  })
}
