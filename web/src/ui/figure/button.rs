//! A part's button, whose name says in words all that is drawn there.

use super::state::PartState;
use crate::i18n;
use crate::i18n::Worded;
use crate::ui::Button;
use gambeson_rules::{Id, Name};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PartProps {
    pub id: Id,
    pub name: Name,
    pub state: PartState,
    pub value: Option<u32>,
    /// Of a heat map.
    pub mean: Option<String>,
    /// Its dice numbers, or its penalty while `aiming`.
    pub numbers: String,
    pub aiming: bool,
    /// `None` where a tap picks nothing.
    pub is_picked: Option<bool>,
    pub class: &'static str,
    pub tap: Callback<Id>,
}

impl PartProps {
    fn spoken(&self) -> String {
        let figures = [
            Some(self.name.worded()),
            self.value.map(|value| t!("part-protection", value = value)),
            self.mean.as_ref().map(|mean| t!("part-mean", mean = mean)),
        ];
        let key = if self.aiming { "part-penalty" } else { "part-numbers" };
        let numbers = (!self.numbers.is_empty()).then(|| t!(key, numbers = self.numbers));
        i18n::list(figures.into_iter().flatten().chain(self.state.guards()).chain(numbers).chain(self.state.words()))
    }

    pub fn button(&self) -> Button {
        let (tap, id) = (self.tap.clone(), self.id.clone());
        let button = Button::new(self.spoken(), move || tap.emit(id.clone())).class(self.class);
        match self.is_picked {
            Some(is_picked) => button.pressed(is_picked),
            None => button,
        }
    }
}

/// It lies over the drawing. A component, so that a key or a blow words only the parts that it changes.
#[component]
pub fn PartButton(props: &PartProps) -> Html {
    props.button().face(Html::default()).html()
}
