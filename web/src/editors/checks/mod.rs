//! Making a check, and at a live table, asking for one.

mod ask;
mod make;

use crate::platform::random;
use crate::state::store::Outcome;
use crate::state::view::SheetTab;
use crate::state::{Route, Sheet, dialog, store, toast, view};
use crate::ui::{Button, Icon, later};
pub use ask::{ask_button, calls};
use gambeson_rules::Id;
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{CheckSpec, Edit};
use yew::prelude::*;

/// A check that someone is to make.
#[derive(Clone, Properties, PartialEq)]
pub struct Due {
    pub sheet: Sheet,
    pub check_spec: CheckSpec,
    /// The game master's request, which fixes the terms.
    pub asked: Option<Id>,
}

impl Due {
    pub fn new(sheet: &Sheet, check_spec: CheckSpec) -> Self {
        Self { sheet: sheet.clone(), check_spec, asked: None }
    }

    /// A tap that asks for real dice, a modifier and a difficulty.
    pub fn opener(&self) -> impl Fn() + use<> {
        dialog::opener(later! { play, <make::MakeCheck ..self.clone() /> })
    }

    /// Makes it at once, with the app's dice.
    pub fn roll_button(&self, name: String) -> Button {
        let due = self.clone();
        let roll = move || due.make_with(apps_roll());
        Button::new(t!("labelled", label = t!("roll"), what = name), roll).only_icon(Icon::DIE).once()
    }

    /// On its own terms.
    pub fn make_with(&self, roll: Roll) {
        store::succeeded(self.make(self.check_spec.clone(), roll));
    }

    fn make(&self, check_spec: CheckSpec, roll: Roll) -> Outcome {
        let edit = match &self.asked {
            Some(id) => Edit::Answer(id.clone(), roll),
            None => Edit::MakeCheck(check_spec, roll),
        };
        let view = view::now();
        let has_card =
            matches!(view.route, Route::Sheet(_)) && view.sheet_tab == SheetTab::Skills && self.asked.is_none();
        self.sheet.edit(edit).inspect(|events| toast::tell(&events[usize::from(has_card).min(events.len())..]))
    }
}

fn apps_roll() -> Roll {
    Roll::Rolled(random::throw(&store::world().rules().checks.dice().dice))
}
