//! Making and editing pieces, shields and weapons.

mod ammunition;
mod give;
pub mod guard;
pub mod kit;
mod offer;
mod piece;
mod shelf;
mod shield;
mod weapon;

use crate::i18n;
use crate::platform::random;
use crate::state::store::Outcome;
use crate::state::{Wearer, dialog, store, toast};
use crate::ui::{Button, Dialog, Draft, Icon, later};
use gambeson_rules::play::{Action, Edit, Edited, Gear, World};
use gambeson_rules::{Body, Id, Item, Weapon};
pub use offer::{offer, own_buttons};
pub use shelf::{Shelf, search};
use yew::prelude::*;

/// Where the gear is kept.
#[derive(Clone, PartialEq)]
pub enum Holder {
    Wearer(Wearer),
    Catalogue,
}

impl Holder {
    /// Whose parts are offered. The catalogue takes the first of the group's bodies that has all of `parts`.
    fn body(&self, world: &World, parts: &[Id]) -> Body {
        match self {
            Self::Wearer(wearer) => wearer.in_world(world).character.body.clone(),
            Self::Catalogue => {
                let has_all = |body: &&Body| parts.iter().all(|part| body.part(part).is_some());
                world.rules().bodies.iter().find(has_all).cloned().unwrap_or_else(|| world.rules().usual_body())
            }
        }
    }

    fn add(&self, gear: Gear) -> Outcome {
        match self {
            Self::Wearer(wearer) => wearer.edit(Edit::Put(gear)),
            Self::Catalogue => store::attempt(Action::Stock(vec![(gear.id().clone(), Some(gear))])),
        }
    }

    /// `also` are further edits of the wearer, for the same step.
    fn revise(&self, was: Gear, now: Gear, also: Vec<Edit>) -> Outcome {
        match self {
            Self::Wearer(wearer) => wearer.edit_all([vec![Edit::revise_gear(was, now)], also].concat()),
            Self::Catalogue => store::attempt(Action::ReviseItem(Box::new(Edited::new(was, now)))),
        }
    }

    fn remove(&self, gear: &Id) -> Outcome {
        match self {
            Self::Wearer(wearer) => wearer.edit(Edit::Discard(gear.clone())),
            Self::Catalogue => store::attempt(Action::Stock(vec![(gear.clone(), None)])),
        }
    }

    /// The character at the table who has it.
    fn character(&self) -> Option<&Id> {
        match self {
            Self::Wearer(wearer) => wearer.id(),
            Self::Catalogue => None,
        }
    }
}

/// A tap that opens the gear's editor.
pub fn opener(holder: &Holder, gear: Gear) -> impl Fn() + use<> {
    let holder = holder.clone();
    move || {
        let holder = holder.clone();
        match gear.clone() {
            Gear::Piece(piece) => {
                dialog::open(later! { play, <piece::Editor {holder} parts={piece.parts()} {piece} /> })
            }
            Gear::Shield(shield) => dialog::open(later! { play, <shield::Editor {holder} {shield} /> }),
            Gear::Weapon(weapon) => dialog::open(later! { play, <weapon::Editor {holder} {weapon} /> }),
        }
    }
}

pub fn new_piece(holder: &Holder, parts: Vec<Id>) {
    dialog::open(later! { play, <piece::Editor holder={holder.clone()} {parts} /> });
}

/// What the three editors have in common.
trait GearForm: Clone + 'static {
    fn read(&self) -> Option<Gear>;

    /// Edits of the wearer that go with the gear's own.
    fn also(&self, _: &Holder) -> Vec<Edit> {
        Vec::new()
    }
}

/// Ends an editor with Save and, for gear that `was` there when it opened, with Remove, Duplicate and Give.
fn finish<F: GearForm>(mut dialog: Dialog, holder: &Holder, was: Option<Gear>, draft: &Draft<F>) -> Html {
    let save = {
        let holder = holder.clone();
        let was = was.clone();
        move |form: &F| {
            Some(match was.clone() {
                Some(was) => holder.revise(was, form.read()?, form.also(&holder)),
                None => holder.add(form.read()?),
            })
        }
    };
    if let Some(was) = was {
        let keeper = holder.clone();
        let duplicate = draft.save(move |form| Some(keeper.add(form.read()?.copy(random::id()))));
        dialog = dialog.remove_and_duplicate(remover(holder, &was, draft), duplicate);
        if let Some(owner) = holder.character().cloned() {
            let give = draft.save_then(save.clone(), move |_| give::open(&owner, was.id()));
            dialog = dialog.also(Button::emitting(t!("give"), give).icon(Icon::ARROW).class("stacked"));
        }
    }
    dialog.submit(t!("save"), draft.save(save)).html()
}

fn remover<F: GearForm>(holder: &Holder, gear: &Gear, draft: &Draft<F>) -> Callback<()> {
    let holder = holder.clone();
    let gear = gear.clone();
    draft.save(move |_| {
        // A copy that is tried out has no events, and no undo.
        let tell = |events: &Vec<_>| {
            if !events.is_empty() {
                toast::show(t!("removed-undo", what = gear.name()));
            }
        };
        Some(holder.remove(gear.id()).inspect(tell))
    })
}

/// `None` where it has no magazine, or a full one. With several kinds of ammunition in the pack, it asks which.
pub fn reload_button(sheet: &crate::state::Sheet, weapon: &Weapon) -> Option<Button> {
    let reload = |with| sheet.on(Edit::Reload { weapon: weapon.id.clone(), with });
    let items: Vec<_> = sheet.character.reloads_for(weapon).filter(|item| item.count > 0).collect();
    weapon.magazine.filter(|magazine| magazine.fired > 0 || items.len() > 1)?;
    if items.len() < 2 {
        return Some(Button::new(t!("reload-weapon"), reload(None)).once());
    }
    let row = |item: &&Item| {
        let name = i18n::Worded::worded(&item.name);
        Button::new(name, dialog::closing(reload(Some(item.id.clone())))).row(format!("× {}", item.count)).html()
    };
    Some(Button::new(
        t!("reload-weapon"),
        dialog::opener(Dialog::new(t!("reload-weapon"), items.iter().map(row).collect()).html()),
    ))
}
