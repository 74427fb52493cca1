//! Two versions of a sheet, side by side.

use crate::i18n;
use crate::ui::Button;
use gambeson_rules::merge::GearField;
use gambeson_rules::merge::{Changed, Choice, Difference, Field, Merge};
use gambeson_rules::{Character, HouseRules};
use yew::prelude::*;

pub struct Versions<'a> {
    pub merge: &'a Merge,
    /// Each as it is, in its own body.
    pub mine: &'a Character,
    pub theirs: &'a Character,
    pub rules: &'a HouseRules,
}

impl Versions<'_> {
    fn label(&self, field: &Field) -> String {
        i18n::field(field, self.merge, self.rules)
    }

    fn values(&self, field: &Field) -> [String; 2] {
        let sheets =
            if *field == Field::Body { [self.mine, self.theirs] } else { [&self.merge.mine, &self.merge.theirs] };
        sheets.map(|sheet| i18n::field_value(field, sheet, self.rules))
    }

    /// With `is_merged`, each value that stays is marked.
    fn table<'a>(&self, differences: impl Iterator<Item = &'a Difference>, is_merged: bool) -> Html {
        let row = |Difference { field, choice, .. }: &Difference| {
            let [mine, theirs] = self.values(field);
            if is_merged && *choice == Some(Choice::Both) {
                let both = t!("merged-into", value = i18n::field_value(field, &self.merge.joined, self.rules));
                return html! { <tr><th scope="row">{self.label(field)}</th><td colspan="2"><ins>{both}</ins></td></tr> };
            }
            let cell = |value: String, side| match (is_merged, *choice == Some(side)) {
                (true, true) => html! { <td><ins>{value}</ins></td> },
                (true, false) => html! { <td><del>{value}</del></td> },
                (false, _) => html! { <td>{value}</td> },
            };
            html! {
                <tr><th scope="row">{self.label(field)}</th>{cell(mine, Choice::Mine)}{cell(theirs, Choice::Theirs)}</tr>
            }
        };
        let rows: Vec<Html> = differences.map(row).collect();
        if rows.is_empty() {
            return Html::default();
        }
        html! {
            <table class="differences">
                <thead><tr><td /><th scope="col">{t!("mine")}</th><th scope="col">{t!("theirs")}</th></tr></thead>
                <tbody>{for rows}</tbody>
            </table>
        }
    }

    pub fn compared(&self) -> Html {
        self.table(self.merge.differences.iter(), false)
    }

    /// What the merge settles by itself.
    pub fn settled(&self) -> Html {
        self.table(self.merge.differences.iter().filter(|one| one.changed != Changed::Both), true)
    }

    pub fn questions(&self, answer: &Callback<(Field, Choice)>) -> Html {
        let asked = self.merge.differences.iter().filter(|one| one.changed == Changed::Both);
        asked.map(|difference| self.question(difference, answer)).collect()
    }

    fn question(&self, difference: &Difference, answer: &Callback<(Field, Choice)>) -> Html {
        let Difference { field, choice, can_join, .. } = difference;
        let button = |id, option: Choice| {
            let answered = (field.clone(), option);
            Button::emitting(t!(id), answer.reform(move |()| answered.clone())).pressed(*choice == Some(option))
        };
        let [mine, theirs] = self.values(field);
        let joined = i18n::field_value(field, &self.merge.joined, self.rules);
        let both = match field {
            Field::Notes => "both-texts",
            Field::Damage | Field::Count(_) | Field::OfGear(_, GearField::Patch(_) | GearField::Wear) => "both-amounts",
            _ => "keep-both",
        };
        html! {
            <div class={classes!("question", choice.is_none().then_some("open"))} role="group" aria-label={self.label(field)}>
                <b aria-hidden="true">{self.label(field)}</b>
                {button("mine", Choice::Mine).row(mine).html()}
                {button("theirs", Choice::Theirs).row(theirs).html()}
                {can_join.then(|| button(both, Choice::Both).row(joined).class("both").html())}
            </div>
        }
    }
}
