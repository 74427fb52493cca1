//! A blow is entered, its result follows each key, and nothing changes until Apply.

mod actions;
mod adjust;
mod asking;
mod attack_source;
pub mod blast;
mod board;
mod critical;
mod dice;
mod entry;
#[cfg(test)]
mod evenings;
mod form;
mod handle;
mod in_play;
mod keypad;
mod keys;
pub mod on_map;
mod options;
mod recent;
mod result;
mod roles;
mod scratch;
mod target;
mod to_hit;
mod unfinished;
mod volley;
mod way;

use crate::editors::help;
use crate::editors::history::History;
use crate::editors::several::Who;

use crate::platform;
use crate::state::{Route, Victim, view};
use crate::ui::{Button, Icon, later};
pub use form::Message;
use form::{Attacker, Preview, Purpose, Slot, Target};
use gambeson_rules::Id;
use gambeson_rules::hit::DamageType;
pub use handle::{BlowForm, Past};
pub use in_play::{IN_PLAY, IN_PLAY_ITSELF};
pub use unfinished::Unfinished;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: BlowForm,
}

/// Puts the keyboard's focus on the first number to enter.
pub fn focus_first() {
    entry::focus(Slot::Next);
}

/// Goes to the real hit, and has its form open there at once, so that it takes further messages.
fn begin(route: &Route) -> BlowForm {
    route.go();
    let form = BlowForm::real_hit();
    form.follow_address();
    form
}

/// An area attack by the attacker of `route`, on some of `everyone`.
pub fn begin_area(route: &Route, everyone: Vec<Who>) {
    volley::ask_for_area(&begin(route), everyone);
}

pub const EXAMPLE_DAMAGE: u32 = 9;
pub const EXAMPLE_PART: &str = "left_leg";

/// A mace's blow on the leg, entered for a newcomer to look at and change.
pub fn begin_example(target: &Id) {
    let form = begin(&Route::hit(None, Victim::Character(target.clone())));
    form.send(Message::DamageType(DamageType::Blunt));
    form.send(Message::Type(Slot::Damage, EXAMPLE_DAMAGE.to_string()));
    form.send(Message::Pick(EXAMPLE_PART.into()));
}

/// The address that would open on the same attacker and target.
fn address(preview: &Preview) -> Route {
    let attacker = preview.attacker_id.clone();
    match (preview.form.purpose, &preview.form.target) {
        (Purpose::Correction(step), _) => Route::Correct(step),
        (Purpose::QuickCalc, _) => Route::Quick { attacker },
        (Purpose::RealHit, Target::Victim(victim)) => {
            let by_turn = preview.form.attacker == Attacker::ByTurn;
            Route::Hit { attacker, victim: Some(victim.clone()), weapon: None, by_turn }
        }
        (Purpose::RealHit, Target::Unchosen | Target::Scratch) => Route::HIT,
    }
}

#[component]
pub fn BlowPanel(Props { form }: &Props) -> Html {
    let preview = handle::use_preview(form);
    use_effect_with(form.clone(), |form| {
        let form = form.clone();
        platform::keys::watch_first(move |key| keys::handle(&form, key))
    });
    use_effect_with((address(&preview), view::now().visit), |(address, _)| {
        // Beside another screen, the address is that one's.
        if std::mem::discriminant(address) == std::mem::discriminant(&view::now().route) {
            address.note();
        }
    });
    use_effect_with((preview.awaits_event(), form.clone()), |(is_due, form)| {
        if *is_due {
            critical::open(form);
        }
    });
    // The same each time, so that a part which has not changed is not drawn again.
    let pick = use_memo(form.clone(), board::pick);
    let is_quick = preview.form.purpose == Purpose::QuickCalc;
    let has_keypad = keypad::use_is_shown(&preview);
    html! {
        <section class="screen hit">
            <header>
                <h1 class="unseen">{t!(if is_quick { "name-scratch" } else { "attack" })}</h1>
                {roles::pickers(form, &preview)}
                if let Some(past) = &form.past {
                    {Button::emitting(t!("cancel"), past.cancel.clone()).icon(Icon::CLOSE).class("stacked on").html()}
                } else {
                    <History />
                    {help::in_header(help::Topic::Blow)}
                }
            </header>
            <div class="content">
                {attack_source::row(form, &preview)}
                <>{preview.has_attack_roll().then(|| later! { play, <way::AttackRoll form={form.clone()} /> })}</>
                if preview.scene.is_shared && !preview.scene.is_seat && preview.has_attack_roll() {
                    {later! { live, <asking::Asking form={form.clone()} /> }}
                }
                if preview.sighting.is_some() || (preview.form.blow.off_map && preview.form.blow.overruled) {
                    {later! { map, <on_map::MapLine form={form.clone()} /> }}
                }
                {board::card(form, &preview, &pick, has_keypad)}
                if has_keypad {
                    {options::row(form, &preview)}
                }
                {result::card(form, &preview)}
            </div>
            <footer>{actions::buttons(form, &preview, has_keypad)}</footer>
        </section>
    }
}
