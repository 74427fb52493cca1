//! The editor for a weapon and its modes.

use super::ammunition::AmmunitionInput;
use super::{GearForm, Holder};
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::use_world;
use crate::ui::{
    Button, DiceInput, Draft, Icon, NameInput, NumberInput, check, problem, segments, select, select_or_none, use_draft,
};
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::Gear;
use gambeson_rules::{Arrow, Delivery, Id, Item, Manner, Mode, Name, Skill, Weapon};
use std::mem::discriminant;
use yew::prelude::*;

const DELIVERIES: [Delivery; 5] =
    [Delivery::Hand, Delivery::Thrown, Delivery::Shot(Arrow::Ordinary), Delivery::Natural, Delivery::BareHands];

#[derive(Clone)]
struct ModeForm {
    dice: DiceInput,
    damage_type: Option<DamageType>,
    delivery: Delivery,
    piercing: bool,
    skill: Option<Id>,
    range: NumberInput,
    cost: NumberInput,
    ammunition: AmmunitionInput,
}

impl ModeForm {
    fn new(mode: Option<&Mode>, pack: &[Item]) -> Self {
        Self {
            dice: DiceInput::new(mode.map(|mode| &mode.dice)),
            damage_type: mode.map(|mode| mode.manner.damage_type),
            delivery: mode.map_or(Delivery::Hand, |mode| mode.manner.delivery),
            piercing: mode.is_some_and(|mode| mode.manner.piercing),
            skill: mode.and_then(|mode| mode.skill.clone()),
            range: NumberInput::optional(mode.and_then(|mode| mode.range).unwrap_or(0)),
            cost: NumberInput::optional(mode.map_or(0, |mode| mode.cost)),
            ammunition: AmmunitionInput::new(mode.map_or(&[], |mode| &mode.ammunition), pack),
        }
    }

    fn read(&self) -> Option<Mode> {
        let damage_type =
            self.damage_type.or(self.delivery.damage_type().filter(|_| self.delivery == Delivery::BareHands))?;
        let mut mode = Mode::new(self.dice.value()?, Manner::new(damage_type, self.delivery, self.piercing));
        mode.skill.clone_from(&self.skill);
        mode.cost = self.cost.value()?;
        if self.delivery.is_ranged() {
            mode.range = Some(self.range.value()?).filter(|&range| range > 0);
            mode.ammunition = self.ammunition.read();
        }
        Some(mode)
    }
}

#[derive(Clone)]
struct Form {
    id: Id,
    name: NameInput,
    modes: Vec<ModeForm>,
    /// Empty for the catalogue.
    pack: Vec<Item>,
}

impl Form {
    fn new(weapon: Option<&Weapon>, pack: Vec<Item>) -> Self {
        Self {
            id: weapon.map_or_else(random::id, |weapon| weapon.id.clone()),
            name: NameInput::new(weapon.map_or(&Name::stock("weapon"), |weapon| &weapon.name), "weapon"),
            modes: match weapon {
                Some(weapon) => weapon.modes.iter().map(|mode| ModeForm::new(Some(mode), &pack)).collect(),
                None => vec![ModeForm::new(None, &pack)],
            },
            pack,
        }
    }
}

impl GearForm for Form {
    fn read(&self) -> Option<Gear> {
        let modes = self.modes.iter().map(ModeForm::read).collect::<Option<_>>()?;
        Some(Gear::Weapon(Weapon::new(self.id.clone(), self.name.value()?, modes).with_ammunition_in(&self.pack)))
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub holder: Holder,
    #[prop_or_default]
    pub weapon: Option<Weapon>,
}

#[component]
pub fn Editor(Props { holder, weapon }: &Props) -> Html {
    let world = use_world();
    let pack = || match holder {
        Holder::Wearer(wearer) => wearer.in_world(&world).character.items.clone(),
        Holder::Catalogue => Vec::new(),
    };
    let draft = use_draft(|| Form::new(weapon.as_ref(), pack()));
    let form = draft.get();
    let skills: Vec<Skill> = match holder {
        Holder::Wearer(wearer) => wearer.in_world(&world).character.skills(world.rules()).cloned().collect(),
        Holder::Catalogue => world.rules().skills.clone(),
    };
    let body = html! {
        <>
            {form.name.field(draft.on(|form, text| form.name.text = text)).first(weapon.is_none()).html()}
            {for (0..form.modes.len()).map(|index| mode(&draft, &form, index, &skills))}
            {Button::new(t!("add-mode"), draft.tap(|form| form.modes.push(ModeForm::new(None, &form.pack))))
                .icon(Icon::ADD)
                .once()
                .html()}
        </>
    };
    let dialog = draft.dialog(t!(if weapon.is_some() { "edit-weapon" } else { "own-weapon" }), body);
    super::finish(dialog, holder, weapon.clone().map(Gear::Weapon), &draft)
}

/// The skill, the range, the cost and the ammunition.
fn handling(draft: &Draft<Form>, form: &Form, index: usize, skills: &[Skill]) -> Html {
    let mode = &form.modes[index];
    let skills = skills.iter().map(|skill| (skill.id.clone(), skill.name.worded()));
    let choose = draft.on(move |form, skill| form.modes[index].skill = skill);
    let cost =
        mode.cost.field(t!("cost-in-points"), false, draft.on(move |form, text| form.modes[index].cost.text = text));
    let range =
        mode.range.field(t!("range-in-yards"), false, draft.on(move |form, text| form.modes[index].range.text = text));
    let list = draft.on(move |form, ammunition| form.modes[index].ammunition = ammunition);
    html! {
        <>
            {select_or_none(t!("skill"), t!("no-skill"), skills, mode.skill.as_ref(), choose)}
            <div class="columns">{cost.html()}{mode.delivery.is_ranged().then(|| range.html())}</div>
            {mode.delivery.is_ranged().then(|| mode.ammunition.html(&form.pack, list))}
        </>
    }
}

fn mode(draft: &Draft<Form>, form: &Form, index: usize, skills: &[Skill]) -> Html {
    let mode = &form.modes[index];
    let chosen = DELIVERIES.iter().position(|one| discriminant(one) == discriminant(&mode.delivery)).unwrap_or(0);
    let deliver = draft.on(move |form, chosen: usize| form.modes[index].delivery = DELIVERIES[chosen]);
    let remove = Button::new(t!("remove-mode"), draft.tap(move |form| _ = form.modes.remove(index)));
    let damage_type = draft.on(move |form, chosen| form.modes[index].damage_type = Some(chosen));
    html! {
        <section class="card stack">
            <div class="line ends">
                {mode.dice
                    .field(
                        t!("damage-dice"),
                        draft.tried(),
                        draft.on(move |form, text| form.modes[index].dice.text = text),
                    )
                    .html()}
                {(form.modes.len() > 1).then(|| remove.only_icon(Icon::REMOVE).once().html())}
            </div>
            {select(t!("delivery"), DELIVERIES.iter().map(Worded::worded).collect(), chosen, deliver)}
            if mode.delivery != Delivery::BareHands {
                {segments(t!("damage-type"), DamageType::ALL, mode.damage_type.as_ref(), damage_type)}
                {problem((draft.tried() && mode.damage_type.is_none()).then(|| t!("choose-type")))}
                {check(
                    t!("piercing-weapon"),
                    mode.piercing,
                    draft.on(move |form, piercing| form.modes[index].piercing = piercing),
                )}
            }
            if let Delivery::Shot(arrow) = mode.delivery {
                {segments(
                    t!("usual-arrow"),
                    &[Arrow::Ordinary, Arrow::Piercing],
                    Some(&arrow),
                    draft.on(move |form, arrow| form.modes[index].delivery = Delivery::Shot(arrow)),
                )}
            }
            {handling(draft, form, index, skills)}
        </section>
    }
}
