//! A notice for each value that the sheet was stored with, and that would be refused today.

use crate::i18n;
use crate::state::Sheet;
use crate::ui::problem;
use yew::prelude::*;

pub fn notices(Sheet { character, rules, .. }: &Sheet) -> Html {
    let notice = |warning| problem(Some(t!("sheet-warning", why = i18n::refusal(warning))));
    character.warnings(rules).iter().map(notice).collect()
}
