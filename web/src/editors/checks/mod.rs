//! Making a check, and at a live table, asking for one.

mod ask;
mod make;

use crate::i18n;
use crate::platform::random;
use crate::state::store::Outcome;
use crate::state::view::SheetTab;
use crate::state::{Route, Sheet, dialog, live, store, toast, view};
use crate::ui::{Button, Icon, later};
pub use ask::{ask_button, calls};
use gambeson_rules::dice::Roll;
use gambeson_rules::play::{CheckPurpose, CheckSpec, Edit};
use gambeson_rules::{Affliction, CheckKind, Condition, Id, Name, Relief};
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
        let roll = move || due.make_with(due.apps_roll());
        Button::new(t!("labelled", label = t!("roll"), what = name), roll).only_icon(Icon::DIE).once()
    }

    fn apps_roll(&self) -> Roll {
        Roll::Rolled(random::throw(&self.sheet.character.dice_for(&self.check_spec, &self.sheet.rules)))
    }

    /// The skill, or what the roll is for.
    pub fn title(&self) -> String {
        let rating = self.sheet.character.rating(&self.check_spec.tested, &self.sheet.rules);
        i18n::check_title(&rating.map_or(Name::own(""), |rating| rating.name), self.check_spec.purpose)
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

/// In a game whose difficulties have names.
pub fn named_difficulty(kind: &CheckKind, chosen: Option<u32>, choose: Callback<u32>) -> Option<Html> {
    let (names, numbers): (Vec<String>, Vec<u32>) =
        kind.difficulties.iter().map(|(id, number)| (i18n::word(id.as_str()), *number)).unzip();
    let place = numbers.iter().position(|number| Some(*number) == chosen.or(kind.difficulty))?;
    Some(crate::ui::select(t!("difficulty"), names, place, choose.reform(move |place: usize| numbers[place])))
}

/// For a save that has failed, of which the players are to say what follows.
pub fn after_failure(sheet: &Sheet, save: CheckPurpose, offered: Vec<Condition>) -> Vec<Button> {
    let put_away = Edit::Relieve(Relief::SkipRoll(save.0));
    let take = |condition: Condition| {
        let is_faint = condition.name == Name::stock("fainted");
        let label = if is_faint { t!("faints") } else { i18n::Worded::worded(&condition.name) };
        let edits = vec![Edit::Afflict(Affliction::Condition(condition)), put_away.clone()];
        let wearer = sheet.wearer();
        Button::new(label, move || _ = store::succeeded(wearer.edit_all(edits.clone())))
    };
    let close = Button::new(t!("close"), sheet.on(put_away.clone())).only_icon(Icon::CLOSE);
    // At a live table, only the game master puts a save away.
    let decides = live::now().playing.is_none();
    [close].into_iter().chain(offered.into_iter().map(take)).filter(|_| decides).collect()
}
