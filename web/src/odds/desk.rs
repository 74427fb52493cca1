//! What the screen is looking at: one or two set-ups, with their what-if changes.

use super::Tab;
use crate::fight::Shown;
use crate::hit::Plan;
use crate::route::Route;
use crate::shared::Shared;
use crate::sheet::Opened;
use crate::store::{self, Sheet};
use crate::ui::toast;
use crate::{characters, words};
use gambeson_rules::limits::percentage;
use gambeson_rules::odds::Matchup;
use gambeson_rules::play::{Edit, Gear, World};
use gambeson_rules::{Character, Id, Mode, Name, Weapon, catalogue};
use std::rc::Rc;

pub const ATTACKER: usize = 0;
pub const TARGET: usize = 1;
/// What the two copies go by in the sheet's editors.
const COPIES: [&str; 2] = ["?attacker", "?target"];

#[derive(Clone, PartialEq)]
pub struct Fighter {
    /// Empty for a ready-made character.
    pub id: Id,
    pub chosen: Rc<Character>,
    /// Taken as unhurt, repaired and in the open.
    pub fresh: bool,
    /// Made on the sheet as it now stands, so that the odds follow the play.
    pub what_if: Vec<Edit>,
}

impl Fighter {
    /// The characters at hand, and then the ready-made ones that they are not.
    pub fn all(world: &World) -> Vec<Self> {
        let fighter = |id, chosen| Self { id, chosen, fresh: false, what_if: Vec::new() };
        let mut all: Vec<Self> =
            characters::at_hand(world).into_iter().map(|one| fighter(one.who, one.character)).collect();
        for ready in characters::ready() {
            all.extend(all.iter().all(|one| *one.chosen != ready).then(|| fighter(Id::default(), Rc::new(ready))));
        }
        all
    }

    fn now(&self, world: &World) -> Rc<Character> {
        let live = world.character(&self.id).unwrap_or(&self.chosen);
        let start = if self.fresh { Rc::new(live.fresh()) } else { Rc::clone(live) };
        self.what_if.iter().fold(start, |one, edit| one.edited(edit, world.rules()).map_or(one, Rc::new))
    }

    /// Apart from weapons on trial.
    pub fn is_altered(&self) -> bool {
        self.fresh || self.what_if.iter().any(|edit| !matches!(edit, Edit::Put(Gear::Weapon(_))))
    }
}

/// A weapon's name, and one way to use it.
pub type Arm = (Name, Mode);

pub fn arms(weapons: &[Weapon]) -> Vec<Arm> {
    let mut arms = Vec::new();
    weapons.iter().for_each(|weapon| weapon.ways().into_iter().for_each(|mode| arms.push((weapon.name.clone(), mode))));
    arms
}

#[derive(Clone)]
pub struct Setup {
    pub fighters: [Fighter; 2],
    /// `None` is the weapon in hand.
    pub arm: Option<Arm>,
    pub aim: Option<Id>,
    /// In percent, as typed.
    pub hit_chance: String,
    pub critical_chance: String,
}

impl Setup {
    pub fn of(fighters: [Fighter; 2]) -> Self {
        Self { fighters, arm: None, aim: None, hit_chance: "100".to_owned(), critical_chance: "0".to_owned() }
    }

    /// Edits to it go to the what-if copy.
    pub fn sheet(&self, end: usize, world: &World) -> Sheet {
        Sheet { who: COPIES[end].into(), character: self.fighters[end].now(world), rules: Rc::clone(world.rules()) }
    }

    /// Someone with no weapon has their hands.
    pub fn arm(&self, world: &World) -> Option<Arm> {
        let attacker = self.fighters[ATTACKER].now(world);
        let hands = || catalogue::blank(Name::own(""), gambeson_rules::Body::humanoid()).weapons.pop();
        let held = || attacker.weapon_in_hand().cloned().or_else(hands);
        self.arm.clone().or_else(|| arms(held().as_slice()).into_iter().next())
    }

    /// `None` while a chance is mistyped.
    pub fn matchup(&self, world: &World) -> Option<Matchup> {
        let (attacker, target) = (self.fighters[ATTACKER].now(world), self.fighters[TARGET].now(world));
        let mut matchup = Matchup::new(world, Some(attacker), self.arm(world)?.1, target);
        (matchup.hit_chance, matchup.critical_chance) =
            (percentage(&self.hit_chance).ok()?, percentage(&self.critical_chance).ok()?);
        matchup.aim.clone_from(&self.aim);
        Some(matchup)
    }
}

#[derive(Clone, Default)]
pub struct Desk {
    pub setups: Vec<Setup>,
    pub shown: usize,
    pub(super) tab: Tab,
    /// The what-if card is unfolded.
    pub what_if: bool,
    /// The attacker and the target that were in play when it was laid out.
    in_play: [Id; 2],
}

impl Shared for Desk {}

impl Desk {
    pub fn tap(change: impl Fn(&mut Self)) -> impl Fn() {
        move || Self::change(&change)
    }

    /// Changes the set-up on show.
    pub fn revise(change: &dyn Fn(&mut Setup)) {
        Self::change(|desk| desk.setups.get_mut(desk.shown).into_iter().for_each(change));
    }
}

/// The ends of the hit being entered; or whoever's turn it is, or the open sheet, and a foe who still stands.
fn in_play(world: &World) -> [Id; 2] {
    let (plan, field) = (Plan::get(), Shown::get().field(world));
    let turn = field.as_ref().and_then(|field| field.fight.turn.clone());
    let opened = Opened::get().sheet(world).map(|sheet| sheet.who);
    let attacker = [turn, plan.attacker.clone(), opened].into_iter().flatten().find(|id| world.character(id).is_ok());
    let stands = |id: &Id| world.character(id).is_ok_and(|one| !one.is_out(world.rules()));
    let struck = plan.victim.id().filter(|id| plan.attacker == attacker && stands(id)).cloned();
    let foe = field.zip(attacker.as_ref()).and_then(|(field, attacker)| {
        let side = field.fight.combatant(attacker)?.side;
        Some(field.fight.combatants.iter().find(|one| one.side != side && stands(&one.id))?.id.clone())
    });
    [attacker.unwrap_or_default(), struck.or(foe).unwrap_or_default()]
}

/// The set-ups stay until other characters are in play. With no foe there, an orc stands in.
pub fn follow(route: &Route) {
    if *route != Route::Odds {
        return;
    }
    let world = store::world();
    let (in_play, desk) = (in_play(&world), Desk::get());
    if desk.setups.is_empty() || desk.in_play != in_play {
        let all = Fighter::all(&world);
        let fighter = |end: usize, stand_in| {
            let playing = all.iter().find(|one| one.id == in_play[end] && one.id != Id::default());
            playing.or(all.iter().rfind(|one| one.chosen.name == Name::stock(stand_in))).cloned()
        };
        let pair = fighter(ATTACKER, "ilona").zip(fighter(TARGET, "orc"));
        Desk { setups: Vec::from_iter(pair.map(|pair| Setup::of(pair.into()))), in_play, ..Desk::default() }.set();
    }
}

/// Makes an edit that is meant for a what-if copy, and says whether it held. `None` for any other.
pub fn try_out(who: &Id, edit: &Edit) -> Option<bool> {
    let (end, desk) = (COPIES.iter().position(|copy| *copy == who.as_str())?, Desk::get());
    let Sheet { character, rules, .. } = desk.setups.get(desk.shown)?.sheet(end, &store::world());
    if let Err(refusal) = character.edited(edit, &rules) {
        toast::show(words::refusal(&refusal));
        return Some(false);
    }
    Desk::revise(&|setup| {
        setup.fighters[end].what_if.push(edit.clone());
        if let Edit::Put(Gear::Weapon(weapon)) = edit {
            setup.arm = arms(std::slice::from_ref(weapon)).into_iter().next();
        }
    });
    Some(true)
}
