//! Choosing the parts that a shield guards.

use crate::i18n::Worded;
use crate::state::{Sheet, dialog, store};
use crate::ui::{check, later, part_chips, problem, toggle, use_draft};
use gambeson_rules::play::{Edit, Gear};
use gambeson_rules::{Body, Shield};
use yew::prelude::*;

/// The parts, and what the rules say if there are too many. `changed` gets the shield as it then is.
pub fn fields(body: &Body, shield: &Shield, changed: Callback<Shield>) -> Html {
    let toggled = shield.clone();
    let overruled = shield.clone();
    let toggle = changed.reform(move |part| {
        let mut shield = toggled.clone();
        toggle(&mut shield.guarded, part);
        shield.overruled = false;
        shield
    });
    let overrule = changed.reform(move |allowed| {
        let mut shield = overruled.clone();
        shield.overruled = allowed;
        shield
    });
    html! {
        <>
            {part_chips(t!("guards"), body, &shield.guarded, toggle)}
            if shield.overreaches() {
                {problem((!shield.overruled).then(|| t!("too-many-guarded", reach = shield.reach)))}
                {check(t!("overrule"), shield.overruled, overrule)}
            }
        </>
    }
}

/// For the shield in use.
pub fn open(sheet: &Sheet) {
    let sheet = sheet.in_world(&store::world());
    if let Some(shield) = sheet.character.shield() {
        dialog::open(later! { play, <DefenderSide sheet={sheet.clone()} shield={shield.clone()} /> });
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    sheet: Sheet,
    shield: Shield,
}

#[component]
fn DefenderSide(Props { sheet, shield }: &Props) -> Html {
    let draft = use_draft(|| shield.clone());
    let body = html! {
        <>
            <small>{format!("{}: {}", shield.name.worded(), t!("guards-count", count = shield.reach))}</small>
            {fields(&sheet.character.body, &draft.get(), draft.on(|shield, changed| *shield = changed))}
        </>
    };
    let title = sheet.character.name.worded();
    let sheet = sheet.clone();
    let was = Gear::Shield(shield.clone());
    let save = draft.save(move |now| {
        now.is_allowed().then(|| sheet.edit(Edit::revise_gear(was.clone(), Gear::Shield(now.clone()))))
    });
    draft.dialog(title, body).submit(t!("save"), save).html()
}
