//! What a player is asked to decide, each in one tap, with real dice or the app's.

use super::Call;
use crate::editors::checks::Due;
use crate::editors::gear::guard;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::live::playing;
use crate::state::{Sheet, dialog, store, toast};
use crate::ui::{Button, Icon, part_chips, roll_field, use_draft};
use gambeson_live::{Defence, Prompt, Reply, Topic};
use gambeson_rules::dice::{Dice, Roll};
use gambeson_rules::play::{Edit, Gear, World};
use gambeson_rules::{Delivery, Id, Shield};
use yew::prelude::*;

/// Results that get a button each.
const MOST_RESULTS: usize = 20;

pub fn call(prompt: &Prompt, world: &World) -> Option<Call> {
    let sheet = Sheet::of(world, &prompt.who)?;
    let (who, rules) = (&sheet.character.name, &sheet.rules);
    let passed = prompt.clone();
    let pass = move || playing::reply(&passed, Reply::Pass);
    let asked = prompt.clone();
    Some(match &prompt.topic {
        Topic::Initiative { .. } => {
            let (sheet, dexterity) = (sheet.clone(), sheet.character.initiative_with(0, rules));
            let reply = Callback::from(move |roll: Roll| {
                let total = roll
                    .result(&sheet.rules.turns.initiative)
                    .map(|it| sheet.character.initiative_with(it, &sheet.rules));
                playing::reply(&asked, Reply::Initiative(roll));
                total.into_iter().for_each(|total| toast::show(t!("labelled", label = t!("initiative"), what = total)));
            });
            let call =
                Call::new(t!("prompt-initiative", who = who), vec![roll_button(&rules.turns.initiative, &reply)]);
            call.detail(t!("prompt-dice", dice = rules.turns.initiative, bonus = dexterity))
                .below(results(&rules.turns.initiative, &reply))
        }
        Topic::Defence { attacker, weapon, delivery, .. } => {
            let attack =
                i18n::list([attacker].into_iter().map(Worded::worded).chain(weapon.iter().map(Worded::lowered)));
            let defending = html! { <Defending prompt={asked} sheet={sheet.clone()} delivery={*delivery} /> };
            Call::new(t!("prompt-defence", who = who, attack = attack), Vec::new()).below(defending)
        }
        Topic::Save { check, .. } => {
            let odds = sheet.character.check_on(check, rules).ok().and_then(|(_, terms)| terms.odds());
            let (due, dice) = (Due::new(&sheet, check.clone()), &sheet.character.dice_for(check, rules));
            let title = t!("labelled", label = who, what = due.title());
            let make = Callback::from(move |roll| due.make_with(roll));

            let call = Call::new(title, vec![roll_button(dice, &make)]).below(results(dice, &make)).able_to_wait();
            odds.into_iter().fold(call, |call, odds| call.detail(t!("chance-is", chance = i18n::chance(odds.success))))
        }
        Topic::Shield { .. } => {
            let shield = sheet.character.shield()?.clone();
            let (moving, several) = (sheet.clone(), sheet.clone());
            let chips =
                part_chips(t!("guards"), &sheet.character.body, &shield.guarded.clone(), move_to(moving, shield));
            let several = Button::new(t!("move-shield"), move || guard::open(&several)).only_icon(Icon::EDIT);
            Call::new(t!("prompt-shield", who = who), vec![several, Button::new(t!("leave-shield"), pass).primary()])
                .below(chips)
                .able_to_wait()
        }
    })
}

/// A tap on a part has the shield guard it, in place of the one that it has guarded longest.
fn move_to(sheet: Sheet, shield: Shield) -> Callback<Id> {
    Callback::from(move |part| {
        let edit = Edit::revise_gear(Gear::Shield(shield.clone()), Gear::Shield(shield.moved_to(part)));
        store::succeeded(sheet.edit(edit));
    })
}

fn roll_button(dice: &Dice, take: &Callback<Roll>) -> Button {
    let (dice, take) = (dice.clone(), take.clone());
    Button::new(t!("roll"), move || take.emit(Roll::Rolled(random::throw(&dice)))).icon(Icon::DIE).primary()
}

/// What real dice came to.
pub fn results(dice: &Dice, take: &Callback<Roll>) -> Html {
    let button =
        |total: i32| Button::emitting(total.to_string(), take.reform(move |()| Roll::Total(total))).once().html();
    if dice.range().count() > MOST_RESULTS {
        let typing = dialog::opener(html! { <Typing dice={dice.clone()} take={take.clone()} /> });
        return Button::new(t!("real-dice"), typing).html();
    }
    html! {
        <div class="numbers" role="group" aria-label={t!("real-dice")}>
            {for dice.range().filter(|total| dice.can_give(*total)).map(button)}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TypingProps {
    dice: Dice,
    take: Callback<Roll>,
}

#[component]
fn Typing(TypingProps { dice, take }: &TypingProps) -> Html {
    let typed = use_draft(String::new);
    let field = roll_field(t!("real-dice"), &typed.get(), dice, typed.tried(), typed.on(|text, new| *text = new));
    let (dice, take) = (dice.clone(), take.clone());
    let apply = typed.answer(move |text| Roll::read(text, &dice).ok(), move |roll| take.emit(roll));
    typed.dialog(t!("real-dice"), field.first(true).html()).submit(t!("apply"), apply).html()
}

#[derive(Properties, PartialEq)]
struct DefendingProps {
    prompt: Prompt,
    sheet: Sheet,
    delivery: Delivery,
}

/// Their best defence is chosen already.
#[component]
fn Defending(DefendingProps { prompt, sheet: Sheet { character, rules, .. }, delivery }: &DefendingProps) -> Html {
    let chosen = use_draft(|| 0);
    let defences = character.defences(*delivery, rules);
    let choice = |(place, tested)| {
        Button::new(i18n::defence(character, tested, rules), chosen.tap(move |chosen| *chosen = place))
            .pressed(chosen.get() == place)
            .html()
    };
    let (prompt, with) = (prompt.clone(), defences.get(chosen.get()).cloned());
    let reply =
        Callback::from(move |roll| playing::reply(&prompt, Reply::Defence(Defence { with: with.clone(), roll })));
    let dice = &rules.check().dice;
    html! {
        <>
            <div class="answers whole" role="group" aria-label={t!("name-defence")}>
                {for defences.iter().enumerate().map(choice)}{roll_button(dice, &reply).once().html()}
            </div>
            {results(dice, &reply)}
        </>
    }
}
