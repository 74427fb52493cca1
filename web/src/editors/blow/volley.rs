//! Several blows in one hit: a volley at one target, or an area attack on many.

use super::form::{Message, Slot};
use super::{BlowForm, Props, handle};
use crate::editors::several::{Several, Who};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{dialog, toast};
use crate::ui::{Button, Dialog, Icon, NumberInput, later, use_draft};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Attack, DamageRoll};
use yew::prelude::*;

/// Opens the list of the blows.
pub fn button(form: &BlowForm, count: usize) -> Button {
    Button::new(t!("blows", count = count), dialog::opener(later! { play, <Blows form={form.clone()} /> })).picker()
}

#[component]
fn Blows(Props { form }: &Props) -> Html {
    let preview = handle::use_preview(form);
    let count = preview.strikes.len();
    let dealt = preview
        .scene
        .world()
        .apply_hit(preview.scene.fight.as_ref(), &Action::Hit(preview.strikes.clone()))
        .unwrap_or_default();
    let row = |index: usize| {
        let label = dealt.events.get(index).map_or_else(|| t!("blow-number", number = index + 1), i18n::event);
        let edit = Button::new(label, dialog::closing(form.tap(Message::EditBlow(index))));
        let remove = form.tap(Message::RemoveBlow(index));
        let remove = Button::new(t!("labelled", label = t!("remove"), what = index + 1), move || {
            remove();
            if count == 1 {
                dialog::close();
            }
        });
        html! {
            <div class="line">{edit.class("row").icon(Icon::EDIT).html()}{remove.only_icon(Icon::REMOVE).once().html()}</div>
        }
    };
    let besides = dealt.events.iter().skip(count).map(|event| html! { <p>{i18n::event(event)}</p> });
    Dialog::new(t!("blows", count = count), (0..count).map(row).chain(besides).collect()).html()
}

/// Asks for the targets of an area attack, once the blow is known.
pub fn ask_for_area(form: &BlowForm, everyone: Vec<Who>) {
    if let Err(missing) = form.preview().area_attack() {
        dialog::close();
        return toast::show(if missing.slot().is_some() { missing.worded() } else { t!("area-needs-blow") });
    }
    let form = form.clone();
    let done = move |targets: Vec<Id>| match form.preview().area_attack() {
        Ok(attack) if attack.roll == DamageRoll::Faces(Vec::new()) => {
            dialog::open(later! { play, <AreaDamage form={form.clone()} {targets} /> });
        }
        _ => strike_area(&form, &targets),
    };
    dialog::open(later! { play, <Several title={t!("several-targets")} {everyone} {done} /> });
}

fn strike_area(form: &BlowForm, targets: &[Id]) {
    let preview = form.preview();
    let attack = match preview.area_attack() {
        Ok(attack) => attack,
        Err(missing) => return toast::show(missing.worded()),
    };
    match preview.scene.world().area_attack(&attack, targets, preview.scene.fight.as_ref(), &mut random::throw) {
        Ok(strikes) => {
            let sighted = |strike| preview.scene.world().sighted(strike, None, preview.scene.fight.as_ref());
            form.send(Message::AddBlows(strikes.into_iter().map(sighted).collect()));
        }
        Err(refusal) => toast::show(i18n::refusal(&refusal)),
    }
}

#[derive(Properties, PartialEq)]
struct AreaProps {
    form: BlowForm,
    targets: Vec<Id>,
}

/// Where no damage has been entered: real dice for all, or the app's.
#[component]
fn AreaDamage(AreaProps { form, targets }: &AreaProps) -> Html {
    let draft = use_draft(|| NumberInput::new(None));
    let strike = {
        let form = form.clone();
        let targets = targets.clone();
        move || strike_area(&form, &targets)
    };
    let roll = Button::new(t!("roll"), dialog::closing(strike.clone())).icon(Icon::DIE).class("wide").once();
    let typed = form.on(|damage: u32| Message::Type(Slot::Damage, damage.to_string()));
    let reader = form.clone();
    let check = move |input: &NumberInput| {
        let preview = reader.preview();
        let damage = input.value()?;
        let roll = if preview.types_dice() { DamageRoll::Sum(damage) } else { DamageRoll::Total(damage) };
        let attack = Attack { roll, ..preview.area_attack().ok()? };
        Some(preview.scene.world().rolled_attack(&attack).map(|_| damage))
    };
    let go_on = draft.save_then(check, move |damage| {
        dialog::close();
        typed.emit(damage);
        strike();
    });
    let label = t!(if form.preview().types_dice() { "damage-dice" } else { "damage" });
    let field = draft.number(label, |input| input).first(true);
    draft.dialog(t!("several-targets"), field.html()).also(roll).submit(t!("go-on"), go_on).html()
}
