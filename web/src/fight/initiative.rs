//! Initiative, typed or rolled.

use super::Field;
use crate::platform::random;
use crate::store;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, NumberInput, use_draft};
use crate::words::Worded;
use gambeson_rules::Id;
use gambeson_rules::play::{Action, Initiative, Order};
use yew::prelude::*;

#[derive(Clone)]
struct Line {
    who: Id,
    total: NumberInput,
    /// Where the app rolled the total.
    faces: Option<Vec<u32>>,
    changed: bool,
}

impl Line {
    /// A guest rolls on their own phone, so this leaves them be.
    fn roll(&mut self) {
        let world = store::world();
        let faces = random::throw(&world.rules().initiative);
        if let Ok(total) = world.initiative_total(&self.who, &faces) {
            (self.total.text, self.faces, self.changed) = (total.to_string(), Some(faces), true);
        }
    }

    fn is_empty(&self) -> bool {
        self.total.text.trim().is_empty()
    }
}

/// With `then_start`, saving also starts the fight.
pub fn open(field: &Field, then_start: bool) {
    dialog::open(html! { <Ranks field={field.clone()} only={None} {then_start} /> });
}

pub fn open_for(field: &Field, who: &Id) {
    dialog::open(html! { <Ranks field={field.clone()} only={who.clone()} then_start=false /> });
}

#[derive(Properties, PartialEq)]
struct Props {
    field: Field,
    only: Option<Id>,
    then_start: bool,
}

#[component]
fn Ranks(Props { field, only, then_start }: &Props) -> Html {
    let draft = use_draft(|| -> Vec<Line> {
        let wanted = field.fight.combatants.iter().filter(|one| only.as_ref().is_none_or(|only| *only == one.id));
        wanted
            .map(|one| Line {
                who: one.id.clone(),
                total: NumberInput::new(one.initiative),
                faces: None,
                changed: false,
            })
            .collect()
    });
    let (world, lines) = (store::world(), draft.get());
    let fields = lines.iter().enumerate().map(|(index, line)| {
        let typed = draft.on(move |lines, text| {
            (lines[index].total.text, lines[index].faces, lines[index].changed) = (text, None, true)
        });
        let field = line.total.field(world.name(&line.who).map(Worded::worded).unwrap_or_default(), false, typed);
        field.rolled_by(draft.tap(move |lines| lines[index].roll()), world.character(&line.who).is_ok()).html()
    });
    let body = html! {
        <>
            <small>{t!("initiative-hint", dice = world.rules().initiative)}</small>
            <div class="columns">{for fields}</div>
        </>
    };
    let any_empty = lines.iter().any(|line| line.is_empty() && world.character(&line.who).is_ok());
    let roll =
        draft.tap(move |lines| lines.iter_mut().filter(|line| line.is_empty() || !any_empty).for_each(Line::roll));
    let roll = Button::new(t!(if any_empty { "roll-the-rest" } else { "roll-all" }), roll).icon(Icon::DIE).once();
    let (id, then_start) = (field.id.clone(), *then_start);
    let save = draft.submit(move |lines| {
        let throw = |line: &Line| {
            Some((
                line.who.clone(),
                line.faces.clone().map_or(Initiative::Total(line.total.value()?), Initiative::Faces),
            ))
        };
        let throws = lines.iter().filter(|line| line.changed && !line.is_empty()).map(throw).collect::<Option<_>>()?;
        let orders = [Order::Initiative(throws)].into_iter().chain(then_start.then_some(Order::Next));
        Some(store::act(Action::Together(orders.map(|order| Action::Fight(id.clone(), order)).collect())))
    });
    Dialog::new(t!("initiative"), body)
        .footer(roll.html())
        .submit(t!(if then_start { "start-fight" } else { "save" }), save)
        .html()
}
