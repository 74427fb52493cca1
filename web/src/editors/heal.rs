//! Healing a pool, and a full rest.

use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::store::{self, Outcome, use_world};
use crate::state::{Sheet, dialog, toast};
use crate::ui::{Button, DiceInput, Draft, Icon, NumberInput, later, segments, use_draft};
use gambeson_rules::dice::Dice;
use gambeson_rules::hit::Pools;
use gambeson_rules::play::{Action, Edit};
use gambeson_rules::{Id, Pool, limits};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    pool: Pool,
    points: NumberInput,
    dice: DiceInput,
}

impl Form {
    fn new(pool: Pool) -> Self {
        Self { pool, points: NumberInput::new(None).within(1..=limits::VALUE as i32), dice: DiceInput::new(None) }
    }

    /// Those of their own field, or else those that were typed in place of the points.
    fn dice(&self) -> Option<Dice> {
        self.dice.value().or_else(|| self.points.text.parse().ok()).filter(|dice: &Dice| !dice.sides().is_empty())
    }

    fn roll(&mut self) {
        if let Some(dice) = self.dice() {
            self.points.text = dice.damage(&random::throw(&dice)).unwrap_or(0).to_string();
            self.dice = DiceInput::new(Some(&dice));
        }
    }

    fn edit(&self) -> Option<Edit> {
        Some(Edit::Heal(self.pool, self.points.value()?))
    }
}

pub fn button(sheet: &Sheet) -> Button {
    Button::new(t!("heal"), dialog::opener(later! { play, <Heal ..sheet.clone() /> })).icon(Icon::HEAL)
}

#[component]
fn Heal(opened: &Sheet) -> Html {
    let sheet = opened.in_world(&use_world());
    let Sheet { character, rules, .. } = &sheet;
    let draft = use_draft(|| Form::new(character.pool_to_heal(rules)));
    let form = draft.get();
    let before = character.pools(rules);
    let full = character.full_pools(rules);
    let outcome = match form.edit().and_then(|edit| character.edited(&edit, rules).ok()) {
        Some(healed) => i18n::pools_line(before, healed.pools(rules)),
        None => t!("pool-spoken", pool = form.pool, left = before.get(form.pool), full = full.get(form.pool)),
    };
    let body = fields(&draft, full, outcome);
    let rest = Button::new(t!("full-rest"), dialog::closing(sheet.on(Edit::FullRest)));
    let heal = save(&draft, move |pool, points| sheet.edit(Edit::Heal(pool, points)));
    draft.dialog(t!("heal"), body).also(rest).submit(t!("heal"), heal).html()
}

fn fields(draft: &Draft<Form>, full: Pools, outcome: String) -> Html {
    let form = draft.get();
    let awaits_roll = form.edit().is_none() && form.dice().is_some();
    let points = draft.stepper(t!("points-healed"), |form| &mut form.points);
    let points = if awaits_roll { points.problem(None) } else { points };
    let tried = draft.tried() && !form.dice.text.trim().is_empty();
    let dice = form.dice.field(t!("healing-dice"), tried, draft.on(|form, text| form.dice.text = text));
    let pools: Vec<Pool> = full.iter().map(|(pool, _)| pool).collect();
    html! {
        <>
            if pools.len() > 1 {
                {segments(t!("pool"), &pools, Some(&form.pool), draft.on(|form, pool| form.pool = pool))}
            }
            {points.first(true).html()}
            {dice.rolled_by(draft.tap(Form::roll), form.dice().is_some()).html()}
            <p class="outcome" aria-live="polite">{outcome}</p>
        </>
    }
}

/// With no points typed, it rolls the dice.
fn save(draft: &Draft<Form>, heal: impl Fn(Pool, u32) -> Outcome + 'static) -> Callback<()> {
    draft.save(move |form| {
        let mut form = form.clone();
        let rolls = form.edit().is_none();
        if rolls {
            form.roll();
        }
        if rolls && form.dice().is_some() && form.edit().is_none() {
            toast::show(t!("dice-heal-nothing"));
            return Some(Ok(Vec::new()));
        }
        Some(heal(form.pool, form.points.value()?).inspect(|events| toast::tell(if rolls { events } else { &[] })))
    })
}

#[derive(Clone, Properties, PartialEq)]
pub struct Treatment {
    pub by: Id,
    pub who: Id,
    pub left: Pools,
    pub full: Pools,
}

/// For a player, who knows only their friend's points.
#[component]
pub fn HealFriend(treatment: &Treatment) -> Html {
    let Treatment { by, who, left, full } = treatment.clone();
    let first_hurt = left.iter().find(|(pool, left)| *left < full.get(*pool)).map_or(Pool::HitPoints, |(pool, _)| pool);
    let draft = use_draft(|| Form::new(first_hurt));
    let pool = draft.get().pool;
    let body = fields(&draft, full, t!("pool-spoken", pool = pool, left = left.get(pool), full = full.get(pool)));
    let title =
        t!("labelled", label = t!("heal"), what = store::world().name(&who).map(Worded::worded).unwrap_or_default());
    let heal = save(&draft, move |pool, points| {
        store::attempt(Action::Treat { by: by.clone(), who: who.clone(), pool, points })
    });
    draft.dialog(title, body).submit(t!("heal"), heal).html()
}
