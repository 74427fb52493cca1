//! The app's dice, and asking which they are when no weapon says.

use super::BlowForm;
use super::form::Message;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{dialog, toast};
use crate::ui::{Button, Dialog, DiceInput, Field, later, use_draft};
use gambeson_rules::dice::{Dice, Roll, RollError};
use yew::prelude::*;

/// Why the dice are asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Roll,
    Surprise,
    StuckArrow,
    /// The user wants others than those that they named.
    Change,
}

pub fn roll(form: &BlowForm) {
    let preview = form.preview();
    let mut wanted = preview.to_roll();
    wanted.parry &= !super::asking::asks_player(&preview);
    if !wanted.attack && !wanted.parry && !wanted.damage && !wanted.location && !preview.lacks_further() {
        return toast::show(t!("nothing-to-roll"));
    }
    let dice = preview.dice().filter(|_| wanted.damage);
    if wanted.damage && dice.is_none() {
        return ask(form, Reason::Roll);
    }
    if wanted.damage && preview.weapon().is_some() {
        super::keypad::note_apps_dice();
    }
    let check = |is_wanted: bool| is_wanted.then(|| random::throw(preview.check_dice()));
    form.send(Message::RolledToHit(check(wanted.attack), check(wanted.parry)));
    let location = wanted.location.then(|| random::throw(&preview.struck().body.dice));
    form.send(Message::Rolled { damage: dice.map(random::throw), location });
    super::way::roll_further(form);
}

pub fn ask(form: &BlowForm, reason: Reason) {
    dialog::open(later! { play, <Which form={form.clone()} {reason} /> });
}

fn take(form: &BlowForm, dice: Dice, reason: Reason) {
    form.send(Message::Dice(dice));
    match reason {
        Reason::Roll => roll(form),
        Reason::Surprise => form.send(Message::Surprise(true)),
        Reason::StuckArrow | Reason::Change => {}
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    form: BlowForm,
    reason: Reason,
}

#[component]
fn Which(&Props { ref form, reason }: &Props) -> Html {
    let draft = use_draft(|| DiceInput::new(form.preview().dice()));
    let common = ["1d6", "1d6+2", "2d6", "2d6+1", "2d6+3", "3d6"].into_iter().filter_map(|text| text.parse().ok());
    let common = common.map(|dice: Dice| {
        let form = form.clone();
        Button::new(dice.worded(), dialog::closing(move || take(&form, dice.clone(), reason))).html()
    });
    let body = html! {
        <>
            {(reason == Reason::Surprise).then(|| html! { <p>{t!("surprise-hint")}</p> })}
            <div class="chips">{for common}</div>
            {draft.get().field(t!("dice-with-bonus"), draft.tried(), draft.on(|input, text| input.text = text)).html()}
        </>
    };
    let form = form.clone();
    let use_them = draft.answer(DiceInput::value, move |dice| take(&form, dice, reason));
    let dialog = match reason {
        Reason::StuckArrow => {
            Dialog::new(t!("arrow-dice"), body).also(Button::new(t!("ask-when-pulled"), dialog::close))
        }
        _ => Dialog::new(t!("which-dice"), body),
    };
    dialog.submit(t!(if reason == Reason::Roll { "roll" } else { "done" }), use_them).html()
}

/// For dice whose sum does not tell their result.
pub fn ask_for_faces(form: &BlowForm) {
    dialog::open(later! { play, <Faces form={form.clone()} /> });
}

fn read_faces(text: &str, dice: &Dice) -> Result<Vec<u32>, RollError> {
    // A lone number is a face here, and not a total.
    let faces = match text.trim().parse() {
        Ok(face) => vec![face],
        Err(_) => Roll::read(text, dice)?.faces().to_vec(),
    };
    dice.total(&faces).map(|_| faces).ok_or(RollError::WrongFaces)
}

#[component]
fn Faces(super::Props { form }: &super::Props) -> Html {
    let draft = use_draft(String::new);
    let Some(dice) = form.preview().dice().cloned() else { return Html::default() };
    let wrong = read_faces(&draft.get(), &dice).err().filter(|_| draft.tried());
    let field = Field::new(dice.worded(), &draft.get(), draft.on(|text, typed| *text = typed));
    let field = field.decimals().first(true).hint(Some(t!("each-die-hint"))).problem(wrong.map(i18n::roll_error));
    let form = form.clone();
    let take = draft.answer(move |text| read_faces(text, &dice).ok(), move |faces| form.send(Message::Faces(faces)));
    Dialog::new(t!("type-faces"), field.html()).submit(t!("done"), take).html()
}
