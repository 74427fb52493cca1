//! Pulling an arrow: the healer's check and, if it fails, the arrow's dice.

use crate::platform::random;
use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, DiceInput, NumberInput, problem, use_draft};
use crate::words;
use gambeson_rules::play::{Action, DamageRoll, Edit, Pull, Throw};
use gambeson_rules::{Relief, dice::Dice};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    index: usize,
    skill: NumberInput,
    check: NumberInput,
    check_rolled: bool,
    dice: DiceInput,
    damage: NumberInput,
    faces: Option<Vec<u32>>,
}

impl Form {
    fn check(&self) -> Option<Pull> {
        let throw = if self.check_rolled { Throw::Rolled } else { Throw::Typed };
        Some(Pull::new(self.index, self.skill.value()?, throw(self.check.value()?)))
    }

    fn edit(&self) -> Option<Edit> {
        let mut pull = self.check()?;
        if !pull.succeeds() {
            pull.dice = self.dice.optional()?;
            pull.damage = Some(self.faces.clone().map_or(DamageRoll::Total(self.damage.value()?), DamageRoll::Faces));
        }
        Some(Edit::Pull(pull))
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
    pub index: usize,
}

#[component]
pub fn PullArrow(Props { sheet, index }: &Props) -> Html {
    let draft = use_draft(|| Form {
        index: *index,
        skill: NumberInput::new(None),
        check: NumberInput::new(None).within(1..=Pull::DIE as i32),
        check_rolled: false,
        dice: DiceInput::new(sheet.character.effects.arrows.get(*index).and_then(|arrow| arrow.dice.as_ref())),
        damage: NumberInput::new(None),
        faces: None,
    });
    let (form, tried) = (draft.get(), draft.tried());
    let roll_check =
        draft.tap(|form| (form.check.text, form.check_rolled) = (random::die(Pull::DIE).to_string(), true));
    let roll_damage = draft.tap(|form| form.dice.value().iter().for_each(|dice| form.roll_damage(dice)));
    let check = form.check.field(
        t!("healing-check"),
        tried,
        draft.on(|form, text| (form.check.text, form.check_rolled) = (text, false)),
    );
    let damage = form.damage.field(
        t!("caption-total"),
        tried,
        draft.on(|form, text| (form.damage.text, form.faces) = (text, None)),
    );
    let dice =
        form.dice.field(t!("arrow-dice"), false, draft.on(|form, text| (form.dice.text, form.faces) = (text, None)));
    let outcome = form.edit().map(|edit| store::world().apply(&Action::Edit(sheet.who.clone(), edit)));
    let (outcome, refusal) = outcome.map_or((None, None), |outcome| (outcome.clone().ok(), outcome.err()));
    let body = html! {
        <>
            <small>{t!("pull-hint")}</small>
            <div class="columns">
                {draft.number(t!("healers-skill"), |form| &mut form.skill).first(true).html()}
                {check.rolled_by(roll_check, true).html()}
                if form.check().is_some_and(|pull| !pull.succeeds()) {
                    {dice.html()}
                    {damage.rolled_by(roll_damage, form.dice.value().is_some()).html()}
                }
            </div>
            {problem(refusal.as_ref().map(words::refusal))}
            <p class="outcome" aria-live="polite">{outcome.map(|change| words::story(&change.events))}</p>
        </>
    };
    let who = sheet.who.clone();
    let no_check = Button::new(t!("no-check"), dialog::closing(sheet.on(Edit::Relieve(Relief::RemoveArrow(*index)))));
    Dialog::new(t!("pull-arrow"), body)
        .footer(no_check.html())
        .submit(t!("apply"), draft.submit(move |form| Some(store::edit(&who, form.edit()?))))
        .html()
}
