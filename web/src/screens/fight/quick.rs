//! An enemy from a name, hit points, armor and weapon dice.

use super::add;
use crate::state::{OpenFight, store};
use crate::ui::{DiceInput, NameInput, NumberInput, material_choice, problem, type_choice, use_draft};
use gambeson_rules::hit::{Armor, DamageType};
use gambeson_rules::{AttackRoll, Character, Delivery, Manner, Material, Mode, Name, Side, catalogue};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    name: NameInput,
    count: NumberInput,
    hit_points: NumberInput,
    armor: NumberInput,
    material: Option<Material>,
    dice: DiceInput,
    damage_type: Option<DamageType>,
    attack: NumberInput,
    defence: NumberInput,
    hidden: bool,
}

impl Form {
    fn enemy(&self) -> Option<Character> {
        let armor = match self.armor.value()? {
            0 => None,
            value => Some(Armor::new(value, self.material?)),
        };
        let weapon = match self.dice.optional()? {
            None => None,
            Some(dice) => Some(Mode::new(dice, Manner::new(self.damage_type?, Delivery::Hand, false))),
        };
        let enemy = catalogue::quick_enemy(
            self.name.value()?,
            store::world().rules().usual_body(),
            self.hit_points.value()?,
            armor,
            weapon,
            store::world().rules(),
        );
        Some(catalogue::rated(enemy, self.attack.if_given()?, self.defence.if_given()?))
    }
}

/// Left empty, it is an average attribute.
fn rating(label: String, input: &NumberInput, typed: Callback<String>) -> Html {
    input.field(label, false, typed).placeholder(store::world().rules().average().to_string()).html()
}

#[component]
pub fn QuickEnemy(open: &OpenFight) -> Html {
    let draft = use_draft(|| Form {
        name: NameInput::new(&Name::stock("enemy"), "enemy"),
        count: add::count_input(),
        hit_points: NumberInput::new(None).within(1..=gambeson_rules::limits::VALUE as i32),
        armor: NumberInput::optional(0),
        material: store::world().rules().only_material(),
        dice: DiceInput::new(None),
        damage_type: store::world().rules().only_type(),
        attack: NumberInput::new(None),
        defence: NumberInput::new(None),
        hidden: false,
    });
    let form = draft.get();
    let tried = draft.tried();
    let armed = tried && !form.dice.text.trim().is_empty();
    let body = html! {
        <>
            <div class="columns">
                {form.name.field(draft.on(|form, text| form.name.text = text)).first(true).html()}
                {draft.stepper(t!("how-many"), |form| &mut form.count).html()}
                {draft.number(t!("hit-points"), |form| &mut form.hit_points).html()}
                {draft.number(t!("armor-all-over"), |form| &mut form.armor).html()}
            </div>
            {material_choice(
                form.material.as_ref(),
                draft.on(|form, material| form.material = Some(material)),
            )}
            {problem((tried && form.material.is_none() && form.armor.value() > Some(0)).then(|| t!("choose-material")))}
            {form.dice.field(t!("dice-with-bonus"), armed, draft.on(|form, text| form.dice.text = text)).html()}
            {type_choice(
                form.damage_type.as_ref(),
                draft.on(|form, kind| form.damage_type = Some(kind)),
            )}
            {problem((armed && form.damage_type.is_none()).then(crate::i18n::choose_type))}
            if store::world().rules().attack.roll != AttackRoll::Off {
                <div class="columns">
                    {rating(t!("attack-rating"), &form.attack, draft.on(|form, text| form.attack.text = text))}
                    {rating(t!("defence-rating"), &form.defence, draft.on(|form, text| form.defence.text = text))}
                </div>
            }
            {add::hide_check(form.hidden, draft.on(|form, hidden| form.hidden = hidden))}
        </>
    };
    let open = open.clone();
    let save = draft.save(move |form| {
        Some(add::enlist(&open, Rc::new(form.enemy()?), form.count.value()?, Side::Foes, form.hidden))
    });
    draft.dialog(t!("quick-enemy"), body).submit(t!("save"), save).html()
}
