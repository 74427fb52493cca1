/** Every number is whole, and from 0 to 9,999; a modifier, a margin, a trait and some games' points may be as far below 0. `null` and `undefined` are the same as leaving a field out. */
type Optional<T> = { [Field in keyof T]?: T[Field] | null | undefined };

export type Material = "soft" | "flexible" | "rigid";
export type DamageType = "cut" | "stab" | "blunt";
export type Part = "head" | "torso" | "left_arm" | "right_arm" | "left_leg" | "right_leg";

/** The standard game's options for a hit. The first value of each is its default. */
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
  game?: null | undefined;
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
  cover: number[];
  /** What each of the game's further pools lost, and what is left of it. */
  harm: Record<string, number>;
  pools: Record<string, number>;
  /** The ids of the states that hold, sorted. */
  states: string[];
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

export type CheckQuestion = { ask: "check"; game?: null | undefined } & Check;

/** Chances, from 0 to 1. */
export interface CheckAnswer {
  /** Critical rolls included. */
  success: number;
  critical: number;
  fumble: number;
}

export interface OddsQuestion {
  ask: "odds";
  game?: null | undefined;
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

/** Without a `blow` they never attack. */
export type Fighter = OddsQuestion["target"] & { initiative: number } & Optional<Pick<OddsQuestion, "blow" | "attack">>;

/** Two sides, of 1 to 100 each. The higher initiative acts first, and on a tie the first listed. */
type Fight<One> = { ask: "fight"; sides: readonly [readonly One[], readonly One[]] } & Optional<{
  /** From 1 to 10,000,000. */
  runs: number;
  seed: number;
  /** The weakest has the fewest points left. */
  targets: "random" | "weakest";
}>;

export type FightQuestion = Fight<Fighter> & Optional<{ game: never; rules: Rules }>;

export interface FightAnswer {
  /** Each side's chance. What is left over is undecided after 100 rounds. */
  wins: [number, number];
  /** Each fighter's chance to end down, by side. */
  down: [number[], number[]];
  /** The last round counts whole. */
  mean_rounds: number;
  /** The widest 95% half-width of those chances. */
  margin: number;
  /** How many were played, in all runs. */
  attacks: number;
}

/** The ids that each shipped game has. A question of one of them is checked against these. */
export interface Games {
  standard: {
    type: "cut" | "stab" | "blunt";
    material: "soft" | "flexible" | "rigid";
    part: "head" | "torso" | "right_arm" | "left_arm" | "right_leg" | "left_leg" | "right_foreleg" | "left_foreleg" | "right_hind_leg" | "left_hind_leg" | "right_wing" | "left_wing" | "whole_body";
    attribute: "strength" | "dexterity" | "health" | "perception" | "intelligence";
    blow_trait: "gap" | "vital" | "armor_piercing";
    piece_trait: never;
    target_trait: never;
    pool: "critical";
    option: "armor_rounding" | "damage_rounding" | "halvings_stack" | "piercing_halves" | "worn_layers" | "cap_layer_bonus" | "bruising" | "wear" | "critical_pool" | "wound_levels" | "head_multiplier" | "heavy" | "worse" | "stun_turns" | "check_style" | "passive" | "range_penalty" | "prone_penalty";
  };
  "cyberpunk-2020": {
    type: "bullet" | "edged" | "blunt";
    material: "soft" | "hard";
    part: "head" | "torso" | "right_arm" | "left_arm" | "right_leg" | "left_leg";
    attribute: "intelligence" | "reflexes" | "technique" | "cool" | "attractiveness" | "luck" | "move" | "body" | "empathy";
    blow_trait: "rate" | "shots_fired" | "point_blank" | "armor_piercing";
    piece_trait: never;
    target_trait: never;
    pool: never;
    option: "armor_wears" | "cover_counts" | "head_doubles" | "prone_penalty";
  };
  "cyberpunk-red": {
    type: "ranged" | "melee" | "brawling";
    material: never;
    part: "head" | "body" | "leg" | "held_thing";
    attribute: "intelligence" | "reflexes" | "dexterity" | "technique" | "cool" | "will" | "luck" | "move" | "body" | "empathy";
    blow_trait: "twice" | "autofire" | "dv_6" | "dv_12" | "dv_25" | "dv_50" | "dv_100" | "dv_200" | "dv_400" | "dv_800" | "automatic" | "sixes" | "armor_piercing";
    piece_trait: never;
    target_trait: never;
    pool: never;
    option: "prone_penalty";
  };
  witcher: {
    type: "slashing" | "piercing" | "bludgeoning" | "fire";
    material: never;
    part: "head" | "torso" | "right_arm" | "left_arm" | "right_leg" | "left_leg" | "right_limb" | "left_limb" | "tail";
    attribute: "intelligence" | "reflexes" | "dexterity" | "body" | "speed" | "empathy" | "craft" | "will" | "luck";
    blow_trait: "improved_piercing" | "crushing" | "silver" | "crossbow" | "strong" | "armor_piercing";
    piece_trait: "resists";
    target_trait: "needs_silver" | "vulnerable";
    pool: "stamina";
    option: "resistance_first" | "prone_penalty";
  };
  mythras: {
    type: "weapon";
    material: never;
    part: "head" | "chest" | "abdomen" | "right_arm" | "left_arm" | "right_leg" | "left_leg";
    attribute: "strength" | "constitution" | "size" | "dexterity" | "intelligence" | "power" | "charisma";
    blow_trait: "size" | "parried_half" | "parried_whole" | "bypass" | "maximised" | "attack_roll";
    piece_trait: never;
    target_trait: "hide";
    pool: never;
    option: "prone_penalty";
  };
  "wfrp-4": {
    type: "melee" | "ranged";
    material: "leather" | "metal";
    part: "head" | "body" | "right_arm" | "left_arm" | "right_leg" | "left_leg";
    attribute: "weapon_skill" | "ballistic_skill" | "strength" | "toughness" | "alertness" | "agility" | "dexterity" | "intelligence" | "willpower" | "fellowship";
    blow_trait: "penetrating" | "undamaging" | "hack" | "double";
    piece_trait: never;
    target_trait: never;
    pool: never;
    option: "prone_penalty";
  };
  "gurps-4": {
    type: "crushing" | "cutting" | "impaling" | "small_piercing" | "piercing" | "large_piercing" | "huge_piercing" | "burning";
    material: "flexible" | "rigid";
    part: "skull" | "face" | "neck" | "torso" | "vitals" | "groin" | "right_arm" | "left_arm" | "hand" | "right_leg" | "left_leg" | "foot";
    attribute: "strength" | "dexterity" | "intelligence" | "health";
    blow_trait: "divisor" | "rate" | "recoil" | "shots_fired";
    piece_trait: never;
    target_trait: never;
    pool: never;
    option: "unaimed_on_torso" | "prone_penalty";
  };
}

/** The text of a game's file, or the same as an object. */
export type WholeGame = string | { readonly [section: string]: unknown };

/** Those of a game that is not shipped, which only `ask` can check. */
interface AnyIds {
  type: string;
  material: string;
  part: string;
  attribute: string;
  blow_trait: string;
  piece_trait: string;
  target_trait: string;
  pool: string;
  option: string;
}

type Ids<Game> = Game extends keyof Games ? Games[Game] : AnyIds;

/** Where a game has no such ids, only an empty object fits. */
type ById<Id extends string, Value> = [Id] extends [never] ? Record<string, never> : Optional<Record<Id, Value>>;

/** A number, with 1 for a mark, or a list of damage types. */
type Traits<Id extends string, Of extends AnyIds> = ById<Id, number | readonly Of["type"][]>;

/** It has a `material` where the game has any. */
type GameArmor<Of extends AnyIds> = { value: number } & Optional<{ material: Of["material"]; traits: Traits<Of["piece_trait"], Of> }>;

type GameLayers<Of extends AnyIds> = Optional<{
  /** From the skin outward. */
  armor: readonly GameArmor<Of>[];
  /** Only where a shield is a layer. */
  shield: number;
  /** From the target outward. */
  cover: readonly ({ value: number } & Optional<{ armor: readonly GameArmor<Of>[] }>)[];
  multiplier: number;
}>;

/** What is left, and the most. Where a pool is by part, they are that part's. */
type Points<Of extends AnyIds> = Optional<{
  hp: number;
  max_hp: number;
  pools: ById<Of["pool"] | `max_${Of["pool"]}`, number>;
}>;

type GameTarget<Of extends AnyIds> = Points<Of> &
  Optional<{
    critical_hp: number;
    /** One that is left out is average. */
    attributes: ById<Of["attribute"], number>;
    traits: Traits<Of["target_trait"], Of>;
  }>;

type GameManner<Of extends AnyIds> = { type: Of["type"] } & Omit<Manner, "type"> &
  Optional<{
    traits: Traits<Of["blow_trait"], Of>;
    /** The attack's; 0 if left out. */
    margin: number;
  }>;

/** `Game` is the id of a shipped game, or a whole game. `rules` sets its options. */
type InGame<Game> = { game: Game } & Optional<{ rules: ById<Ids<Game>["option"], boolean | number | string> }>;

/** With the game's own dice. `defence` is the rating of a defender who rolls too. */
export type GameCheck = { rating: number } & Optional<{ modifier: number; difficulty: number; defence: number }>;

export type GameHitQuestion<Game extends WholeGame = WholeGame> = InGame<Game> & {
  ask: "hit";
  blow: GameManner<Ids<Game>> & { damage: number } & Optional<{ critical: string }>;
  /** `part` is needed where the game's hit turns on it. */
  target: { hp: number } & GameTarget<Ids<Game>> & GameLayers<Ids<Game>> & Optional<{ part: Ids<Game>["part"]; armor_elsewhere: boolean }>;
};

export type GameOddsQuestion<Game extends WholeGame = WholeGame> = InGame<Game> & {
  ask: "odds";
  /** From 1 to 300. */
  blows: number;
  blow: GameManner<Ids<Game>> & { dice: string } & Optional<{ aim: Ids<Game>["part"] }>;
  /** Without it, every blow hits. */
  attack?: GameCheck | null | undefined;
  /** `parts` are those of the game's first body. Where hit points are by part, each needs its `hp`. */
  target: GameTarget<Ids<Game>> & Optional<{ parts: ById<Ids<Game>["part"], GameLayers<Ids<Game>> & Points<Ids<Game>>> }>;
};

export type GameFighter<Game extends WholeGame = WholeGame> = GameOddsQuestion<Game>["target"] & { initiative: number } &
  Optional<Pick<GameOddsQuestion<Game>, "blow" | "attack">>;

export type GameFightQuestion<Game extends WholeGame = WholeGame> = InGame<Game> & Fight<GameFighter<Game>>;

export type GameCheckQuestion<Game extends WholeGame = WholeGame> = InGame<Game> & { ask: "check" } & GameCheck;

/** A cell is axial, `[q, r]`. A point is `[x, y]`, and a cell's centre is `[120q + 60r, 120r]`. Both may be negative. */
export type Pair = readonly [number, number];

/** `facing` goes clockwise from 0, which is east. */
export type Figure = { at: Pair } & Optional<{ facing: 0 | 1 | 2 | 3 | 4 | 5; stance: "standing" | "crouching" | "prone" }>;

export interface Obstacle {
  /** In tenths of a yard. */
  height: number;
  value: number;
}

export type CoverQuestion = { ask: "cover"; attacker: Figure; target: Figure } & Optional<{
  map: Optional<{
    /** Between two points. */
    walls: readonly (Obstacle & { from: Pair; to: Pair })[];
    things: readonly (Obstacle & { at: Pair } & Optional<{ narrow: boolean }>)[];
    people: readonly Figure[];
  }>;
}>;

export interface CoverAnswer {
  /** In cells. */
  distance: number;
  from_behind: boolean;
  /** Some part is hidden by nothing but people. */
  seen: boolean;
  /** What hides each part, from the target outward. A person is 10. */
  cover: Record<Part, number[]>;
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
export function ask(question: CoverQuestion): CoverAnswer;
export function ask(question: FightQuestion): FightAnswer;
export function ask<Game extends WholeGame>(question: GameHitQuestion<Game>): HitAnswer;
export function ask<Game extends WholeGame>(question: GameOddsQuestion<Game>): OddsAnswer;
export function ask<Game extends WholeGame>(question: GameCheckQuestion<Game>): CheckAnswer;
export function ask<Game extends WholeGame>(question: GameFightQuestion<Game>): FightAnswer;
export function ask(question: HitQuestion | OddsQuestion): HitAnswer | OddsAnswer;
export function ask(question: HitQuestion | OddsQuestion | CheckQuestion): HitAnswer | OddsAnswer | CheckAnswer;

export {};
