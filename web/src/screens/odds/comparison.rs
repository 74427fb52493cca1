//! What the screen is looking at, as a pure reducer: one or two set-ups, with their what-if changes.
//!
//! It names characters, weapons and parts by id and reads them from the world each time, so the odds follow the play.

use gambeson_rules::maps::{Origin, Sighting};
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::Swing;
use gambeson_rules::play::{Edit, Gear, ToHit, World};
use gambeson_rules::{AttackRoll, Character, Cover, HouseRules, Id, Key, Mode, Name, Weapon, catalogue, limits};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Attacker,
    Target,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    OneBlow,
    ManyBlows,
    Advice,
    Grid,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// With the sheet as it was when chosen, in case it is removed.
    AtTable(Id, Rc<Character>),
    ReadyMade(Rc<Character>),
}

impl Source {
    fn id(&self) -> Option<&Id> {
        match self {
            Self::AtTable(id, _) => Some(id),
            Self::ReadyMade(_) => None,
        }
    }

    pub fn character(&self, world: &World) -> Rc<Character> {
        match self {
            Self::AtTable(id, chosen) => Rc::clone(world.character(id).unwrap_or(chosen)),
            Self::ReadyMade(stock) => Rc::new(Character::clone(stock).under(world.rules())),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    pub source: Source,
    /// Taken as unhurt, repaired and in the open.
    as_new: bool,
    what_if: Vec<Edit>,
}

impl Fighter {
    fn of(source: Source) -> Self {
        Self { source, as_new: false, what_if: Vec::new() }
    }

    /// An edit that no longer fits the sheet is passed over.
    pub fn character(&self, world: &World) -> Rc<Character> {
        let mut character = self.source.character(world);
        if self.as_new {
            character = Rc::new(character.fresh());
        }
        for edit in &self.what_if {
            character = character.edited(edit, world.rules()).map_or(character, Rc::new);
        }
        character
    }

    /// Apart from weapons on trial.
    pub fn is_altered(&self) -> bool {
        self.as_new || self.what_if.iter().any(|edit| !matches!(edit, Edit::Put(Gear::Weapon(_))))
    }
}

/// One way to attack with one weapon.
#[derive(Clone, Debug, PartialEq)]
pub struct Arm {
    weapon: Id,
    /// Its place among [`Weapon::ways`].
    way: usize,
    pub name: Name,
    pub mode: Mode,
}

impl Arm {
    pub fn all(weapons: &[Weapon], rules: &HouseRules) -> Vec<Self> {
        let mut arms = Vec::new();
        for weapon in weapons {
            for (way, mode) in weapon.ways(rules).into_iter().enumerate() {
                arms.push(Self { weapon: weapon.id.clone(), way, name: weapon.name.clone(), mode });
            }
        }
        arms
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub attacker: Fighter,
    pub target: Fighter,
    /// The fight on show, whose places count.
    fight: Option<Id>,
    /// The weapon's id and the way. `None` is the weapon in hand.
    arm: Option<(Id, usize)>,
    aim: Option<Id>,
    /// In percent, as typed.
    pub hit_chance: String,
    pub critical_chance: String,
    /// Where the rules have an attack roll, this gives the chance to hit.
    pub to_hit: ToHit,
}

impl Setup {
    fn of(attacker: Source, target: Source, fight: Option<Id>) -> Self {
        Self {
            fight,
            attacker: Fighter::of(attacker),
            target: Fighter::of(target),
            arm: None,
            aim: None,
            hit_chance: "100".to_owned(),
            critical_chance: "0".to_owned(),
            to_hit: ToHit::default(),
        }
    }

    pub fn fighter(&self, role: Role) -> &Fighter {
        match role {
            Role::Attacker => &self.attacker,
            Role::Target => &self.target,
        }
    }

    fn fighter_mut(&mut self, role: Role) -> &mut Fighter {
        match role {
            Role::Attacker => &mut self.attacker,
            Role::Target => &mut self.target,
        }
    }

    pub fn arm(&self, world: &World) -> Option<Arm> {
        let attacker = self.attacker.character(world);
        let is_chosen = |arm: &Arm| self.arm.as_ref().is_some_and(|(id, way)| arm.weapon == *id && arm.way == *way);
        let chosen = Arm::all(&attacker.weapons, world.rules()).into_iter().find(is_chosen);
        chosen
            .or_else(|| Arm::all(attacker.weapon_or_hands(world.rules()).as_slice(), world.rules()).into_iter().next())
    }

    /// What the target's place gives against this attacker, unless they are taken as in the open.
    fn place_cover<'a>(&self, world: &'a World) -> Option<&'a Cover> {
        let target = self.target.source.id().filter(|_| !self.target.as_new)?;
        world.place_cover(target, self.attacker.source.id(), self.fight.as_ref())
    }

    /// What the map says of the two, unless the target is taken as in the open.
    pub fn sighting(&self, world: &World) -> Option<Sighting> {
        let target = self.target.source.id().filter(|_| !self.target.as_new)?;
        world.sighting(Origin::Person(self.attacker.source.id()?), target, self.fight.as_ref())
    }

    /// `None` while a chance is mistyped.
    pub fn matchup(&self, world: &World) -> Option<Matchup> {
        let mut target = self.target.character(world);
        if let Some(cover) = self.place_cover(world) {
            let cover = cover.clone().fitted(&target.body);
            Rc::make_mut(&mut target).covers.push(cover);
        }
        let sighting = self.sighting(world);
        sighting.iter().for_each(|sighting| sighting.shelter(Rc::make_mut(&mut target), None));
        let aim = self.aim.clone().filter(|part| target.body.part(part).is_some());
        let mut matchup = Matchup::new(world, Some(self.attacker.character(world)), self.arm(world)?.mode, target);
        if world.rules().attack.roll == AttackRoll::Off {
            matchup.hit_chance = limits::percentage(&self.hit_chance).ok()?;
        } else {
            let mut to_hit = self.to_hit.clone();
            if let Some(sighting) = sighting {
                let swing = Swing::of_mode(matchup.attacker.as_deref(), &matchup.mode, world.rules());
                to_hit.band = to_hit.band.or(swing.band_at(sighting.distance));
                to_hit.modifier += if sighting.from_behind { world.rules().map.from_behind } else { 0 };
            }
            matchup.to_hit = Some(to_hit);
        }
        matchup.critical_chance = limits::percentage(&self.critical_chance).ok()?;
        matchup.aim = aim;
        Some(matchup)
    }

    fn reduce(&mut self, change: SetupChange) {
        match change {
            SetupChange::Choose(role, source) => {
                *self.fighter_mut(role) = Fighter::of(source);
                match role {
                    Role::Attacker => self.arm = None,
                    Role::Target => self.aim = None,
                }
            }
            SetupChange::Swap => {
                std::mem::swap(&mut self.attacker, &mut self.target);
                self.arm = None;
                self.aim = None;
            }
            SetupChange::Wield(arm) => self.arm = Some((arm.weapon, arm.way)),
            SetupChange::Aim(part) => self.aim = part,
            SetupChange::HitChance(text) => self.hit_chance = text,
            SetupChange::CriticalChance(text) => self.critical_chance = text,
            SetupChange::Band(band) => self.to_hit.band = Some(band),
            SetupChange::Modifier(modifier) => self.to_hit.modifier = modifier,
            SetupChange::Try(role, edits) => {
                if let (Role::Attacker, [Edit::Put(Gear::Weapon(weapon))]) = (role, &edits[..]) {
                    self.arm = Some((weapon.id.clone(), 0));
                }
                self.fighter_mut(role).what_if.extend(edits);
            }
            SetupChange::AsNew => {
                self.target.as_new = true;
                self.target.what_if.retain(|edit| {
                    !matches!(edit, Edit::ReviseDamage { .. } | Edit::Covers(_) | Edit::TakeCover { .. })
                });
            }
            SetupChange::AsInPlay => {
                *self = Self::of(self.attacker.source.clone(), self.target.source.clone(), self.fight.take())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetupChange {
    Choose(Role, Source),
    Swap,
    Wield(Arm),
    Aim(Option<Id>),
    HitChance(String),
    CriticalChance(String),
    Band(Key),
    Modifier(i32),
    Try(Role, Vec<Edit>),
    AsNew,
    AsInPlay,
}

/// The characters whom the table's attention is on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InPlay {
    /// Another may have the same ids.
    pub campaign: Option<Id>,
    pub fight: Option<Id>,
    pub attacker: Option<Id>,
    pub target: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The set-ups stay until other characters are in play.
    Opened(InPlay),
    /// To the set-up on show.
    Change(SetupChange),
    /// The second set-up begins as a copy of the first.
    Compare,
    Show(usize),
    DropShown,
    Tab(Tab),
    ToggleWhatIf,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    pub setups: Vec<Setup>,
    pub shown: usize,
    pub tab: Tab,
    pub what_if_is_open: bool,
    in_play: InPlay,
}

/// Where nobody is in play, the ready-made character with this name stands in.
fn source(playing: Option<&Id>, stand_in: &str, world: &World) -> Option<Source> {
    let at_table = playing.and_then(|id| Some(Source::AtTable(id.clone(), Rc::clone(world.character(id).ok()?))));
    let ready = || {
        let mut all = catalogue::characters_of(world.rules());
        let last_if_a_foe = if stand_in == "ilona" { 0 } else { all.len().checked_sub(1)? };
        let place = all.iter().position(|ready| ready.name == Name::stock(stand_in)).unwrap_or(last_if_a_foe);
        (place < all.len()).then(|| all.swap_remove(place))
    };
    at_table.or_else(|| Some(Source::ReadyMade(Rc::new(ready()?))))
}

impl Comparison {
    pub fn setup(&self) -> Option<&Setup> {
        self.setups.get(self.shown)
    }

    pub fn reduce(&self, message: Message, world: &World) -> Self {
        let mut next = self.clone();
        match message {
            Message::Opened(in_play) if in_play == self.in_play && !self.setups.is_empty() => {}
            Message::Opened(in_play) => {
                let attacker = source(in_play.attacker.as_ref(), "ilona", world);
                let target = source(in_play.target.as_ref(), "orc", world);
                let setup =
                    attacker.zip(target).map(|(attacker, target)| Setup::of(attacker, target, in_play.fight.clone()));
                next = Self { setups: Vec::from_iter(setup), in_play, ..Self::default() };
            }
            Message::Change(change) => {
                if let Some(setup) = next.setups.get_mut(self.shown) {
                    setup.reduce(change);
                }
            }
            Message::Compare if self.setups.len() == 1 => {
                next.setups.extend(self.setups.clone());
                next.shown = 1;
                next.tab = Tab::ManyBlows;
            }
            Message::DropShown if self.setups.len() > 1 => {
                next.setups.remove(self.shown);
                next.shown = 0;
            }
            Message::Show(place) if place < self.setups.len() => next.shown = place,
            Message::Compare | Message::DropShown | Message::Show(_) => {}
            Message::Tab(tab) => {
                next.tab = tab;
                next.what_if_is_open = false;
            }
            Message::ToggleWhatIf => next.what_if_is_open = !self.what_if_is_open,
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gambeson_rules::play::Edited;
    use gambeson_rules::play::{Action, FightAction};
    use gambeson_rules::{Hides, Place};

    fn ilona() -> Id {
        World::SAMPLE.into()
    }

    fn after(world: &World, action: Action) -> World {
        world.after(&world.apply(&action).unwrap())
    }

    fn opened(world: &World) -> Comparison {
        Comparison::default().reduce(Message::Opened(InPlay { attacker: Some(ilona()), ..InPlay::default() }), world)
    }

    fn matchup(comparison: &Comparison, world: &World) -> Matchup {
        comparison.setup().unwrap().matchup(world).unwrap()
    }

    #[test]
    fn another_campaign_starts_afresh() {
        let world = World::sample();
        let compared = opened(&world).reduce(Message::Compare, &world);
        let setups = |campaign| {
            let in_play = InPlay { campaign, ..compared.in_play.clone() };
            compared.reduce(Message::Opened(in_play), &world).setups.len()
        };
        assert_eq!((setups(None), setups(Some("other".into()))), (2, 1));
    }

    #[test]
    fn a_chosen_weapon_follows_its_sheet() {
        let world = World::sample();
        let bow = world.character(&ilona()).unwrap().weapons[1].clone();
        let wield = SetupChange::Wield(Arm::all(std::slice::from_ref(&bow), world.rules()).remove(0));
        let comparison = opened(&world).reduce(Message::Change(wield), &world);
        let mut stronger = bow.clone();
        stronger.modes[0].dice = "5d6".parse().unwrap();

        let changed = after(&world, Action::Edit(ilona(), Edit::Put(Gear::Weapon(stronger))));
        assert_eq!(matchup(&comparison, &changed).mode.dice.to_string(), "5d6");
        let dropped = after(&world, Action::Edit(ilona(), Edit::Discard(bow.id)));
        assert_eq!(comparison.setup().unwrap().arm(&dropped).unwrap().name, Name::stock("arming_sword"));
    }

    #[test]
    fn a_ready_made_target_follows_the_groups_body() {
        let world = World::sample();
        let comparison = opened(&world);
        let on_one_die = |game: &mut gambeson_rules::games::Game| {
            game.bodies[0].dice = "1d10".parse().unwrap();
            let numbers = [vec![1], vec![2, 3, 4], vec![5], vec![6], vec![7, 8], vec![9, 10]];
            game.bodies[0].parts.iter_mut().zip(numbers).for_each(|(part, numbers)| part.numbers = numbers);
        };
        let on_d10 = after(
            &world,
            Action::ReviseRules(Edited::new(world.rules().clone(), world.rules().edited(on_one_die).unwrap().into())),
        );
        assert_eq!(matchup(&comparison, &on_d10).target.body.dice.to_string(), "1d10");
    }

    #[test]
    fn a_places_cover_counts_against_an_attacker_outside_it() {
        let order = |world: &World, order| after(world, Action::Fight("f".into(), order));
        let go = |world: &World, who: &str| order(world, FightAction::Go(vec![who.into()], Some("gate".into())));
        let world = World::sample();
        let world = after(&world, catalogue::sample_fight(&"f".into(), world.rules()));
        let wall = Cover::new(Name::own("Wall"), 30, Hides::WholeBody);
        let gate = Place::new("gate".into(), Name::own("Gate"), Some(wall.clone()));
        let world = go(&order(&world, FightAction::PutPlace(gate)), "f-11");
        let in_play = InPlay { attacker: Some("f-15".into()), target: Some("f-11".into()), ..InPlay::default() };
        let comparison = Comparison::default().reduce(Message::Opened(in_play), &world);
        assert_eq!(matchup(&comparison, &world).target.covers, [wall]);
        assert_eq!(matchup(&comparison, &go(&world, "f-15")).target.covers, []);
    }

    #[test]
    fn an_aim_ends_with_its_part() {
        let world = World::sample();
        let changes = [SetupChange::Swap, SetupChange::Aim(Some("left_arm".into()))];
        let comparison =
            changes.into_iter().fold(opened(&world), |so_far, one| so_far.reduce(Message::Change(one), &world));
        assert_eq!(matchup(&comparison, &world).aim, Some("left_arm".into()));
        let winged = after(&world, Action::Edit(ilona(), Edit::Body(world.rules().bodies[2].clone(), Vec::new())));
        assert_eq!(matchup(&comparison, &winged).aim, None);
    }

    #[test]
    fn a_what_if_changes_only_the_set_up_on_show() {
        let world = World::sample();
        let strip = Message::Change(SetupChange::Try(Role::Target, vec![Edit::Discard("scale_coat".into())]));
        let comparison = opened(&world).reduce(Message::Compare, &world).reduce(strip, &world);
        let torso = |setup: &Setup| setup.target.character(&world).armor_on(&"torso".into());
        assert_eq!(comparison.setups.iter().map(torso).collect::<Vec<_>>(), [12, 0]);
    }
}
