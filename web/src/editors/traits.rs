//! The fields for whatever traits the game gives a weapon, a piece, a blow or a character.

use crate::i18n;
use crate::i18n::Worded;
use crate::ui::{Button, NumberInput, check};
use gambeson_rules::games::{TraitKind, TraitShape};
use gambeson_rules::hit::DamageType;
use gambeson_rules::{HouseRules, Key, TraitValue, Traits};
use std::collections::BTreeMap;
use yew::prelude::*;

/// What a field does with its text.
type Change = dyn Fn(&mut TraitsInput, String);

#[derive(Clone, Default, PartialEq)]
pub struct TraitsInput {
    /// With all that has no field.
    base: Traits,
    typed: BTreeMap<Key, NumberInput>,
}

impl TraitsInput {
    pub fn new(traits: &Traits) -> Self {
        Self { base: traits.clone(), typed: BTreeMap::new() }
    }

    /// `None` while a number is wrong.
    pub fn read(&self) -> Option<Traits> {
        let mut traits = self.base.clone();
        for (id, input) in &self.typed {
            traits.set(*id, input.read().ok()?);
        }
        Some(traits)
    }

    fn toggle_type(&mut self, id: Key, kind: DamageType, rules: &HouseRules) {
        let stays = |other: &DamageType| (self.base.against(id, *other) != 0) != (*other == kind);
        let types: Vec<DamageType> = rules.damage_types.iter().copied().filter(stays).collect();
        self.base.set(id, 0);
        self.base.add_all(&Traits::from_iter((!types.is_empty()).then_some((id, TraitValue::Types(types)))));
    }

    pub fn html<'a>(&self, kinds: impl IntoIterator<Item = &'a TraitKind>, changed: Callback<Self>) -> Html {
        let with = |change: Box<Change>| {
            let input = self.clone();
            changed.reform(move |text| {
                let mut input = input.clone();
                change(&mut input, text);
                input
            })
        };
        let field = |&TraitKind { id, shape, .. }: &TraitKind| match shape {
            TraitShape::Mark => {
                let is_on = self.base.number(id) != 0;
                let flip = with(Box::new(move |input, _| input.base.set(id, (!is_on).into())));
                check(id.worded(), is_on, flip.reform(|_| String::new()))
            }
            TraitShape::Number => {
                let shown = self.typed.get(&id).cloned().unwrap_or_else(|| NumberInput::modifier(self.base.number(id)));
                let typed = with(Box::new(move |input, text| {
                    input.typed.entry(id).or_insert(NumberInput::modifier(0)).text = text
                }));
                shown.stepper(id.worded(), false, typed).html()
            }
            TraitShape::Types => {
                let chip = |&kind: &DamageType| {
                    let flip = with(Box::new(move |input, _| input.toggle_type(id, kind, &i18n::game())));
                    let button = Button::new(kind.worded(), move || flip.emit(String::new()));
                    button.pressed(self.base.against(id, kind) != 0).html()
                };
                html! {
                    <div class="field whole">
                        <span aria-hidden="true">{id.worded()}</span>
                        <div class="chips" role="group" aria-label={id.worded()}>{for i18n::game().damage_types.iter().map(chip)}</div>
                    </div>
                }
            }
        };
        let fields: Vec<Html> = kinds.into_iter().map(field).collect();
        html! {
            if !fields.is_empty() {
                <div class="columns traits">{for fields}</div>
            }
        }
    }
}
