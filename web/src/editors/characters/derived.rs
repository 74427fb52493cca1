//! One derived value in the profile editor: the usual formula, a number, or a formula of one's own.

use crate::i18n;
use crate::i18n::Worded;
use crate::ui::{Field, NumberInput, segments};
use gambeson_formats::import::missing_attributes;
use gambeson_rules::dice::Formula;
use gambeson_rules::{Character, Derived, HouseRules};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Usual,
    Number,
    Formula,
    /// Only for a pool that a character may be without.
    Absent,
}

impl Worded for Source {
    fn worded(&self) -> String {
        t!(match self {
            Self::Usual => "source-usual",
            Self::Number => "source-number",
            Self::Formula => "source-formula",
            Self::Absent => "none",
        })
    }
}

#[derive(Clone)]
pub struct DerivedInput {
    pub derived: Derived,
    pub source: Source,
    number: NumberInput,
    formula: String,
    /// In words: the attribute that the sheet names and the rules lack.
    missing: Option<String>,
}

impl DerivedInput {
    pub fn new(derived: Derived, character: &Character, rules: &HouseRules) -> Self {
        let own = character.formulas.get(&derived);
        let source = match own.map(Formula::as_number) {
            _ if is_optional(derived, rules) && !character.has_critical_pool => Source::Absent,
            None => Source::Usual,
            Some(Some(_)) => Source::Number,
            Some(None) => Source::Formula,
        };
        let mut number = NumberInput::new(None).within(rules.range_of(derived));
        number.text = character.derived(derived, rules).to_string();
        let formula = own.filter(|_| source == Source::Formula).or(rules.formula(derived));
        let lacking = missing_attributes(character, rules).pop_first();
        let missing =
            lacking.map(|id| t!("attribute-missing", id = id.to_string(), value = character.base_attribute(&id)));
        Self { derived, source, number, formula: i18n::formula(formula, rules), missing }
    }

    /// The character's own formula, if they are to have one; or what is wrong.
    pub fn read(&self, character: &Character, rules: &HouseRules) -> Result<Option<Formula>, String> {
        match self.source {
            Source::Usual | Source::Absent => Ok(None),
            Source::Number => self.number.read().map(Formula::number).map(Some).map_err(i18n::number_error),
            Source::Formula => {
                if let Some(missing) = self.missing.clone().filter(|_| self.formula.contains(&t!("unknown-attribute")))
                {
                    return Err(missing);
                }
                let formula =
                    Formula::parse(&self.formula, &rules.attributes).map_err(|error| i18n::dice_error(&error))?;
                i18n::formula_problem(self.derived, character.value_of(&formula)).map_or(Ok(Some(formula)), Err)
            }
        }
    }

    /// A plain number starts from the `value` that is on show.
    fn switched_to(&self, source: Source, value: i32) -> Self {
        let mut input = Self { source, ..self.clone() };
        if self.source != Source::Number {
            input.number.text = value.to_string();
        }
        input
    }

    /// `character` has the attributes as they are now typed.
    pub fn html(&self, character: &Character, rules: &HouseRules, tried: bool, changed: Callback<Self>) -> Html {
        let label = self.derived.worded();
        let on = |set: fn(&mut Self, String)| {
            let input = self.clone();
            changed.reform(move |text| {
                let mut input = input.clone();
                set(&mut input, text);
                input
            })
        };
        let value = character.derived(self.derived, rules);
        let detail = match self.source {
            Source::Usual => {
                let formula = i18n::formula(rules.formula(self.derived), rules);
                let is_bare = formula.is_empty() || formula == value.to_string();
                let value = if is_bare || character.derived_dice(self.derived, rules).is_some() {
                    i18n::derived_value(character, self.derived, rules)
                } else {
                    format!("{formula} = {value}")
                };
                html! { <small>{value}</small> }
            }
            Source::Absent => html! { <small>{t!("no-critical-pool")}</small> },
            Source::Number => {
                self.number.stepper(label.clone(), tried, on(|input, text| input.number.text = text)).html()
            }
            Source::Formula => Field::new(label.clone(), &self.formula, on(|input, text| input.formula = text))
                .problem(self.read(character, rules).err())
                .hint(Some(format!("= {value}")))
                .html(),
        };
        let sources = [Source::Usual, Source::Number, Source::Formula, Source::Absent];
        let sources = if is_optional(self.derived, rules) { &sources[..] } else { &sources[..3] };
        let input = self.clone();
        let choose = changed.reform(move |source| input.switched_to(source, value));
        html! {
            <section class="stack titled">
                <h3>{label.clone()}</h3>
                {segments(label, sources, Some(&self.source), choose)}
                {detail}
            </section>
        }
    }
}

fn is_optional(derived: Derived, rules: &HouseRules) -> bool {
    rules.pool_of(derived).is_some_and(|pool| pool.optional)
}
