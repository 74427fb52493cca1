//! What a game's formulas read. A ruling is remembered under just those things, so that it serves as often as it can.

use crate::attack::Fall;
use crate::game::{Effect, HouseRules, Input, Lasting, Owner, Pool, Rolled, SHORTFALL, Script, Stays, Traits, What};

/// Which of someone's points a ruling turns on, or changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reads {
    /// A bit for each pool.
    pub pools: u8,
    /// On every part, and not only on the one at hand.
    pub whole_body: bool,
}

impl Reads {
    pub const NOTHING: Self = Self { pools: 0, whole_body: false };
    pub const ALL: Self = Self { pools: u8::MAX, whole_body: true };

    pub fn and(self, other: Self) -> Self {
        Self { pools: self.pools | other.pools, whole_body: self.whole_body || other.whole_body }
    }

    /// With those that it spills into.
    fn of_pool(pool: Pool, rules: &HouseRules) -> Self {
        let chain = std::iter::successors(rules.pool(pool), |kind| rules.pool(kind.spills_into?));
        let places = chain.filter_map(|kind| rules.pools.iter().position(|other| other.id == kind.id));
        Self { pools: places.fold(0, |all, place| all | 1 << place), whole_body: false }
    }

    fn of_inputs(inputs: &[&Input], rules: &HouseRules) -> Self {
        let pool = |input: &&Input| if let What::Left(pool) = input.what { pool } else { Pool::HitPoints };
        let pools = inputs.iter().filter(|input| is_a_number_in_play(input)).map(pool);
        pools.fold(Self::NOTHING, |all, pool| all.and(Self::of_pool(pool, rules)))
    }

    fn of_effects(effects: &[Effect], rules: &HouseRules) -> Self {
        let changes = |effect: &Effect| match effect.lose {
            _ if effect.leaves == Some(Lasting::Weakened) => Self::ALL,
            pool => pool.map_or(Self::NOTHING, |pool| Self::of_pool(pool, rules)),
        };
        effects.iter().map(changes).fold(Self::of_inputs(&inputs_of(effects), rules), Self::and)
    }
}

pub(crate) struct Needs {
    /// How someone attacks, defends or moves turns on their very points, and not only on their states.
    pub points_in_play: bool,
    pub shield_value: bool,
    /// Some effect turns on action points, or on whether a part is protected.
    pub more_than_points: bool,
    /// Some state that follows from the sheet holds part by part.
    pub states_by_part: bool,
    /// A bit for each pool that such states read.
    pub state_pools: u8,
    pub on_attack: Reads,
    pub on_defence: Reads,
    /// What follows a hit, a roll or the start of a turn.
    pub on_hit: Reads,
    pub on_roll: Reads,
    pub on_turn: Reads,
    /// Of any edit, after which the states whose reason is gone end.
    pub on_edit: Reads,
    /// By the row of the critical table.
    pub on_critical: Vec<Reads>,
    /// A hit can start a state that stays, or that has effects.
    pub hit_states: bool,
    /// A hit turns on the faces of the damage dice.
    pub faces: bool,
    pub aimed: bool,
    /// Where a roll gives the location, that may differ from roll to roll.
    pub location_by_roll: bool,
    /// The game itself says when someone has attacked enough in a turn.
    pub counts_attacks: bool,
    /// The place of the usual kind of check.
    pub check: usize,
    /// What follows a save turns on its very roll.
    pub save_roll: bool,
    /// The attacker's roll and margin, and then the defender's.
    rolls: [bool; 4],
    /// No defence costs more.
    pub dearest_defence: u32,
}

fn is_a_number_in_play(input: &Input) -> bool {
    matches!(input.what, What::Left(_)) || matches!(input.fact(), "taken" | "action_points_left" | "protected")
}

fn inputs<'a>(scripts: impl IntoIterator<Item = &'a Script>) -> Vec<&'a Input> {
    scripts.into_iter().flat_map(Script::inputs).collect()
}

pub(super) fn inputs_of(effects: &[Effect]) -> Vec<&Input> {
    inputs(effects.iter().flat_map(|effect| [&effect.when, &effect.amount, &effect.turns]))
}

impl Needs {
    pub fn of(rules: &HouseRules) -> Self {
        let (attack, programs) = (&rules.attack, rules.programs());
        let mut in_play = inputs([&attack.defended, &attack.passive, &attack.barred]);
        in_play.extend(inputs(
            attack.bands.iter().flat_map(|band| [&band.up_to, &band.when, &band.modifier, &band.difficulty]),
        ));
        in_play.extend(inputs(attack.ways.iter().flat_map(|way| [&way.when, &way.modifier, &way.shots, &way.hits])));
        in_play.extend(inputs(attack.defences.iter().flat_map(|defence| [&defence.when, &defence.rating])));
        in_play.extend(programs.in_play.inputs.iter().chain(&programs.after_roll.inputs).map(|(input, _)| input));
        let of_attack = [&in_play[..], &inputs_of(&attack.on_attack), &inputs_of(&attack.on_defence)].concat();
        let is_read = |fact: &str| of_attack.iter().any(|input| input.fact() == fact);

        let of_saves =
            inputs(rules.saves.iter().flat_map(|save| [&save.rating, &save.modifier, &save.difficulty, &save.when]));
        let ends = inputs(rules.states.iter().map(|state| &state.ends));
        let (reads, of_ends) = (|effects: &[Effect]| Reads::of_effects(effects, rules), Reads::of_inputs(&ends, rules));
        let on_edit =
            Reads::of_inputs(&of_saves, rules).and(Reads { whole_body: of_ends != Reads::NOTHING, ..of_ends });
        let gathered = |lists: &mut dyn Iterator<Item = &Vec<Effect>>| lists.flatten().cloned().collect::<Vec<_>>();
        let of_hits = gathered(&mut rules.states.iter().map(|state| &state.effects));
        let of_turns = gathered(&mut rules.states.iter().map(|state| &state.each_turn));
        let rows = rules.events.iter().flat_map(|table| &table.rows);
        let saved = rules.saves.iter().flat_map(|save| [&save.success, &save.failure]);
        let of_rolls = gathered(&mut saved.chain(rows.clone().map(|row| &row.effects)));
        let bars = inputs(rows.map(|row| &row.barred));
        let everywhere = [
            &of_attack[..],
            &of_saves,
            &ends,
            &bars,
            &inputs_of(&of_hits),
            &inputs_of(&of_turns),
            &inputs_of(&of_rolls),
        ]
        .concat();

        let hit_states = programs.hit.states.iter().map(|state| &rules.states[state.place as usize]);
        let has_margin = !attack.after_roll.is_empty() || rules.hit_reads(Traits::MARGIN) || is_read("margin");
        Self {
            points_in_play: in_play
                .iter()
                .chain(&bars)
                .any(|input| is_a_number_in_play(input) && input.fact() != "protected"),
            shield_value: everywhere.iter().any(|input| input.fact() == "shield"),
            state_pools: Reads::of_inputs(&inputs(rules.states.iter().map(|state| &state.when)), rules).pools,
            states_by_part: rules.states.iter().any(|state| state.is_by_part(rules)),
            more_than_points: everywhere.iter().any(|input| matches!(input.fact(), "protected" | "action_points_left")),
            on_attack: reads(&attack.on_attack),
            on_defence: reads(&attack.on_defence),
            on_hit: reads(&of_hits).and(on_edit),
            on_roll: reads(&of_rolls).and(on_edit),
            on_turn: reads(&of_turns).and(on_edit),
            on_edit,
            on_critical: rules.critical_events().iter().map(|row| reads(&row.effects)).collect(),
            hit_states: !ends.is_empty()
                || hit_states.into_iter().any(|state| state.stays != Stays::No || !state.effects.is_empty()),
            faces: rules.hit_reads(SHORTFALL)
                || rules.traits.iter().any(|kind| kind.counts_face.is_some() && rules.hit_reads(kind.id)),
            aimed: is_read("aimed"),
            location_by_roll: programs.after_roll.inputs.iter().any(|(input, _)| input.fact() == "roll"),
            counts_attacks: !attack.barred.is_empty() && !attack.on_attack.is_empty(),
            check: rules.checks.iter().position(|kind| kind.id == rules.check().id).unwrap_or(0),
            save_roll: inputs_of(&of_rolls)
                .iter()
                .any(|input| input.owner == Owner::Occasion && matches!(input.fact(), "roll" | "margin")),
            rolls: [is_read("roll"), has_margin, is_read("defender.roll"), is_read("defender.margin")],
            dearest_defence: attack.defences.iter().map(|defence| defence.cost).max().unwrap_or(0),
        }
    }

    /// Without the numbers that nothing reads.
    pub fn of_fall(&self, fall: Fall) -> Fall {
        let [roll, margin, defenders_roll, defenders_margin] = self.rolls.map(i32::from);
        let kept = |it: Rolled, roll, margin| Rolled {
            roll: it.roll * roll,
            margin: it.margin * margin,
            settled: false,
            ..it
        };
        let defender = fall.defender.map(|defender| kept(defender, defenders_roll, defenders_margin));
        Fall { own: kept(fall.own, roll, margin), defender, ..fall }
    }
}
