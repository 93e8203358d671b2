export { priceList, pricesDate } from './list.ts'
export type { ListedPrice } from './listed-price.ts'
export { prices } from './prices.ts'
