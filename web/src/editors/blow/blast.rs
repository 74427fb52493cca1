//! An attack on an area of the map.

use super::form::Message;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{Route, Victim, dialog, live, store, view};
use crate::ui::{DiceInput, check, select_or_none, type_choice, use_draft};
use gambeson_rules::hit::DamageType;
use gambeson_rules::maps::Hex;
use gambeson_rules::play::{Attack, AttackSource, DamageRoll, Refusal, Strike};
use gambeson_rules::{Delivery, Id, Manner};
use yew::prelude::*;

#[derive(Clone, Properties, PartialEq)]
pub struct Area {
    pub attacker: Option<Id>,
    pub centre: Hex,
    pub targets: Vec<Id>,
}

#[derive(Clone)]
struct Form {
    /// Without one, the dice below.
    weapon: Option<AttackSource>,
    dice: DiceInput,
    damage_type: Option<DamageType>,
    /// The game master's typed dice may be a trap's.
    is_nobodys: bool,
}

impl Form {
    fn strikes(&self, Area { attacker, centre, targets }: &Area) -> Option<Result<Vec<Strike>, Refusal>> {
        let told = || {
            Some(AttackSource::Direct {
                manner: Manner::new(self.damage_type?, Delivery::Hand, false),
                dice: Some(self.dice.value()?),
            })
        };
        let attacker = attacker.clone().filter(|_| self.weapon.is_some() || !self.is_nobodys);
        let attack = Attack::new(attacker, self.weapon.clone().or_else(told)?, DamageRoll::Faces(Vec::new()));
        let world = store::world();
        let shown = view::now().fight(&world).map(|open| open.id);
        let strikes = world.area_attack(&attack, targets, shown.as_ref(), &mut random::throw);
        Some(
            strikes.map(|all| {
                all.into_iter().map(|strike| world.sighted(strike, Some(*centre), shown.as_ref())).collect()
            }),
        )
    }
}

/// Rolls a blow for each, which the whole form then shows before Apply.
#[component]
pub fn Blast(area: &Area) -> Html {
    let world = store::world();
    let draft = use_draft(|| Form {
        weapon: None,
        dice: DiceInput::new(None),
        damage_type: world.rules().damage_types.last().copied(),
        is_nobodys: false,
    });
    let form = draft.get();
    let options = area.attacker.iter().flat_map(|id| world.character(id)).flat_map(|sheet| sheet.attack_options());
    let weapons = options
        .map(|option| (option.attack_source, format!("{} · {}", option.weapon.name.worded(), option.mode.worded())));
    let body = html! {
        <>
            {select_or_none(t!("name-weapon"), t!("other-dice"), weapons, form.weapon.as_ref(), draft.on(|form, weapon| form.weapon = weapon))}
            if form.weapon.is_none() {
                {form.dice.field(t!("dice-with-bonus"), draft.tried(), draft.on(|form, text| form.dice.text = text)).first(true).html()}
                {type_choice(form.damage_type.as_ref(), draft.on(|form, kind| form.damage_type = Some(kind)))}
                if area.attacker.is_some() && live::now().playing.is_none() {
                    {check(t!("dealt-by-nobody"), form.is_nobodys, draft.on(|form, is_nobodys| form.is_nobodys = is_nobodys))}
                }

            }
        </>
    };
    let show = |strikes: Vec<Strike>| {
        dialog::close();
        if let Some((attacker, target)) =
            strikes.first().and_then(|first| Some((first.attack.attacker.clone(), first.target.clone()?)))
        {
            super::begin(&Route::hit(attacker, Victim::Character(target))).send(Message::AddBlows(strikes));
        }
    };
    let area = area.clone();
    draft.dialog(t!("area"), body).submit(t!("roll"), draft.save_then(move |form| form.strikes(&area), show)).html()
}
