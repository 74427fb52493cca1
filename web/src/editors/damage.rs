//! Setting the damage taken, as when copying a paper sheet.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::Wearer;
use crate::state::store::use_world;
use crate::ui::{NumberInput, use_draft};
use gambeson_rules::play::Edit;
use gambeson_rules::{Damage, Id, Pool};
use yew::prelude::*;

#[derive(Clone)]
struct Form {
    was: Damage,
    wounds: NumberInput,
    bruises: NumberInput,
    others: Vec<Other>,
}

/// What has come off any pool but hit points that are one for the body.
#[derive(Clone)]
struct Other {
    pool: Pool,
    part: Option<Id>,
    label: String,
    input: NumberInput,
}

impl Form {
    fn new(Wearer { character, rules, .. }: &Wearer) -> Self {
        let was = character.damage.clone();
        let input = |taken: u32, pool, part: Option<&Id>| {
            NumberInput::optional(taken).at_most(character.most_damage(pool, part, rules).max(taken))
        };
        let kinds = rules
            .pools
            .iter()
            .filter(|kind| character.has_pool(kind, rules) && (kind.by_part || kind.id != Pool::HitPoints));
        let others = kinds.flat_map(|kind| character.holders(kind).map(|part| (kind.id, part))).map(|(pool, part)| {
            let id = part.map(|part| &part.id);
            let label = match part {
                None if pool == Pool::Critical => t!("critical-lost"),
                Some(part) if pool == Pool::HitPoints => part.name.worded(),
                _ => i18n::list([pool.worded()].into_iter().chain(part.map(|part| part.name.lowered()))),
            };
            Other { pool, part: id.cloned(), label, input: input(was.on(pool, id), pool, id) }
        });
        Self {
            wounds: input(was.wounds, Pool::HitPoints, None),
            bruises: input(was.bruises, Pool::HitPoints, None),
            others: others.collect(),
            was,
        }
    }

    fn edit(&self) -> Option<Edit> {
        let mut now = Damage { wounds: self.wounds.value()?, bruises: self.bruises.value()?, ..self.was.clone() };
        for other in &self.others {
            now.set(other.pool, other.part.as_ref(), other.input.value()?);
        }
        Some(Edit::ReviseDamage { was: self.was.clone(), now })
    }
}

#[component]
pub fn DamageEditor(opened: &Wearer) -> Html {
    let wearer = opened.in_world(&use_world());
    let draft = use_draft(|| Form::new(&wearer));
    let form = draft.get();
    let Wearer { character, rules, .. } = &wearer;
    let outcome = match form.edit().map(|edit| character.edited(&edit, rules)) {
        Some(Ok(after)) => html! { {i18n::pools_line(character.pools(rules), after.pools(rules))} },
        // Once Save has been tried, the dialog itself says it.
        Some(Err(refusal)) if !draft.is_refused() => html! { <span class="problem">{i18n::refusal(&refusal)}</span> },
        _ => Html::default(),
    };
    let other = |(at, other): (usize, &Other)| {
        other
            .input
            .stepper(other.label.clone(), draft.tried(), draft.on(move |form, text| form.others[at].input.text = text))
            .html()
    };
    let body = html! {
        <>
            if !rules.pools[0].by_part {
                <div class="columns">
                    {draft.stepper(t!("wounds-label"), |form| &mut form.wounds).html()}
                    {rules.has_bruises().then(|| draft.stepper(t!("bruises-label"), |form| &mut form.bruises).html())}
                </div>
            }
            <div class={(form.others.len() > 1).then_some("columns")}>{for form.others.iter().enumerate().map(other)}</div>
            if character.damage != form.was {
                <p class="meanwhile" role="status">{t!("damage-meanwhile")}</p>
            }
            <p class="outcome" aria-live="polite">{outcome}</p>
            if character.pools(rules).of(Pool::Critical).is_some() {
                <small>{t!("labelled", label = Pool::Critical, what = t!("help-critical-hit-points"))}</small>
            }
        </>
    };
    let save = draft.save(move |form| Some(wearer.edit(form.edit()?)));
    draft.dialog(t!("damage-taken"), body).submit(t!("save"), save).html()
}
