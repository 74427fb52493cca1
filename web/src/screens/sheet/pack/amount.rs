//! Spending, adding, splitting off or giving some of an item or a counter.

use super::{counter, item};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::{dom, random};
use crate::state::store::use_world;
use crate::state::{Sheet, dialog, store, toast};
use crate::ui::{Button, Dialog, Icon, NumberInput, problem, use_draft};
use gambeson_rules::play::{Action, Edit, PackEdit, Refusal};
use gambeson_rules::{Counter, Id, Item, limits};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub id: Id,
}

#[component]
pub fn Amount(Props { sheet, id }: &Props) -> Html {
    let world = use_world();
    let sheet = sheet.in_world(&world);
    let draft = use_draft(|| NumberInput::new(Some(1)).within(1..=limits::COUNT as i32));
    let is_asked = use_state(|| false);
    let item = sheet.character.item(id);
    let counter = sheet.character.counter(id);
    let (name, count, editor) = match (item, counter) {
        (Some(item), _) => {
            (&item.name, item.count, html! { <item::Editor sheet={sheet.clone()} item={item.clone()} /> })
        }
        (_, Some(it)) => (&it.name, it.value, html! { <counter::Editor sheet={sheet.clone()} counter={it.clone()} /> }),
        (None, None) => {
            return Dialog::new(t!("pack"), problem(Some(i18n::refusal(&Refusal::RemovedMeanwhile)))).html();
        }
    };
    let doing = |action: Box<dyn Fn(Id, Id, u32) -> Action>| {
        let who = sheet.who.clone();
        let id = id.clone();
        draft.save(move |input| {
            Some(store::attempt(action(who.clone(), id.clone(), input.value()?)).inspect(|events| toast::tell(events)))
        })
    };
    let packing = |packing: fn(Id, u32) -> PackEdit| {
        doing(Box::new(move |who, id, amount| Action::Edit(who, Edit::Pack(packing(id, amount)))))
    };
    let taker = |(to, name): (Id, gambeson_rules::Name)| {
        let give = doing(Box::new(move |from, what, count| Action::Hand {
            from,
            what,
            count,
            to: to.clone(),
            id: random::id(),
        }));
        Button::emitting(t!("give-to", who = name), give)
            .face(html! { <span>{name.worded()}</span> })
            .icon(Icon::ARROW)
            .html()
    };
    let can_be_given = count > 0 && counter.is_none_or(Counter::is_goods);
    let takers: Vec<Html> = Sheet::names_at_hand(&world)
        .into_iter()
        .filter(|(other, _)| can_be_given && *other != sheet.who)
        .map(taker)
        .collect();
    let all = Button::new(t!("all-of-it", count = count), draft.tap(move |input| input.text = count.to_string()));
    let split = Button::emitting(t!("split-off"), packing(|id, amount| PackEdit::Split(id, amount, random::id())));
    let join = |other: &Item| {
        let (owner, edit) = (sheet.clone(), Edit::Pack(PackEdit::Join { heap: id.clone(), onto: other.id.clone() }));
        let join = draft.save(move |_| Some(owner.edit(edit.clone()).inspect(|events| toast::tell(events))));
        Button::emitting(t!("join-heap", count = other.count), join).once().html()
    };
    let body = html! {
        <>
            <div class="line ends">
                {draft.stepper(t!("how-many"), |input| input).html()}
                {all.enabled(count > 0).html()}
            </div>
            {item.filter(|item| item.count > 1).map(|_| split.html())}
            {for item.into_iter().flat_map(|item| sheet.character.heaps_like(item)).map(join)}
            if !takers.is_empty() {
                <h3>{t!("give")}</h3>
                <div class="kinds">{for takers}</div>
            }
            {is_asked.then(|| html! { <p role="status"><b>{t!("spend-or-gain")}</b></p> })}
        </>
    };
    // An amount can go either way, so Enter leads to the two buttons and presses neither.
    let ask = move |()| {
        is_asked.set(true);
        dom::focus("dialog footer .wide");
    };
    let spend = Button::emitting(t!("spend"), packing(|id, amount| PackEdit::Count(id, -(amount as i32))));
    draft
        .dialog(name.worded(), body)
        .also(Button::new(t!("edit"), dialog::opener(editor)).icon(Icon::EDIT).class("stacked"))
        .also(
            Button::emitting(t!("gain"), packing(|id, amount| PackEdit::Count(id, amount as i32))).class("wide").once(),
        )
        .also(spend.primary().first(true))
        .on_enter(ask.into())
        .html()
}
