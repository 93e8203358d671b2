export const articles = [
  {
    title: 'Returns',
    body: 'Customers may return an unused item within 30 days of delivery. Sending it back is free with our label.',
  },
  {
    title: 'Damaged goods',
    body: 'An item that arrives damaged or broken is replaced or refunded in full. Ask for a photo within 14 days.',
  },
  {
    title: 'Refunds',
    body: 'Money goes back to the original payment method within 5 working days. Refunds above 100 euros need approval.',
  },
  {
    title: 'Shipping',
    body: 'Delivery takes 2 to 4 working days. It costs 4.90 euros, and is free from 50 euros. We ship within the EU only.',
  },
  {
    title: 'Lost parcels',
    body: 'A parcel counts as lost when its tracking has not moved for 7 days. We then send the order again at no cost.',
  },
  {
    title: 'Warranty',
    body: 'Every product is guaranteed against defects for 2 years. This warranty does not cover wear or accidents.',
  },
  {
    title: 'Cancelling an order',
    body: 'An order can be cancelled or changed at no cost until it is shipped. After that, it must be returned.',
  },
]
