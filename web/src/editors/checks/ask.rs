//! The game master asks for a check, the players answer, and the answers come in.

use super::Due;
use super::make::TermsInput;
use crate::editors::party;
use crate::editors::table::{Call, close_button, results};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::live::{self, Live};
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store};
use crate::ui::{Button, Dialog, Icon, problem, select, toggle, use_draft};
use gambeson_rules::play::{Action, Asked, CheckSpec, Edit, World};
use gambeson_rules::{Id, SkillOrAttribute};
use yew::prelude::*;

/// `None` but for the game master of a live table.
pub fn ask_button() -> Option<Button> {
    live::now()
        .open_table()
        .map(|_| Button::new(t!("ask-for-check"), dialog::opener(html! { <Ask /> })).icon(Icon::DIE))
}

#[component]
fn Ask() -> Html {
    let world = use_world();
    let rules = world.rules();
    let party = party::members(&world);
    let attributes =
        rules.attributes.iter().map(|one| (SkillOrAttribute::Attribute(one.id.clone()), one.name.worded()));
    let skills = rules.skills.iter().map(|one| (SkillOrAttribute::Skill(one.id.clone()), one.name.worded()));
    let (talents, names): (Vec<_>, Vec<_>) = attributes.chain(skills).unzip();
    let input = use_draft(|| {
        TermsInput::new(
            CheckSpec::new(
                talents.first().cloned().unwrap_or_else(|| SkillOrAttribute::Attribute(rules.attack.attribute.clone())),
            ),
            rules,
        )
    });
    let chosen = use_draft(|| party.clone());
    let tested = talents.iter().position(|tested| *tested == input.get().base.tested).unwrap_or(0);
    let person = |id: &Id| {
        let flipped = id.clone();
        let flip = chosen.tap(move |chosen| toggle(chosen, flipped.clone()));
        let odds = input
            .get()
            .read()
            .and_then(|check_spec| world.character(id).ok()?.check_on(&check_spec, rules).ok()?.1.odds());
        let button = Button::new(world.name(id).map(Worded::worded).unwrap_or_default(), flip);
        button
            .with_aside(odds.map(|odds| i18n::chance(odds.success)).unwrap_or_default())
            .pressed(chosen.get().contains(id))
            .html()
    };
    let body = html! {
        <>
            {select(t!("skill"), names, tested, input.on(move |input, place: usize| input.base.tested = talents[place].clone()))}
            {TermsInput::fields(&input, rules)}
            <div class="kinds">{for party.iter().map(person)}</div>
            {problem(((input.tried() || party.is_empty()) && chosen.get().is_empty()).then(|| t!("choose-someone")))}
        </>
    };
    let ask = input.save(move |input| {
        let whom = Some(chosen.get()).filter(|whom| !whom.is_empty())?;
        let ask = Action::for_all(&whom, &Edit::Ask(random::id(), input.read()?));
        Some(store::attempt(Action::Together(vec![put_away(&store::world()), ask])))
    });
    input.dialog(t!("ask-for-check"), body).submit(t!("ask"), ask).html()
}

/// Everyone who has been asked.
fn asked(world: &World) -> Vec<(Sheet, Asked)> {
    let with_request = world.characters().filter_map(|(id, character)| Some((id, character.asked.as_deref()?.clone())));
    with_request.filter_map(|(id, asked)| Some((Sheet::of(world, id)?, asked))).collect()
}

fn put_away(world: &World) -> Action {
    let whom: Vec<Id> = asked(world).into_iter().map(|(sheet, _)| sheet.who).collect();
    Action::for_all(&whom, &Edit::StopAsking)
}

fn subject(sheet: &Sheet, asked: &Asked) -> String {
    sheet
        .character
        .rating(&asked.check_spec.tested, &sheet.rules)
        .map(|rating| rating.name.worded())
        .unwrap_or_default()
}

fn due(sheet: &Sheet, asked: &Asked) -> Due {
    Due { sheet: sheet.clone(), check_spec: asked.check_spec.clone(), asked: Some(asked.id.clone()) }
}

fn answer(asked: &Asked) -> String {
    asked.answer.as_ref().map_or_else(|| t!("waiting").lowered(), |report| i18n::check_outcome(report).lowered())
}

/// For the game master the answers so far, and for a player each check that is theirs to make.
pub fn calls(live: &Live, world: &World) -> Vec<Call> {
    let all = asked(world);
    if live.playing.is_some() {
        let open = all.iter().filter(|(sheet, asked)| asked.answer.is_none() && live.acts_for(&sheet.who));
        let call = |(sheet, asked): &(Sheet, Asked)| {
            let due = due(sheet, asked);
            let skill = subject(sheet, asked);
            let buttons = vec![due.roll_button(skill.clone()).primary()];
            let real_dice = results(&sheet.rules.check().dice, &Callback::from(move |roll| due.make_with(roll)));
            let odds =
                sheet.character.check_on(&asked.check_spec, &sheet.rules).ok().and_then(|(_, check)| check.odds());
            let call =
                Call::new(t!("asks-for-check", who = sheet.character.name, skill = skill), buttons).below(real_dice);
            odds.into_iter().fold(call, |call, odds| call.detail(t!("chance-is", chance = i18n::chance(odds.success))))
        };
        return open.map(call).collect();
    }
    let Some((sheet, first)) = all.first().filter(|_| live.hosting.is_some()) else { return Vec::new() };
    let answers = all.iter().map(|(sheet, asked)| t!("labelled", label = sheet.character.name, what = answer(asked)));
    let text = format!("{}. {}", subject(sheet, first), answers.collect::<Vec<_>>().join("; "));
    let close = close_button(|| _ = store::act(put_away(&store::world())));
    vec![Call::new(text, vec![Button::new(t!("answers"), dialog::opener(html! { <Answers /> })), close])]
}

/// The game master can roll here for someone who is away.
#[component]
fn Answers() -> Html {
    let row = |(sheet, asked): &(Sheet, Asked)| {
        let name = sheet.character.name.worded();
        html! {
            <div class="line effect">
                <p><b>{t!("labelled", label = name, what = answer(asked))}</b><small>{asked.answer.as_ref().map(i18n::check_working)}</small></p>
                {asked.answer.is_none().then(|| due(sheet, asked).roll_button(name.clone()).html())}
            </div>
        }
    };
    Dialog::new(t!("answers"), asked(&use_world()).iter().map(row).collect()).html()
}
