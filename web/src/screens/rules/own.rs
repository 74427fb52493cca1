//! Make it my own: the lines of a hit, each beside what it does to an example, and the game as a file.

use super::file::FileCard;
use crate::editors::house_rules::events;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::{self, use_world};
use crate::ui::{Button, Draft, Field, Icon, NumberInput, material_choice, problem, select, type_choice, use_draft};
use gambeson_rules::games::{Game, GameError, Line};
use gambeson_rules::hit::{Armor, Blow, DamageType, Stage, Trial};
use gambeson_rules::{HouseRules, Material};
use std::rc::Rc;
use yew::prelude::*;

pub const SLUG: &str = "own";

#[derive(Clone)]
struct Form {
    was: Rc<HouseRules>,
    game: Game,
    damage: NumberInput,
    damage_type: DamageType,
    armor: NumberInput,
    material: Material,
    part: usize,
}

impl Form {
    fn new(rules: &Rc<HouseRules>) -> Self {
        Self {
            was: Rc::clone(rules),
            game: Game::clone(rules),
            damage: NumberInput::new(Some(14)),
            damage_type: rules.damage_types.first().copied().unwrap_or_default(),
            armor: NumberInput::new(Some(6)),
            material: rules.usual_material(),
            part: 0,
        }
    }

    fn trial(&self) -> Result<Trial, GameError> {
        let blow = Blow::new(self.damage.value().unwrap_or(0), self.damage_type);
        let armor = self.armor.value().filter(|value| *value > 0).map(|value| Armor::new(value, self.material));
        self.game.try_out(&blow, armor, self.part)
    }
}

const STAGES: [(Stage, &str); 5] = [
    (Stage::Blow, "stage-blow"),
    (Stage::Layer, "stage-layer"),
    (Stage::Harm, "stage-harm"),
    (Stage::Wear, "stage-wear"),
    (Stage::After, "stage-after"),
];

fn line(draft: &Draft<Form>, (stage, at): (Stage, usize), line: &Line, trial: &Result<Trial, GameError>) -> Html {
    let field = |id, text: &str, of: fn(&mut Line) -> &mut String| {
        Field::new(t!(id), text, draft.on(move |form, text| *of(&mut form.game.hit.lines_mut(stage)[at]) = text)).html()
    };
    let remove = Button::new(
        t!("labelled", label = t!("remove"), what = at + 1),
        draft.tap(move |form| _ = form.game.hit.lines_mut(stage).remove(at)),
    );
    let raise = Button::new(
        t!("labelled", label = t!("line-earlier"), what = at + 1),
        draft.tap(move |form| form.game.hit.lines_mut(stage).swap(at - 1, at)),
    );
    let did = match trial {
        Ok(trial) => html! {
            if let Some(said) = trial.said(stage, at) {
                <p class="example">{said.change.map_or_else(|| t!("line-holds"), |[from, to]| format!("{from} → {to}"))}</p>
            } else {
                <small>{t!("line-idle")}</small>
            }
        },
        Err(error) => problem(error.is_at(stage, at).then(|| i18n::game_error(error))),
    };
    html! {
        <li class="stack game-line">
            {field("line-when", &line.when, |line| &mut line.when)}
            {field("line-set", &line.set, |line| &mut line.set)}
            <div class="line"><div>{did}</div>{raise.only_icon(Icon::UP).enabled(at > 0).html()}{remove.only_icon(Icon::REMOVE).once().html()}</div>
        </li>
    }
}

fn example(draft: &Draft<Form>, form: &Form) -> Html {
    let parts = form.was.usual_body().parts.iter().map(|part| part.name.worded()).collect();
    html! {
        <section class="card stack">
            <h2>{t!("example")}</h2>
            <div class="columns three">
                {draft.number(t!("on-damage"), |form| &mut form.damage).html()}
                {draft.number(t!("name-armor"), |form| &mut form.armor).html()}
                {select(t!("part"), parts, form.part, draft.on(|form, part| form.part = part))}
            </div>
            {type_choice(Some(&form.damage_type), draft.on(|form, kind| form.damage_type = kind))}
            {material_choice(Some(&form.material), draft.on(|form, material| form.material = material))}
        </section>
    }
}

#[component]
pub fn Own() -> Html {
    let world = use_world();
    let draft = use_draft(|| Form::new(world.rules()));
    // An Undo, a file or another tab has changed the game under lines that nobody has touched.
    let form = draft.get();
    if form.was != *world.rules() && (form.game == **form.was || form.game.hit == world.rules().hit) {
        draft.change(|form| {
            *form = Form { damage: form.damage.clone(), armor: form.armor.clone(), ..Form::new(world.rules()) }
        });
    }
    let (form, trial) = (draft.get(), draft.get().trial());
    let stage = |(stage, id): (Stage, &str)| {
        let add =
            Button::new(t!("add-line"), draft.tap(move |form| form.game.hit.lines_mut(stage).push(Line::default())));
        let lines = form.game.hit.clone().lines_mut(stage).clone();
        html! {
            <section class="card stack" aria-label={t!(id)}>
                <h2>{t!(id)}</h2>
                <ol class="stack">{for lines.iter().enumerate().map(|(at, one)| line(&draft, (stage, at), one, &trial))}</ol>
                {add.icon(Icon::ADD).once().html()}
            </section>
        }
    };
    let outcome = match &trial {
        Ok(trial) => {
            html! { <p aria-live="polite"><b>{i18n::harm(trial.harm)}</b>{" · "}{t!("labelled", label = t!("protection"), what = trial.protection)}</p> }
        }
        Err(error) => problem(Some(i18n::game_error(error))),
    };
    let is_changed = form.game != **form.was;
    let saving = draft.clone();
    let save = move || {
        let Form { was, game: new, .. } = saving.get();
        store::succeeded(store::rules_revision(&was, |game| *game = new).and_then(store::attempt));
    };
    let save = Button::new(t!("save"), save).primary().enabled(is_changed && trial.is_ok());
    let revert = Button::new(t!("cancel"), draft.tap(|form| form.game = Game::clone(&form.was))).enabled(is_changed);
    html! {
        <>
            <FileCard />
            {example(&draft, &form)}
            <div class="card line game-outcome"><div>{outcome}</div>{revert.html()}{save.html()}</div>
            {for STAGES.map(stage)}
            {for world.rules().events.iter().map(events::card)}
        </>
    }
}
