//! The editor for a weapon and its modes.

use super::ammunition::AmmunitionInput;
use super::{GearForm, Holder};
use crate::editors::traits::TraitsInput;
use crate::i18n::{self, Worded};
use crate::platform::random;
use crate::state::store::use_world;
use crate::ui::{
    Button, DiceInput, Draft, Icon, NameInput, NumberInput, check, problem, segments, select, select_or_none,
    type_choice, use_draft,
};
use gambeson_rules::games::Bearer;
use gambeson_rules::hit::DamageType;
use gambeson_rules::play::Gear;
use gambeson_rules::{Arrow, Delivery, Id, Item, Magazine, Manner, Mode, Name, Skill, Weapon};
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
    traits: TraitsInput,
}

impl ModeForm {
    fn new(mode: Option<&Mode>, pack: &[Item]) -> Self {
        Self {
            dice: DiceInput::new(mode.map(|mode| &mode.dice)),
            damage_type: mode.map(|mode| mode.manner.damage_type).or(i18n::game().only_type()),
            traits: mode.map(|mode| TraitsInput::new(&mode.traits)).unwrap_or_default(),
            delivery: mode.map_or(Delivery::Hand, |mode| mode.manner.delivery),
            piercing: mode.is_some_and(|mode| mode.manner.piercing),
            skill: mode.and_then(|mode| mode.skill.clone()),
            range: NumberInput::optional(mode.and_then(|mode| mode.range).unwrap_or(0)),
            cost: NumberInput::optional(mode.map_or(0, |mode| mode.cost)),
            ammunition: AmmunitionInput::new(mode.map_or(&[], |mode| &mode.ammunition), pack),
        }
    }

    fn fixed_type(&self) -> Option<DamageType> {
        i18n::game().type_of(self.delivery).filter(|_| self.delivery == Delivery::BareHands)
    }

    fn read(&self) -> Option<Mode> {
        let damage_type = self.fixed_type().or(self.damage_type)?;
        let mut mode = Mode::new(self.dice.value()?, Manner::new(damage_type, self.delivery, self.piercing));
        mode.skill.clone_from(&self.skill);
        mode.traits = self.traits.read()?;
        mode.cost = self.cost.value()?;
        mode.range = Some(self.range.value()?).filter(|&range| range > 0);
        if self.delivery.is_ranged() {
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
    /// Empty where each shot comes straight from the pack.
    holds: NumberInput,
    magazine: Option<Magazine>,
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
            holds: NumberInput::optional(
                weapon.and_then(|weapon| weapon.magazine).map_or(0, |magazine| magazine.holds),
            ),
            magazine: weapon.and_then(|weapon| weapon.magazine),
            pack,
        }
    }
}

impl GearForm for Form {
    fn read(&self) -> Option<Gear> {
        let modes = self.modes.iter().map(ModeForm::read).collect::<Option<_>>()?;
        let mut weapon = Weapon::new(self.id.clone(), self.name.value()?, modes).with_ammunition_in(&self.pack);
        let holds = Some(self.holds.value()?).filter(|holds| *holds > 0 && weapon.is_shot());
        let resized = |holds| {
            self.magazine.map_or(Magazine::full(holds), |was| Magazine { holds, fired: was.fired.min(holds), ..was })
        };
        weapon.magazine = holds.map(resized);
        Some(Gear::Weapon(weapon))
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
            if form.modes.iter().any(|mode| matches!(mode.delivery, Delivery::Shot(_))) && (form.magazine.is_some() || world.rules().samples.weapons.iter().any(|it| it.holds > 0)) {
                {draft.number(t!("magazine"), |form| &mut form.holds).hint(Some(t!("magazine-hint"))).html()}
            }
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
    let is_ranged = mode.delivery.is_ranged();
    // Only a map asks how far a hand weapon reaches.
    let has_range = is_ranged
        || !mode.range.text.is_empty()
        || crate::state::store::world().fights().any(|(_, fight)| fight.field.is_some());
    let range = mode.range.field(
        t!(if is_ranged { "range-in-yards" } else { "reach-in-yards" }),
        false,
        draft.on(move |form, text| form.modes[index].range.text = text),
    );
    let list = draft.on(move |form, ammunition| form.modes[index].ammunition = ammunition);
    html! {
        <>
            {select_or_none(t!("skill"), t!("no-skill", attribute = i18n::attribute(&i18n::game(), i18n::game().attack.attribute.as_str())), skills, mode.skill.as_ref(), choose)}
            <div class="columns">{i18n::game().has_action_points().then(|| cost.html())}{has_range.then(|| range.html())}</div>
            {mode.delivery.is_ranged().then(|| mode.ammunition.html(&form.pack, list))}
        </>
    }
}

fn mode(draft: &Draft<Form>, form: &Form, index: usize, skills: &[Skill]) -> Html {
    let mode = &form.modes[index];
    let rules = i18n::game();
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
            if mode.fixed_type().is_none() {
                {type_choice(mode.damage_type.as_ref(), damage_type)}
                {problem((draft.tried() && mode.damage_type.is_none()).then(i18n::choose_type))}
                {rules.has_armor_piercing().then(|| check(t!("piercing-weapon"), mode.piercing, draft.on(move |form, piercing| form.modes[index].piercing = piercing)))}
            }
            if let (Delivery::Shot(arrow), true) = (mode.delivery, rules.has_armor_piercing()) {
                {segments(
                    t!("usual-arrow"),
                    &[Arrow::Ordinary, Arrow::Piercing],
                    Some(&arrow),
                    draft.on(move |form, arrow| form.modes[index].delivery = Delivery::Shot(arrow)),
                )}
            }
            {mode.traits.html(rules.traits_of(Bearer::Weapon), draft.on(move |form, traits| form.modes[index].traits = traits))}
            {handling(draft, form, index, skills)}
        </section>
    }
}
