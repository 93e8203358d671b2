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

export interface Invoice {
  id: string
  order_id: number
  vat_percent: number
  payment: string
}

const sampleInvoices: Invoice[] = [
  { id: 'INV-7301', order_id: 1040, vat_percent: 19, payment: 'paid by card' },
  { id: 'INV-7302', order_id: 1041, vat_percent: 19, payment: 'paid by card' },
  { id: 'INV-7303', order_id: 1042, vat_percent: 19, payment: 'paid by bank transfer' },
]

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
    // Several processes may start on an empty database at once.
    if (db.client.dialect === 'postgresql') await trx.raw("select pg_advisory_xact_lock(hashtext('helpdesk'))")

    async function create(name: string, rows: object[], define: (table: Knex.CreateTableBuilder) => void) {
      if (await trx.schema.hasTable(name)) return
      await trx.schema.createTable(name, define)
      if (rows.length > 0) await trx(name).insert(rows)
    }
    await create('orders', sampleOrders, (table) => {
      table.integer('id').primary()
      table.string('item').notNullable()
      table.integer('cents').notNullable()
      table.string('status').notNullable()
    })
    await create('refunds', [], (table) => {
      table.string('id').primary()
      table.integer('order_id').notNullable().references('orders.id').index()
      table.integer('cents').notNullable()
    })
    await create('invoices', sampleInvoices, (table) => {
      table.string('id').primary()
      table.integer('order_id').notNullable().references('orders.id').unique()
      table.integer('vat_percent').notNullable()
      table.string('payment').notNullable()
    })
  })
}
