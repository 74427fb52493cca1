//! A blow beside the map: what hides the target, the chance, and the app's dice.

use super::form::{Arms, Message, Missing, Preview, Spot};
use super::{BlowForm, Props, actions, asking, attack_source, critical, dice, handle, keypad, result, way};
use crate::editors::several::without_a_sheet;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::{Route, dialog, live, view};
use crate::ui::figure::{Beside, Figure};
use crate::ui::{Button, Dialog, Icon, check, later};
use gambeson_rules::odds::Matchup;
use gambeson_rules::{Id, Part};
use yew::prelude::*;

/// With a weapon that reaches, if they have one.
pub fn begin(attacker: &Id, target: &Id) {
    let form = BlowForm::real_hit();
    form.send(Message::Begin(attacker.clone(), target.clone()));
    let preview = form.preview();
    if let Some((sheet, sighting)) = preview.attacker.as_ref().zip(preview.sighting.as_ref())
        && !preview.swing().is_some_and(|swing| swing.reaches(sighting.distance))
        && let Some((weapon, mode)) = sheet.character.weapon_reaching(sighting.distance, &sheet.rules)
    {
        form.send(Message::Arms(Arms::Weapon { id: weapon.id.clone(), mode, arrow: None }));
    }
}

/// In the whole form: what the map says, which can be set aside for one blow.
#[component]
pub fn MapLine(Props { form }: &Props) -> Html {
    let preview = handle::use_preview(form);
    let said = preview.sighting.as_ref().map_or_else(|| t!("map-set-aside"), |sighting| i18n::maps::bearing(sighting));
    check(
        t!("labelled", label = t!("name-map"), what = said),
        preview.sighting.is_some(),
        form.on(|counts: bool| Message::OffMap(!counts)),
    )
}

/// What an aim at this part, or none, deals on average with the chance to hit counted. Only for a target whose sheet is here.
fn mean_harm(preview: &Preview, aim: Option<&Part>) -> Option<f64> {
    let (weapon, mode) = preview.weapon()?;
    let (attacker, target) = (preview.attacker.as_ref()?.character.clone(), preview.target.as_ref()?.character.clone());
    let mut matchup = Matchup::new(&preview.world, Some(attacker), weapon.modes[mode].clone(), target);
    matchup.aim = aim.map(|part| part.id.clone());
    Some(matchup.one_blow()?.overall.mean() * preview.chance_to_hit_at(matchup.aim.as_ref()).unwrap_or(1.0))
}

fn choose_aim(form: &BlowForm) {
    let preview = form.preview();
    let target = preview.struck();
    let row = |part: Option<&Part>| {
        let is_hidden = part.is_some_and(|part| target.covers.iter().any(|cover| cover.hides.includes(part)));
        let facts = [
            part.map(|part| format!("−{}", part.aim_penalty)),
            is_hidden.then(|| t!("behind-cover")),
            mean_harm(&preview, part)
                .map(|mean| t!("harm-on-average", harm = i18n::maps::tenths((mean * 10.0).round() as u32))),
        ];
        let (form, id) = (form.clone(), part.map(|part| part.id.clone()));
        let aim = move || match id.clone() {
            Some(part) => [Message::Aim(true), Message::Pick(part)].into_iter().for_each(|message| form.send(message)),
            None => form.send(Message::Unaimed),
        };
        let label = part.map_or_else(|| t!("no-aim"), |part| part.name.worded());
        Button::new(label, dialog::closing(aim)).row(facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).html()
    };
    let rows = [None].into_iter().chain(target.body.parts.iter().map(Some)).map(row);
    dialog::open(Dialog::new(t!("aim"), html! { <div class="kinds">{for rows}</div> }).html());
}

fn target_card(form: &BlowForm, preview: &Preview, who: &Id) -> Html {
    let (character, probe, landing) = (preview.struck(), preview.probe(), preview.landing().ok());
    let aiming = form.clone();
    let figure = Figure {
        character: &character,
        value: &|part| preview.target.as_ref().map(|_| preview.world.protection(&character, part, &probe, false)),
        heat: None,
        picked: Some(landing.as_ref().map(|landing| &landing.part)),
        struck: None,
        beside: if preview.form.blow.aimed { Beside::Penalties } else { Beside::Nothing },
        ignore_cover: false,
        tap: view::now().has_rail().then(|| {
            Callback::from(move |part| {
                [Message::Aim(true), Message::Pick(part)].into_iter().for_each(|message| aiming.send(message))
            })
        }),
    };
    let health = preview
        .target
        .as_ref()
        .map_or_else(|| without_a_sheet(who, false), |it| i18n::hit_points(&it.character, &it.rules));
    let bearing =
        preview.sighting.as_ref().map_or_else(|| t!("map-does-not-know"), |sighting| i18n::maps::bearing(sighting));
    let chance = preview.has_attack_roll().then(|| preview.chance_to_hit()).flatten();
    html! {
        <section class="card quarry" aria-label={t!("target")}>
            {figure.html()}
            <div class="facts" aria-live="polite">
                <p><b>{preview.world.name(who).map(Worded::worded).unwrap_or_default()}</b>{" "}<small>{health}</small></p>
                <p>{i18n::list([bearing].into_iter().chain(preview.weapon().map(|(weapon, _)| weapon.name.lowered())))}</p>
                <p>{for preview.sighting.iter().map(|sighting| i18n::maps::shelters(sighting, who, &preview.world))}</p>
                {chance.map(|chance| html! { <p class="chance">{t!("chance-to-hit", chance = i18n::chance(chance))}</p> })}
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    /// Offered below it.
    pub children: Html,
    pub close: Callback<()>,
}

/// The panel and its footer, for the blow that [`begin`] began.
#[component]
pub fn Panel(PanelProps { children, close }: &PanelProps) -> Html {
    let form = &*use_memo((), |()| BlowForm::real_hit());
    let preview = handle::use_preview(form);
    let who = preview.form.target_id().filter(|_| preview.attacker_id.is_some());
    use_effect_with((preview.awaits_event(), form.clone()), |(is_due, form)| _ = is_due.then(|| critical::open(form)));
    use_effect_with((who.is_none(), close.clone()), |(has_lapsed, close)| _ = has_lapsed.then(|| close.emit(())));
    let Some(who) = who else { return Html::default() };

    let is_applied = preview.just_applied().is_some();
    let blow = &preview.form.blow;
    let is_rolled = is_applied || !preview.is_undealt();
    let is_refused = matches!(preview.report, Err(Missing::Refused(_)));
    let whole_form = Button::new(t!(if is_rolled { "whole-form" } else { "real-dice" }), move || {
        (!is_rolled).then(keypad::take_up_real_dice);
        Route::HIT.go();
    })
    .icon(Icon::QUICK);
    let aim = match (&blow.spot, blow.aimed) {
        (Spot::Picked(part), true) => preview.struck().body.part(part).map(|part| part.name.worded()),
        _ => None,
    };
    let others = [
        Some(Button::emitting(t!(if is_applied { "done" } else { "cancel" }), close.clone()).icon(Icon::CLOSE)),
        (!is_rolled).then(|| {
            Button::new(aim.clone().unwrap_or_else(|| t!("take-aim")), form.does(choose_aim))
                .icon(Icon::AIM)
                .key("I")
                .class(if aim.is_some() { "on" } else { "" })
        }),
        (!is_applied).then_some(whole_form),
    ];
    let fight = preview.scene.fight.as_ref().and_then(|id| preview.world.fight(id).ok());
    let has_the_turn = fight.is_some_and(|fight| live::now().has_the_turn(fight));
    let main = match is_rolled {
        true if is_applied && !has_the_turn => None,
        true => Some(actions::main_button(form, &preview)),
        false => Some(Button::new(t!("roll"), form.does(dice::roll)).key("R").enabled(!is_refused)),
    };
    html! {
        <>
            <div class={classes!("content", "panel", (is_rolled || is_refused).then_some("decided"))} tabindex="0">
                {target_card(form, &preview, who)}
                if is_rolled || is_refused {
                    {result::card(form, &preview)}
                }
                if !is_applied {
                    {attack_source::row(form, &preview)}
                    <>{way::choice(form, &preview)}</>
                    if !preview.has_attack_roll() {
                        {Button::new(t!("miss"), form.does(actions::miss)).once().html()}
                    }
                }
                if preview.scene.is_shared && !preview.scene.is_seat && preview.has_attack_roll() {
                    {later! { live, <asking::Asking form={form.clone()} /> }}
                }
                {children.clone()}
            </div>
            <footer>
                <>{for others.into_iter().flatten().map(|button| button.class("stacked").html())}</>
                {main.map(|button| button.primary().html())}
            </footer>
        </>
    }
}
