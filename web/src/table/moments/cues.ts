/** Something that a seat has done or suffered in everybody's sight. */
export interface Cue {
  kind:
    | "knock"
    | "thirty-one"
    | "fire"
    | "pays"
    | "scores"
    | "swims"
    | "out"
    | "comes"
    | "stays-home"
    | "weis"
    | "stoeck"
    | "big-trick"
    | "offers"
    | "declines"
    | "falls";
  seat: number;
  number?: number;
}
