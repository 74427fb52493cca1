//! A game's tables of injuries and other events, and pasting one's own into them.

use crate::i18n::Worded;
use crate::state::{dialog, store};
use crate::ui::{Button, DiceInput, Field, Icon, use_draft};
use crate::{i18n, ui};
use gambeson_rules::Key;
use gambeson_rules::dice::Dice;
use gambeson_rules::games::{BadRow, EventRow, EventTable, Game};
use yew::prelude::*;

/// A table that is yet to be filled has its dice too.
fn dice_of(table: &EventTable) -> Option<Dice> {
    table.dice.clone().or_else(|| table.rolled_with())
}

pub fn rows(table: &EventTable) -> Html {
    let row = |row: &EventRow| {
        let faces = table.faces().filter(|(_, other)| other.id == row.id).map(|(face, _)| face.unsigned_abs());
        let meaning = i18n::meaning(row.id.0.as_str());
        let name = [row.id.worded()].into_iter().chain(meaning).collect::<Vec<_>>().join(": ");
        vec![name, i18n::list(i18n::runs(&faces.collect::<Vec<_>>()))]
    };
    let dice = dice_of(table).map(|dice| dice.worded()).unwrap_or_default();
    ui::table(vec![t!("item-name"), dice], table.rows.iter().map(row).collect())
}

pub fn card(table: &EventTable) -> Html {
    let edit = Button::new(
        t!("labelled", label = t!("edit"), what = table.id),
        dialog::opener(html! { <Pasting id={table.id} /> }),
    );
    html! {
        <section class="card stack">
            <div class="line"><h2>{table.id.worded()}</h2>{edit.only_icon(Icon::EDIT).html()}</div>
            {rows(table)}
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    id: Key,
}

#[component]
fn Pasting(&Props { id }: &Props) -> Html {
    let draft = use_draft(|| {
        let world = store::world();
        let dice = world.rules().event_table(id).and_then(dice_of);
        (DiceInput::new(dice.as_ref()), world.rules().events_as_text(id, i18n::language_tag()))
    });
    let pasted = move |(dice, text): &(DiceInput, String)| {
        let mut game = Game::clone(store::world().rules());
        Some(game.paste_events(id, dice.value()?, text, i18n::language_tag()).map(|()| game))
    };
    let (dice, text) = draft.get();
    let wrong = pasted(&draft.get()).and_then(Result::err).map(|BadRow(line)| t!("game-bad-row", line = line));
    let field = Field::new(t!("table-rows"), &text, draft.on(|form, text| form.1 = text)).multiline();
    let body = html! {
        <div class="stack game-text">
            {dice.field(t!("nav-dice"), draft.tried(), draft.on(|form, text| form.0.text = text)).html()}
            {field.hint(Some(t!("table-rows-hint"))).problem(wrong).html()}
        </div>
    };
    let save = draft.save(move |form| pasted(form)?.ok().map(|new| store::revise_rules(|game| *game = new)));
    draft.dialog(id.worded(), body).submit(t!("save"), save).html()
}
