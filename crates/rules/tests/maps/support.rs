use gambeson_rules::maps::*;
use gambeson_rules::play::*;
use gambeson_rules::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::rc::Rc;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: i32) -> i32 {
        (self.0.next_u32() % end as u32) as i32
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len() as i32) as usize]
    }

    pub fn cell(&mut self, side: i32) -> Hex {
        Hex::at(self.below(side), self.below(side))
    }

    /// On a coarse grid, so that lines often just touch. It can be turned by a sixth, and stays whole.
    pub fn line(&mut self, side: i32) -> [Point; 2] {
        let from = self.cell(side).corners(self.pick(&[1, 2, 1000]))[self.below(6) as usize];
        let by =
            Hex::new(self.below(9) - 4, self.below(9) - 4).corners(self.pick(&[1, 2, 1000]))[self.below(6) as usize];
        [from, from + by]
    }
}

pub fn kind(value: u32) -> CoverKind {
    CoverKind::new(Name::own(&format!("Cover {value}")), value)
}

pub fn wall(from: [i32; 2], to: [i32; 2], height: u32) -> MapEdit {
    MapEdit::Walls { lines: vec![[from.into(), to.into()]], kind: kind(30), height }
}

pub fn block(cell: Hex, height: u32) -> MapEdit {
    MapEdit::Things { cells: vec![cell], shape: Shape::Block, kind: kind(20), height }
}

pub fn field(edits: &[MapEdit]) -> Map {
    Map::new(Name::own("Field"), 20, 12).drawn(edits).unwrap()
}

/// In the row that the tests fight along.
pub fn cell(column: i32) -> Hex {
    Hex::at(column, 4)
}

/// Across that row, just right of this column.
pub fn across(column: i32, height: u32) -> MapEdit {
    wall([120 * column + 30, -60], [120 * column + 30, 1500], height)
}

/// A running fight of the party's `a`, an archer whose turn it is, against `b`, who has a shield and faces them.
#[derive(Clone)]
pub struct Skirmish(pub World);

impl Skirmish {
    pub fn on(edits: &[MapEdit]) -> Self {
        let sheets = catalogue::characters();
        Self::of(World::default(), [&sheets[3], &sheets[0]], edits)
    }

    pub fn of(world: World, [a, b]: [&Character; 2], edits: &[MapEdit]) -> Self {
        let mut skirmish = Self(world);
        skirmish.act(Action::Prepare("f".into(), Name::own("Fight")));
        skirmish.on_map(MapAction::Use(Some(("m".into(), Rc::new(field(edits))))));
        skirmish.add("a", a, Side::Party, cell(2), 0);
        skirmish.add("b", b, Side::Foes, cell(10), 3);
        skirmish.order(FightAction::Next);
        skirmish
    }

    pub fn add(&mut self, id: &str, sheet: &Character, side: Side, at: Hex, facing: u8) {
        let put = FightAction::Map(MapAction::Put(vec![(id.into(), Some((at, facing.into())))]));
        let orders = [FightAction::Enlist(Rc::new(sheet.clone()), vec![id.into()], side), put];
        self.act(Action::Together(orders.map(|order| Action::Fight("f".into(), order)).into()));
    }

    pub fn attempt(&mut self, action: Action) -> Result<Change, Refusal> {
        let change = self.0.apply(&action)?;
        self.0 = self.0.after(&change);
        assert_eq!(self.0.validate(), Ok(()));
        Ok(change)
    }

    pub fn act(&mut self, action: Action) -> Change {
        self.attempt(action).unwrap()
    }

    pub fn order(&mut self, order: FightAction) {
        self.act(Action::Fight("f".into(), order));
    }

    pub fn on_map(&mut self, action: MapAction) {
        self.order(FightAction::Map(action));
    }

    pub fn put(&mut self, who: &str, at: Hex, facing: u8) {
        self.on_map(MapAction::Put(vec![(who.into(), Some((at, facing.into())))]));
    }

    pub fn manoeuvre(&mut self, who: &str, manoeuvre: Manoeuvre) -> Result<Change, Refusal> {
        let action = MapAction::Move { who: who.into(), manoeuvre, payment: Payment::ByTheRules };
        self.attempt(Action::Fight("f".into(), FightAction::Map(action)))
    }

    pub fn walk(&mut self, who: &str, to: Hex) -> Result<Change, Refusal> {
        let path = self.board().path(&who.into(), to)?;
        self.manoeuvre(who, Manoeuvre::Walk(path.cells))
    }

    pub fn fight(&self) -> &Fight {
        self.0.fight(&"f".into()).unwrap()
    }

    pub fn board(&self) -> Board<'_> {
        self.0.board(self.fight()).unwrap()
    }

    pub fn spot(&self, who: &str) -> &Spot {
        self.fight().spot(&who.into()).unwrap()
    }

    pub fn sheet(&self, who: &str) -> &Character {
        self.0.character(&who.into()).unwrap()
    }

    pub fn points(&self, who: &str) -> u32 {
        self.sheet(who).action_points(self.0.rules())
    }

    /// By `a` on `b`, with the weapon at this place.
    pub fn strike(&self, weapon: usize, damage: u32, part: &str) -> Strike {
        let source = AttackSource::Weapon { id: self.sheet("a").weapons[weapon].id.clone(), mode: 0, ammunition: None };
        let attack = Attack::new(Some("a".into()), source, DamageRoll::Total(damage));
        self.0.sighted(Strike::new(attack, Some("b".into()), Location::Picked(part.into())), None, None)
    }

    pub fn protection(&self, part: &str) -> u32 {
        self.0.preview(&self.strike(0, 5, part), None).unwrap().impact.unwrap().protection
    }
}
