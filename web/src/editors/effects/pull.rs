//! Pulling an arrow: the healer's check and, if it fails, the arrow's dice.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::state::{Sheet, store};
use crate::ui::{Button, DiceInput, NumberInput, problem, use_draft};
use gambeson_rules::dice::Dice;
use gambeson_rules::play::{Action, DamageRoll, Edit, Pull, Refusal, Throw};
use gambeson_rules::{Id, Relief, Skill, SkillOrAttribute, StuckArrow};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    skill: NumberInput,
    check: NumberInput,
    check_rolled: bool,
    dice: DiceInput,
    damage: NumberInput,
    faces: Option<Vec<u32>>,
}

impl Form {
    fn check(&self, place: usize) -> Option<Pull> {
        let throw = if self.check_rolled { Throw::Rolled } else { Throw::Typed };
        Some(Pull::new(place, self.skill.value()?, throw(self.check.value()?)))
    }

    fn edit(&self, place: usize) -> Option<Edit> {
        let mut pull = self.check(place)?;
        if !pull.succeeds() {
            pull.dice = self.dice.optional()?;
            pull.damage = Some(self.faces.clone().map_or(DamageRoll::Total(self.damage.value()?), DamageRoll::Faces));
        }
        Some(Edit::Pull(pull))
    }

    fn set_check(&mut self, text: String, rolled: bool) {
        self.check.text = text;
        self.check_rolled = rolled;
    }

    fn roll_damage(&mut self, dice: &Dice) {
        let faces = random::throw(dice);
        self.damage.text = dice.damage(&faces).unwrap_or(0).to_string();
        self.faces = Some(faces);
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub arrow: StuckArrow,
}

#[component]
pub fn PullArrow(Props { sheet, arrow }: &Props) -> Html {
    let world = use_world();
    let sheet = sheet.in_world(&world);
    // An arrow has no id, and its place changes when another is pulled.
    let place = sheet.character.effects.arrows.iter().position(|other| other == arrow);
    // Those of their own side, or with no fight, any lasting character. Nobody who is down.
    let side = |who: &Id| world.fight_of(who).and_then(|(_, fight)| Some(fight.combatant(who)?.side));
    let rated = |healer: Sheet| {
        let rating = healer.character.rating(&SkillOrAttribute::Skill(Skill::HEALING.into()), &healer.rules)?.total();
        let is_friend =
            side(&healer.who) == side(&sheet.who) && (side(&sheet.who).is_some() || !healer.character.extra);
        (is_friend && !healer.character.is_out(&healer.rules)).then(|| (healer.character.name.worded(), rating))
    };
    let healers: Vec<(String, u32)> = Sheet::at_hand(&world).into_iter().filter_map(rated).collect();
    let draft = use_draft(|| Form {
        skill: NumberInput::new(if let [(_, rating)] = healers[..] { Some(rating) } else { None }),
        check: NumberInput::new(None).within(1..=Pull::DIE as i32),
        check_rolled: false,
        dice: DiceInput::new(arrow.dice.as_ref()),
        damage: NumberInput::new(None),
        faces: None,
    });
    let form = draft.get();
    let tried = draft.tried();
    let roll_check = draft.tap(|form| form.set_check(random::die(Pull::DIE).to_string(), true));
    let roll_damage = draft.tap(|form| form.dice.value().iter().for_each(|dice| form.roll_damage(dice)));
    let check = form.check.field(t!("healing-check"), tried, draft.on(|form, text| form.set_check(text, false)));
    let damage = form.damage.field(
        t!("damage"),
        tried,
        draft.on(|form, text| {
            form.damage.text = text;
            form.faces = None;
        }),
    );
    let dice = form.dice.field(
        t!("arrow-dice"),
        tried && !form.dice.text.trim().is_empty(),
        draft.on(|form, text| {
            form.dice.text = text;
            form.faces = None;
        }),
    );
    let outcome = place
        .and_then(|place| form.edit(place))
        .map(|edit| store::world().apply(&Action::Edit(sheet.who.clone(), edit)));
    let (outcome, refusal) = outcome.map_or((None, None), |outcome| (outcome.clone().ok(), outcome.err()));
    let healer = |(name, rating): (String, u32)| {
        let label = t!("labelled", label = name, what = rating);
        Button::new(label, draft.tap(move |form| form.skill.text = rating.to_string())).html()
    };
    let body = html! {
        <>
            <small>{t!("pull-hint")}</small>
            <div class="recent" role="group" aria-label={t!("healers-skill")}>{for healers.into_iter().map(healer)}</div>
            <div class="columns">
                {draft.number(t!("healers-skill"), |form| &mut form.skill).first(true).html()}
                {check.rolled_by(roll_check, true).html()}
                if form.check(0).is_some_and(|pull| !pull.succeeds()) {
                    {dice.html()}
                    {damage.rolled_by(roll_damage, form.dice.value().is_some()).html()}
                }
            </div>
            if form.check(0).is_some_and(|pull| !pull.succeeds()) && outcome.is_none() {
                <p class="meanwhile">{t!("pull-needs-damage")}</p>
            }
            {problem(refusal.as_ref().map(i18n::refusal))}
            <p class="outcome" aria-live="polite">{outcome.map(|change| i18n::story(&change.events))}</p>
        </>
    };
    let pull = |edit: fn(&Form, usize) -> Option<Edit>| {
        let sheet = sheet.clone();
        draft.save(move |form| match place {
            Some(place) => Some(sheet.edit(edit(form, place)?)),
            None => Some(Err(Refusal::RemovedMeanwhile)),
        })
    };
    let no_check = Button::emitting(t!("no-check"), pull(|_, place| Some(Edit::Relieve(Relief::RemoveArrow(place)))));
    draft.dialog(t!("pull-arrow"), body).also(no_check).submit(t!("apply"), pull(Form::edit)).html()
}
