//! An enemy from a name, hit points, armor and weapon dice.

use crate::editors::traits::TraitsInput;
use crate::i18n::Worded;
use crate::state::{OpenFight, store};
use crate::ui::{DiceInput, NameInput, NumberInput, material_choice, problem, type_choice, use_draft};
use crate::ui::{Draft, Field, check, select};
use gambeson_rules::catalogue::QuickFoe;
use gambeson_rules::games::Bearer;
use gambeson_rules::hit::{Armor, DamageType};
use gambeson_rules::play::FightAction;
use gambeson_rules::{AttackRoll, Character, Delivery, Manner, Material, Mode, Name, Side};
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
    is_a_group: bool,
    body: usize,
    weapon: NameInput,
    delivery: Delivery,
    range: NumberInput,
    /// Their own, their armor's and their weapon's.
    traits: [TraitsInput; 3],
}

impl Form {
    fn enemy(&self) -> Option<Character> {
        let armor = match self.armor.value()? {
            0 => None,
            value => Some(Armor { traits: self.traits[1].read()?, ..Armor::new(value, self.material?) }),
        };
        let weapon = match self.dice.optional()? {
            None => None,
            Some(dice) => {
                let mode = Mode::new(dice, Manner::new(self.damage_type?, self.delivery, false));
                Some((
                    self.weapon.value()?,
                    Mode { range: self.range.if_given()?, traits: self.traits[2].read()?, ..mode },
                ))
            }
        };
        let world = store::world();
        let foe = QuickFoe {
            name: self.name.value()?,
            body: world.rules().bodies.get(self.body)?.clone(),
            hit_points: self.hit_points.value()?,
            armor,
            weapons: Vec::from_iter(weapon),
            attack: self.attack.if_given()?,
            defence: self.defence.if_given()?,
            traits: self.traits[0].read()?,
        };
        Some(foe.sheet(world.rules()))
    }
}

/// Left empty, it is an average attribute.
fn rating(label: String, input: &NumberInput, typed: Callback<String>) -> Html {
    input.field(label, false, typed).placeholder(store::world().rules().average().to_string()).html()
}

/// What most quick enemies do without.
fn particulars(draft: &Draft<Form>) -> Html {
    let (form, world) = (draft.get(), store::world());
    let bodies = world.rules().bodies.iter().map(|body| body.name.worded()).collect();
    let deliveries = [Delivery::Hand, Delivery::Natural, Delivery::Thrown, Delivery::Shot(Default::default())];
    let delivery = deliveries.iter().position(|other| *other == form.delivery).unwrap_or(0);
    let traits = |(place, bearer): (usize, Bearer)| {
        form.traits[place]
            .html(world.rules().traits_of(bearer), draft.on(move |form, traits| form.traits[place] = traits))
    };
    let range = form.range.field(
        t!(if form.delivery.is_ranged() { "range" } else { "reach-yards" }),
        false,
        draft.on(|form, text| form.range.text = text),
    );
    html! {
        <details>
            <summary>{t!(if world.rules().traits_of(gambeson_rules::games::Bearer::Character).next().is_some() { "quick-particulars" } else { "body-and-weapon" })}</summary>
            <div class="stack">
                {select(t!("body"), bodies, form.body, draft.on(|form, body| form.body = body))}
                {Field::new(t!("name-weapon"), &form.weapon.text, draft.on(|form, text| form.weapon.text = text)).problem(form.weapon.value().is_none().then(|| t!("error-too-long", limit = gambeson_rules::limits::NAME))).html()}
                <div class="columns">
                    {select(t!("delivery"), deliveries.iter().map(Worded::worded).collect(), delivery, draft.on(move |form, place: usize| form.delivery = deliveries[place]))}
                    {range.html()}
                </div>
                {for [Bearer::Character, Bearer::Piece, Bearer::Weapon].into_iter().enumerate().map(traits)}
            </div>
        </details>
    }
}

#[component]
pub fn QuickEnemy(open: &OpenFight) -> Html {
    let draft = use_draft(|| Form {
        name: NameInput::new(&Name::stock("enemy"), "enemy"),
        count: super::count_input(),
        hit_points: NumberInput::new(None).within(1..=gambeson_rules::limits::VALUE as i32),
        armor: NumberInput::optional(0),
        material: store::world().rules().only_material(),
        dice: DiceInput::new(None),
        damage_type: store::world().rules().only_type(),
        attack: NumberInput::new(None),
        defence: NumberInput::new(None),
        hidden: false,
        is_a_group: false,
        body: 0,
        weapon: NameInput::new(&Name::stock("weapon"), "weapon"),
        delivery: Delivery::Hand,
        range: NumberInput::new(None).within(1..=gambeson_rules::limits::VALUE as i32),
        traits: Default::default(),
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
            if form.count.value() > Some(1) {
                {check(t!("as-a-group"), form.is_a_group, draft.on(|form, is_on| form.is_a_group = is_on))}
            }
            {super::hide_check(form.hidden, draft.on(|form, hidden| form.hidden = hidden))}
            {particulars(&draft)}
        </>
    };
    let open = open.clone();
    let save = draft.save(move |form| {
        let ids = super::new_ids(form.count.value()?);
        let group = Vec::from_iter((form.is_a_group && ids.len() > 1).then(|| FightAction::Group(ids.clone())));
        Some(super::bring_in(
            &open,
            FightAction::Enlist(Rc::new(form.enemy()?), ids.clone(), Side::Foes),
            &ids,
            form.hidden,
            group,
        ))
    });
    draft.dialog(t!("quick-enemy"), body).submit(t!("save"), save).html()
}
