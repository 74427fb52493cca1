//! The card of effects, with the end of a round for someone who fights alone.

use crate::editors::effects;
use crate::i18n;
use crate::platform::dom;
use crate::state::{Sheet, store, toast};
use crate::ui::{Button, Icon, later};
use gambeson_rules::Effects;
use gambeson_rules::play::Action;
use yew::prelude::*;

fn end_round(sheet: &Sheet) {
    let tell = |events: &Vec<_>| {
        let reminder = sheet.character.shield().map(|_| t!("move-shield-alone"));
        toast::show([i18n::story(events)].into_iter().chain(reminder).collect::<Vec<_>>().join(". "));
    };
    store::succeeded(store::attempt(Action::EndRound(sheet.who.clone())).inspect(tell));
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    /// In no fight on this device, so that rounds end here.
    pub alone: bool,
}

#[component]
pub fn EffectsCard(Props { sheet, alone }: &Props) -> Html {
    let effects = sheet.character.effects.clone();
    // The card moves to the top with its first effect.
    let shown = use_mut_ref(|| effects.clone());
    use_effect_with(effects, move |effects| {
        if shown.replace(effects.clone()) == Effects::default() && *effects != Effects::default() {
            dom::reveal(".sheet .effects");
        }
    });

    let ending = sheet.clone();
    let end = Button::new(t!("end-round"), move || end_round(&ending)).icon(Icon::NEXT).once();
    let ticking = *alone && sheet.character.effects.are_ticking();
    let has_any = sheet.character.effects != Effects::default();
    let rows = |is_here: bool| (is_here && has_any).then(|| later! { play, <effects::Rows ..sheet.clone() /> });
    html! {
        <section class="card stack effects" aria-label={t!("effects")}>
            {rows(!ticking)}
            <div class="pair">
                {effects::add_button(sheet).html()}
                {alone.then(|| end.class(if ticking { "primary" } else { "" }).html())}
            </div>
            {rows(ticking)}
        </section>
    }
}
