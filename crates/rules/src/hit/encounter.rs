//! The one resolver: a game's stages, run on one blow and one part.

use super::pools::Points;
use super::{Armor, Blow, Drains, Layer, Step, Target};
use crate::basics::Key;
use crate::game::{HouseRules, Input, Material, Owner, Puts, What, register, stage};
use crate::script::{Frame, Register};

/// A piece, a shield or a cover, and what the last blow made of it.
#[derive(Clone, PartialEq)]
pub(super) struct Slot {
    pub layer: Layer,
    material: Material,
    pub value: i32,
    /// Its value for each of [`Encounter::layer_registers`], and then for each of the worn ones.
    facts: Vec<i32>,
    counts: i32,
    /// It is above 0, and no line has had it ignored.
    is_met: bool,
    pub is_used: bool,
    pub after: i32,
    /// The lines that changed what it counts, where the working is kept.
    lines: Vec<Key>,
}

/// What is noted of a blow beyond its result.
#[derive(Default)]
pub(super) struct Working {
    pub steps: Vec<Step>,
    /// The harm or the wear turned on what was left in some pool.
    pub read_pools: bool,
    /// No words are wanted for the lines.
    pub is_silent: bool,
}

/// A kind of blow and a target, with every name looked up. Striking then allocates nothing.
#[derive(Clone, PartialEq)]
pub struct Encounter {
    pub(super) rules: HouseRules,
    pub(super) frame: Frame,
    /// The worn pieces, the shield, and each cover after the pieces of whoever is held as it.
    pub(super) slots: Vec<Slot>,
    worn: usize,
    layer_registers: Vec<Register>,
    worn_registers: Vec<Register>,
    /// Those of what is left in a pool, each with the pool's place.
    pool_registers: Vec<(Register, usize)>,
    pub(super) drains: Drains,
    before: Points,
    full_hit_points: i32,
}

fn unsigned(number: i32) -> u32 {
    number.max(0) as u32
}

fn layer_value(input: &Input, layer: Layer, armor: &Armor, blow: &Blow, rules: &HouseRules) -> i32 {
    match (&input.what, input.fact(), layer) {
        (What::Material(material), ..) => (*material == armor.material).into(),
        (What::Trait(id), ..) => {
            let of_material = rules.materials.iter().find(|kind| kind.id == armor.material).map(|kind| &kind.traits);
            of_material
                .filter(|_| armor.traits.get(id).is_none())
                .unwrap_or(&armor.traits)
                .against(*id, blow.damage_type)
        }
        (_, "piece", Layer::Piece(_) | Layer::HeldPiece(..))
        | (_, "shield", Layer::Shield)
        | (_, "cover", Layer::Cover(_)) => 1,
        (_, "in_cover", Layer::Cover(_) | Layer::HeldPiece(..)) => 1,
        _ => 0,
    }
}

impl Encounter {
    /// The blow's own damage is not read.
    pub fn new(rules: &HouseRules, blow: &Blow, target: &Target) -> Self {
        let program = &rules.programs().hit.program;
        let of = |owner| program.inputs.iter().filter(move |(input, _)| input.owner == owner);
        let mut slots = Vec::new();
        let mut add = |layer, armor: &Armor| {
            let facts = of(Owner::Layer)
                .chain(of(Owner::Worn))
                .map(|(input, _)| layer_value(input, layer, armor, blow, rules))
                .collect();
            let value = armor.value as i32;
            slots.push(Slot {
                layer,
                material: armor.material,
                value,
                facts,
                counts: 0,
                is_met: false,
                is_used: false,
                after: value,
                lines: Vec::new(),
            });
        };
        target.armor.iter().enumerate().for_each(|(place, armor)| add(Layer::Piece(place), armor));
        add(Layer::Shield, &Armor::new(target.shield, rules.usual_material()));
        for (place, barrier) in target.cover.iter().enumerate() {
            barrier.armor.iter().enumerate().for_each(|(piece, armor)| add(Layer::HeldPiece(place, piece), armor));
            add(Layer::Cover(place), &Armor::new(barrier.value, rules.usual_material()));
        }
        let pool_register = |(input, register): &(Input, Register)| {
            Some((*register, rules.pools.iter().position(|kind| input.what == What::Left(kind.id))?))
        };
        let drains = Drains::of(rules, &target.pools);
        Self {
            frame: program.frame(&|input| match input.owner {
                Owner::Blow => blow.value(input, rules),
                Owner::Own | Owner::Part => target.value(input, blow.damage_type, rules),
                Owner::Layer | Owner::Worn | Owner::Held | Owner::Occasion => 0,
            }),
            slots,
            worn: target.armor.len(),
            layer_registers: of(Owner::Layer).map(|(_, register)| *register).collect(),
            worn_registers: of(Owner::Worn).map(|(_, register)| *register).collect(),
            pool_registers: program.inputs.iter().filter_map(pool_register).collect(),
            before: drains.spread(rules, |pool| target.pools.get(pool)),
            drains,
            full_hit_points: target.full.hit_points,
            rules: rules.clone(),
        }
    }

    /// Resolves a blow of `damage`, and gives its harm on all the pools together. The target stays as it is.
    pub fn strike(&mut self, damage: u32) -> u32 {
        self.meet(damage, &mut None);
        self.settle(&mut None);
        self.harm_in_all()
    }

    /// Whether a state that holds after the last blow puts the target down or out.
    pub fn is_out(&self) -> bool {
        self.puts() >= Puts::Out
    }

    pub(super) fn puts(&self) -> Puts {
        self.holding().map(|(place, _)| self.rules.states[place].puts).max().unwrap_or_default()
    }

    /// Whether the last blow wore a worn piece, the shield or a cover.
    pub fn wears(&self) -> bool {
        self.worn_layers().next().is_some()
    }

    /// Leaves its layers as the last blow left those of `struck`, which meets the same part.
    pub fn wear_as(&mut self, struck: &Self) {
        self.slots
            .iter_mut()
            .zip(&struck.slots)
            .for_each(|(slot, other)| (slot.value, slot.after) = (other.after, other.after));
    }

    pub(crate) fn worn_layers(&self) -> impl Iterator<Item = Layer> {
        self.slots.iter().filter(|slot| slot.after != slot.value).map(|slot| slot.layer)
    }

    /// The place of each layer that the last blow wore, and its value since.
    pub(crate) fn worn_values(&self) -> impl Iterator<Item = (usize, i32)> {
        self.slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.after != slot.value)
            .map(|(place, slot)| (place, slot.after))
    }

    /// Has `left` take `harms`, as the target's pools do.
    pub(crate) fn drain(&self, left: &mut Points, harms: &Points) {
        self.drains.take(left, harms);
    }

    /// The value of each layer after the last blow.
    pub(crate) fn wear(&self) -> impl Iterator<Item = (Layer, i32)> {
        self.slots.iter().map(|slot| (slot.layer, slot.after))
    }

    pub(crate) fn set_shield(&mut self, value: i32) {
        let shield = &mut self.slots[self.worn];
        shield.value = shield.value.min(value);
    }

    /// What the last blow left in the pools.
    pub(crate) fn left(&self) -> Points {
        std::array::from_fn(|place| self.frame[register::LEFT + place as Register])
    }

    /// What the next blow finds in the pools.
    pub(crate) fn set_pools(&mut self, points: Points) {
        self.before = points;
        self.pool_registers.iter().for_each(|&(register, place)| self.frame[register] = points[place]);
    }

    /// What the next blow finds each layer at, in the order of [`Encounter::wear`].
    pub(crate) fn set_layer(&mut self, place: usize, value: i32) {
        self.slots[place].value = value;
    }

    /// Has the next be another blow of the same type, given as [`Blow::values`].
    pub(crate) fn set_blow(&mut self, values: &[(Register, i32)]) {
        for &(register, value) in values {
            self.frame[register] = value;
        }
    }

    /// Those that hold after the last blow, by their place among the game's, each with its amount.
    pub(crate) fn holding(&self) -> impl Iterator<Item = (usize, i32)> {
        let holding = self.rules.programs().hit.states.iter().filter(|state| self.frame[state.holds] != 0);
        holding.map(|state| (state.place as usize, state.amount.map_or(0, |amount| self.frame[amount])))
    }

    pub(crate) fn pools(&self) -> Points {
        self.before
    }

    pub(crate) fn got_through(&self) -> bool {
        self.frame[register::THROUGH] != 0
    }

    pub(crate) fn wounds(&self) -> u32 {
        unsigned(self.frame[register::HARM])
    }

    pub(crate) fn bruises(&self) -> u32 {
        unsigned(self.frame[register::BRUISES])
    }

    /// The harm of the last blow, on each pool.
    pub(crate) fn harms(&self) -> Points {
        let mut harms = Points::default();
        (register::HARM..)
            .zip(&mut harms[..self.drains.count()])
            .for_each(|(register, harm)| *harm = self.frame[register]);
        harms[0] = harms[0].saturating_add(self.frame[register::BRUISES]);
        harms
    }

    pub(crate) fn harm_in_all(&self) -> u32 {
        self.harms().iter().fold(0, |sum: u32, harm| sum.saturating_add(unsigned(*harm)))
    }

    /// As [`Encounter::strike`], but for the states. Says whether the result would be the same with any points left.
    pub(crate) fn strike_at_any_health(&mut self, damage: u32) -> bool {
        let mut working = (!self.pool_registers.is_empty()).then(|| Working { is_silent: true, ..Working::default() });
        self.meet(damage, &mut working);
        working.is_none_or(|working| !working.read_pools)
    }

    /// Whether so much harm on hit points, and no blow, puts the target down or out.
    pub(crate) fn falls_to(&mut self, wounds: u32) -> bool {
        self.clear_harm();
        self.frame[register::HARM] = wounds as i32;
        self.settle(&mut None);
        self.is_out()
    }

    #[inline(always)]
    fn run(&mut self, stage: usize, working: &mut Option<Working>) {
        match working {
            None => self.rules.programs().hit.program.run(stage, &mut self.frame),
            Some(working) => self.run_watched(stage, working),
        }
    }

    #[inline(never)]
    fn run_watched(&mut self, stage: usize, working: &mut Working) {
        let program = &self.rules.programs().hit.program;
        program.run_watched(stage, &mut self.frame, &mut |op, frame| {
            working.read_pools |=
                self.pool_registers.iter().any(|(register, _)| [op.left, op.right].contains(register));
            if !working.is_silent {
                working.steps.extend(program.said(op, frame).map(|(_, said)| Step::Line(said)));
            }
        });
    }

    fn clear_harm(&mut self) {
        self.frame[register::BRUISES] = 0;
        (0..self.drains.count()).for_each(|place| self.frame[register::HARM + place as Register] = 0);
    }

    /// All up to the wear.
    pub(super) fn meet(&mut self, damage: u32, working: &mut Option<Working>) {
        self.frame[register::DAMAGE] = damage as i32;
        self.run(stage::BLOW, working);
        self.frame[register::DAMAGE] = self.frame[register::DAMAGE].max(0);
        let (protection, cover) = self.protect(working);
        self.frame[register::PROTECTION] = protection;
        self.frame[register::COVER] = cover;
        self.frame[register::THROUGH] = (self.frame[register::DAMAGE] > protection).into();
        self.clear_harm();
        self.run(stage::HARM, working);
        for register in (register::HARM..).take(self.drains.count()).chain([register::BRUISES]) {
            self.frame[register] = self.frame[register].max(0);
        }
        self.wear_down(working);
    }

    /// The pools take the harm, and the states follow.
    pub(super) fn settle(&mut self, working: &mut Option<Working>) {
        let mut left = self.before;
        self.drains.take(&mut left, &self.harms());
        (register::LEFT..)
            .zip(&left[..self.drains.count()])
            .for_each(|(register, points)| self.frame[register] = *points);
        self.frame[register::TAKEN] = self.full_hit_points.saturating_sub(left[0]).max(0);
        self.run(stage::AFTER, working);
    }

    /// The protection, and that of the covers alone.
    fn protect(&mut self, working: &mut Option<Working>) -> (i32, i32) {
        let own = self.pieces(0..self.worn, working);
        for (place, &register) in self.worn_registers.iter().enumerate() {
            let used = self.slots[..self.worn].iter().filter(|slot| slot.is_used);
            self.frame[register] = used.map(|slot| slot.facts[self.layer_registers.len() + place]).max().unwrap_or(0);
        }
        let mut total = self.join(own, self.worn, working);
        let (mut cover, mut first) = (0, self.worn + 1);
        for place in self.worn + 1..self.slots.len() {
            if let layer @ Layer::Cover(_) = self.slots[place].layer {
                let held = self.pieces(first..place, working);
                let hiding = self.join(held, place, working);
                total = self.stack(total, hiding, layer, working);
                cover = self.stack(cover, hiding, layer, &mut None);
                first = place + 1;
            }
        }
        (total, cover)
    }

    /// What one person's pieces come to.
    fn pieces(&mut self, places: std::ops::Range<usize>, working: &mut Option<Working>) -> i32 {
        let (mut best, mut met) = (places.start, 0);
        for place in places.clone() {
            self.count(place, working);
            if self.slots[place].is_met {
                // On a tie this takes the last, which is the outermost.
                best = if met == 0 || self.slots[place].counts >= self.slots[best].counts { place } else { best };
                met += 1;
            }
        }
        if met > 1 {
            self.run(stage::ALL_PIECES_COUNT, &mut None);
        }
        let all_count = met > 1 && self.frame[register::RESULT] != 0;
        let mut total = 0;
        for place in places.clone() {
            let slot = &mut self.slots[place];
            slot.is_used = slot.is_met && (all_count || place == best);
            if slot.is_used {
                let (counts, layer) = (slot.counts, slot.layer);
                self.tell_count(place, working);
                total = self.stack(total, counts, layer, working);
            }
        }
        if let Some(working) = working {
            let unused = self.slots[places].iter().filter(|slot| slot.is_met && !slot.is_used);
            working.steps.extend(unused.map(|slot| Step::Unused { layer: slot.layer, counts: unsigned(slot.counts) }));
        }
        total
    }

    /// `inner` with the shield or the cover at `place`.
    fn join(&mut self, inner: i32, place: usize, working: &mut Option<Working>) -> i32 {
        self.count(place, working);
        if !self.slots[place].is_met {
            return inner;
        }
        self.tell_count(place, working);
        self.stack(inner, self.slots[place].counts, self.slots[place].layer, working)
    }

    fn enter(&mut self, place: usize) {
        let slot = &self.slots[place];
        self.layer_registers.iter().zip(&slot.facts).for_each(|(register, fact)| self.frame[*register] = *fact);
        self.frame[register::VALUE] = slot.value;
    }

    fn count(&mut self, place: usize, working: &mut Option<Working>) {
        self.slots[place].is_met = false;
        if self.slots[place].value <= 0 {
            return;
        }
        self.enter(place);
        self.frame[register::IGNORED] = 0;
        let told = working.as_ref().map_or(0, |working| working.steps.len());
        self.run(stage::LAYER, working);
        let slot = &mut self.slots[place];
        slot.counts = self.frame[register::VALUE].max(0);
        slot.is_met = self.frame[register::IGNORED] == 0;
        if let Some(working) = working {
            slot.lines = working
                .steps
                .drain(told..)
                .filter_map(|step| if let Step::Line(said) = step { Some(said.say) } else { None })
                .collect();
        }
    }

    fn tell_count(&self, place: usize, working: &mut Option<Working>) {
        if let Some(working) = working {
            let Slot { layer, material, value, counts, lines, .. } = &self.slots[place];
            working.steps.push(Step::Counts {
                layer: *layer,
                value: unsigned(*value),
                material: *material,
                by: lines.clone(),
                counts: unsigned(*counts),
            });
        }
    }

    /// A layer that counts 0 is no layer.
    fn stack(&mut self, inner: i32, outer: i32, layer: Layer, working: &mut Option<Working>) -> i32 {
        if inner == 0 || outer == 0 {
            return inner + outer;
        }
        self.frame[register::LOW] = inner.min(outer);
        self.frame[register::HIGH] = inner.max(outer);
        self.frame[register::AMONG_PIECES] = matches!(layer, Layer::Piece(_) | Layer::HeldPiece(..)).into();
        self.run(stage::STACK, working);
        let total = self.frame[register::RESULT].max(0);
        if let Some(working) = working {
            working.steps.push(Step::Layered {
                layer,
                inner: unsigned(inner),
                outer: unsigned(outer),
                total: unsigned(total),
            });
        }
        total
    }

    /// The blow does not change someone who is held.
    fn wear_down(&mut self, working: &mut Option<Working>) {
        let outermost = self.slots[..self.worn].iter().rposition(|slot| slot.is_met);
        for place in 0..self.slots.len() {
            let slot = &mut self.slots[place];
            slot.after = slot.value;
            let (layer, from) = (slot.layer, slot.value);
            if !slot.is_met || matches!(layer, Layer::HeldPiece(..)) {
                continue;
            }
            self.frame[register::USED] = slot.is_used.into();
            self.frame[register::OUTERMOST] = (outermost == Some(place)).into();
            self.frame[register::LOSS] = 0;
            self.frame[register::SCUFFED] = 0;
            self.enter(place);
            self.run(stage::WEAR, working);
            let to = from - self.frame[register::LOSS].clamp(0, from);
            self.slots[place].after = to;
            if let Some(working) = working {
                working.steps.extend((to < from).then(|| Step::Worn { layer, from: unsigned(from), to: unsigned(to) }));
                working.steps.extend(
                    (self.frame[register::SCUFFED] != 0 && place < self.worn).then_some(Step::Scuffed { layer }),
                );
            }
        }
    }
}
