//! Making and editing pieces, shields and weapons.

mod give;
pub mod guard;
mod offer;
mod piece;
mod shield;
mod weapon;

use crate::platform::random;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Draft, Icon, toast};
use crate::words::{self, Worded};
use gambeson_rules::play::{Action, Edit, Gear, World};
use gambeson_rules::{Id, Name, Weapon};
pub use offer::{offer, own_buttons};
use yew::prelude::*;

/// A tap that opens the gear's editor.
pub fn opener(sheet: &Sheet, gear: Gear) -> impl Fn() + use<> {
    let sheet = sheet.clone();
    dialog::opener(match gear {
        Gear::Piece(piece) => html! { <piece::Editor {sheet} parts={piece.parts()} {piece} /> },
        Gear::Shield(shield) => html! { <shield::Editor {sheet} {shield} /> },
        Gear::Weapon(weapon) => html! { <weapon::Editor {sheet} {weapon} /> },
        _ => Html::default(),
    })
}

pub fn new_piece(sheet: &Sheet, parts: Vec<Id>) {
    dialog::open(html! { <piece::Editor sheet={sheet.clone()} piece={None} {parts} /> });
}

/// "2d6+1 cut · 2d6 stab".
pub fn modes(weapon: &Weapon) -> String {
    weapon.modes.iter().map(Worded::worded).collect::<Vec<_>>().join(" · ")
}

/// What it is worth, in a few words.
pub fn facts(gear: &Gear, world: &World) -> String {
    let heavy = |what: String, encumbrance: u32| format!("{what} · {} {encumbrance}", t!("encumbrance-short"));
    match gear {
        Gear::Piece(piece) => {
            let parts = world
                .rules()
                .bodies
                .iter()
                .find(|body| gear.fits(body))
                .map(|body| format!(" · {}", words::part_list(body, &piece.parts())));
            heavy(
                format!("{} {}{}", piece.material.lowered(), piece.value, parts.unwrap_or_default()),
                piece.encumbrance,
            )
        }
        Gear::Shield(one) => {
            heavy(format!("{} · {}", one.value, t!("guards-count", count = one.reach)), one.encumbrance)
        }
        Gear::Weapon(weapon) => modes(weapon),
        _ => String::new(),
    }
}

/// Puts the gear on a sheet or takes it off. A sheet with no id stands for the catalogue.
fn keep(who: &Id, id: &Id, gear: Option<Gear>) -> bool {
    match gear {
        gear if *who == Id::default() => store::act(Action::Stock(vec![(id.clone(), gear)])),
        Some(gear) => store::edit(who, Edit::Put(gear)),
        None => store::edit(who, Edit::Discard(id.clone())),
    }
}

/// Ends an editor with Save and, for gear that exists, with Remove, Duplicate and Give.
fn finish<T: Clone + 'static>(
    dialog: Dialog,
    sheet: &Sheet,
    existing: Option<(&Id, &Name)>,
    draft: &Draft<T>,
    read: fn(&T) -> Option<Gear>,
) -> Html {
    let put = |change: fn(Gear) -> Gear| {
        let who = sheet.who.clone();
        draft.submit(move |form| read(form).map(change).map(|gear| keep(&who, &gear.id().clone(), Some(gear))))
    };
    with_footer(dialog, &sheet.who, existing, put(|gear| gear.copy(random::id())))
        .submit(t!("save"), put(|gear| gear))
        .html()
}

fn with_footer(dialog: Dialog, who: &Id, existing: Option<(&Id, &Name)>, duplicate: Callback<()>) -> Dialog {
    let Some((id, name)) = existing else { return dialog };
    let (owner, item, removed) = (who.clone(), id.clone(), t!("removed-undo", what = name));
    let remove = move |()| {
        keep(&owner, &item, None);
        // A what-if copy has no undo.
        if owner == Id::default() || store::world().character(&owner).is_ok() {
            toast::show(removed.clone());
        }
    };
    let (dialog, from, id) = (dialog.remove_and_duplicate(remove.into(), duplicate), who.clone(), id.clone());
    if store::world().character(&from).is_err() {
        return dialog;
    }
    dialog.also(Button::new(t!("give"), move || give::open(&from, &id)).icon(Icon::ARROW).class("stacked"))
}
