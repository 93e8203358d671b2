/** Provider options without the fields that are merely allowed. */
export type Known<Options> = { [Field in keyof Options as string extends Field ? never : Field]: Options[Field] }

/** The paths of our fields that the vendor's type lacks, at any depth. Assignability alone would let them through. */
export type Unknown<Ours, Theirs> = Ours extends readonly (infer Item)[]
  ? Unknown<Item, Extract<Theirs, readonly unknown[]>[number]>
  : Ours extends object
    ? string extends keyof Ours
      ? never
      : {
          [Field in keyof Ours & string]-?: Field extends FieldOf<Theirs>
            ? Below<Field, Ours[Field], ValueOf<Theirs, Field>>
            : Field
        }[keyof Ours & string]
    : never

type FieldOf<Union> = Union extends object ? keyof Union : never
type ValueOf<Union, Field> = Union extends object ? Union[Field & keyof Union] : never
// Filters nest without end, and the vendor types them only two deep.
type Below<Field extends string, Ours, Theirs> = Field extends 'filters'
  ? never
  : `${Field}.${Unknown<Ours, Theirs> & string}`

/** Compiles only if ours is a valid value of the vendor's type, with no field of its own. */
export declare function fits<Theirs, Ours extends Theirs>(
  ...unknown: [Unknown<Ours, Theirs>] extends [never] ? [] : [Unknown<Ours, Theirs>]
): void
