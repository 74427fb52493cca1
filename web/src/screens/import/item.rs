//! An item that has come by link: who takes it, or its merge with the one that it began as.

use super::Choices;
use crate::editors::differences::Versions;
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{dom, random};
use crate::state::{Route, Sheet, store, toast};
use crate::ui::Button;
use gambeson_formats::Parcel;
use gambeson_formats::import::{Import, KnownItem};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Command, Edit, Gear, World};
use std::rc::Rc;
use yew::prelude::*;

pub fn known(import: &Import, here: &World) -> Option<KnownItem> {
    let answers = import.answers.get(import.parcel.gear.as_ref()?.id());
    import.parcel.known_item(here, answers.map_or(&[], Vec::as_slice))
}

/// Back must not lead to the link again.
fn go_to(owner: &Id) {
    Route::Sheet(Some(owner.clone())).replace();
}

fn take(parcel: &Parcel, gear: &Gear, taker: &Sheet) {
    let id = random::id();
    let given = gear.handed_to(&taker.character.body, id.clone());
    if store::act_and_tell(Action::Edit(taker.who.clone(), Edit::Put(given))) {
        // If that is refused, the item only goes back with no ancestor.
        _ = store::run(parcel.note_item_taken(&store::world(), &taker.who, &id), None);
        go_to(&taker.who);
    }
}

pub fn merge(import: &Import) {
    let here = store::world();
    let Some(known) = known(import, &here) else { return };
    let Some(command) = known.command(&import.parcel, &here) else {
        dom::focus(".question.open button");
        return toast::show(t!("questions-left", count = known.merge.questions().count()));
    };
    let is_news = matches!(command, Command::Import(..));
    if store::succeeded(store::run(command, None)) {
        go_to(&known.owner);
        toast::show(t!(if is_news { "merged" } else { "nothing-new" }));
    }
}

fn merging(gear: &Gear, KnownItem { owner, own, merge }: &KnownItem, choices: &Choices, here: &World) -> Html {
    let versions = Versions { merge, mine: &merge.mine, theirs: &merge.theirs, rules: here.rules() };
    let id = gear.id().clone();
    let answer = choices.on(move |import, answer| import.answers.entry(id.clone()).or_default().push(answer));
    let who = here.name(owner).map(Worded::worded).unwrap_or_default();
    html! {
        <>
            <small>{t!("item-merge-hint", what = own.name().worded(), who = who)}</small>
            {versions.questions(&answer)}
            {versions.settled()}
        </>
    }
}

pub fn card(gear: &Gear, choices: &Choices, here: &World) -> Html {
    let known = known(&choices.import, here);
    let takers = Sheet::lasting(here).into_iter().map(|sheet| {
        let (parcel, gear) = (Rc::clone(&choices.import.parcel), gear.clone());
        Button::new(sheet.character.name.worded(), move || take(&parcel, &gear, &sheet)).once().html()
    });
    let question = match (takers.len(), &known) {
        (0, _) => "no-characters",
        (_, None) => "who-takes-it",
        (_, Some(_)) => "who-takes-another",
    };
    html! {
        <>
            <div class="card arrival">
                <b>{gear.name().worded()}</b>
                {known.is_some().then(|| html! { <span class="tag done">{t!("arrival-merges")}</span> })}
                <small>{i18n::gear_facts(gear, here.rules())}</small>
                {known.as_ref().map(|known| merging(gear, known, choices, here))}
            </div>
            <h3>{t!(question)}</h3>
            <div class="kinds">{for takers}</div>
        </>
    }
}
