/** Every number is whole, and but for a modifier, from 0 to 9,999. `null` and `undefined` are the same as leaving a field out. */
type Optional<T> = { [Field in keyof T]?: T[Field] | null | undefined };

export type Material = "soft" | "flexible" | "rigid";
export type DamageType = "cut" | "stab" | "blunt";
export type Part = "head" | "torso" | "left_arm" | "right_arm" | "left_leg" | "right_leg";

/** The house-rule switches. The first value of each is its default. */
export type Rules = Optional<{
  armor_rounding: "up" | "down";
  damage_rounding: "up" | "down";
  halvings_stack: false | true;
  piercing_halves: "each" | "total";
  worn_layers: false | true;
  cap_layer_bonus: false | true;
  bruising: true | false;
  wear: "armor" | "off" | "armor_and_shield";
}>;

export interface Armor {
  value: number;
  material: Material;
}

/** A held person has the value 10, and their own armor. */
export type Cover = { value: number } & Optional<{ armor: readonly Armor[] }>;

/** What stands before one part. */
export type Layers = Optional<{
  /** From the skin outward. */
  armor: readonly Armor[];
  shield: number;
  /** From the target outward. */
  cover: readonly Cover[];
  multiplier: number;
}>;

/** Without `critical_hp` there is no such pool. */
export type Pools = { hp: number } & Optional<{ critical_hp: number }>;

export type Manner = { type: DamageType } & Optional<{
  armor_piercing: "weapon" | "arrow";
  /** Bare hands, which must be blunt and not armor-piercing. */
  unarmed: boolean;
  /** The attacker's; 5 if left out. */
  strength: number;
}>;

export interface HitQuestion {
  ask: "hit";
  rules?: Rules | null | undefined;
  /** `damage` is the rolled total with any bonus. */
  blow: Manner & { damage: number } & Optional<{ critical: "gap" | "vital" | "vital_gap" }>;
  /** `armor_elsewhere`: a piece above 0 is worn on another part. */
  target: Pools & Layers & Optional<{ armor_elsewhere: boolean }>;
}

export interface HitAnswer {
  /** After halving and layering. */
  protection: number;
  wounds: number;
  bruises: number;
  /** Dealt straight to critical hit points. */
  vital: number;
  /** This and the rest are the target afterwards. */
  hp: number;
  critical_hp: number | null;
  down: boolean;
  armor: number[];
  shield: number;
}

/** The dice, and the totals that succeed or fail by themselves. */
type CheckDice = { dice: string; rating: number } & Optional<{
  modifier: number;
  critical: readonly number[];
  fumble: readonly number[];
}>;

/** `defence` is the rating of a defender who rolls the same dice. */
export type Check = CheckDice &
  (
    | ({ style: "over"; difficulty: number } & Optional<{ defence: never }>)
    | ({ style: "over"; defence: number } & Optional<{ difficulty: never }>)
    | ({ style: "under" } & Optional<{ defence: number; difficulty: never }>)
  );

export type CheckQuestion = { ask: "check" } & Check;

/** Chances, from 0 to 1. */
export interface CheckAnswer {
  /** Critical rolls included. */
  success: number;
  critical: number;
  fumble: number;
}

export interface OddsQuestion {
  ask: "odds";
  rules?: Rules | null | undefined;
  /** From 1 to 300. */
  blows: number;
  /** `dice` such as `"2d6+1"`. Without `aim`, each location is rolled. */
  blow: Manner & { dice: string } & Optional<{ aim: Part }>;
  /** Without it, every blow hits. The penalty of an aim goes in its `modifier`. */
  attack?: Check | null | undefined;
  /** A part that is left out is bare. */
  target: Pools & Optional<{ parts: Optional<Record<Part, Layers>> }>;
}

export interface OddsAnswer {
  /** The first blow's mean wounds plus bruises. */
  mean_harm: number;
  /** The chance to be down after 1, 2, … blows. */
  down_after: number[];
  /** Only for an estimate: its widest 95% half-width. */
  margin?: number;
}

/** What `ask` throws. Its message begins with the field. */
export interface QuestionError extends Error {
  /** Such as `target.armor[0].value`. */
  field: string;
}

/** @throws {QuestionError} */
export function ask(question: HitQuestion): HitAnswer;
export function ask(question: OddsQuestion): OddsAnswer;
export function ask(question: CheckQuestion): CheckAnswer;
export function ask(question: HitQuestion | OddsQuestion): HitAnswer | OddsAnswer;
export function ask(question: HitQuestion | OddsQuestion | CheckQuestion): HitAnswer | OddsAnswer | CheckAnswer;

export {};
