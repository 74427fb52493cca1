//! At a live table, a player's defence against the game master's blow is asked of their phone.

use super::form::{Message, Preview, Purpose};
use super::{Props, handle};
use crate::platform::random;
use crate::state::live::{self, hosting, use_live};
use crate::ui::{Button, Icon};
use gambeson_live::{Attacked, Decision};
use yew::prelude::*;

pub fn asks_player(preview: &Preview) -> bool {
    let ends = preview.attacker_id.as_ref().zip(preview.form.target_id());
    preview.form.purpose == Purpose::RealHit
        && ends.is_some_and(|(attacker, target)| live::asks_player(attacker, target))
}

fn attacked(preview: &Preview) -> Option<Attacked> {
    let result = preview.roll_result().filter(|result| result.awaits_parry() && asks_player(preview))?;
    Some(Attacked {
        who: result.target?.id?,
        attacker: result.attacker.id?,
        weapon: result.weapon,
        delivery: result.delivery,
    })
}

/// The game master can still type the defence, or roll it here.
#[component]
pub fn Asking(Props { form }: &Props) -> Html {
    let preview = handle::use_preview(form);
    let live = use_live();
    let has_reply = live.open_table().is_some_and(|table| table.defence.is_some());
    let attacked = attacked(&preview);
    use_effect_with((attacked.clone(), preview.form.earlier.len()), |(attacked, _)| {
        let is_asked = attacked.is_some() && hosting::decide(Decision::AskDefence(attacked.clone())).is_ok();
        move || _ = is_asked.then(|| hosting::decide(Decision::AskDefence(None)))
    });
    // A tab that opens cannot tell this page from one that has gone, and withdraws its request.
    use_effect_with(live.open_table().is_some_and(|table| table.asks_defence), {
        let attacked = attacked.clone();
        move |_| {
            if attacked.is_some() && live::now().open_table().is_some_and(|table| !table.asks_defence) {
                _ = hosting::decide(Decision::AskDefence(attacked));
            }
        }
    });
    use_effect_with((has_reply, attacked.clone(), form.clone()), |(_, attacked, form)| {
        // As it is now, since asking anew has just dropped any earlier reply.
        let reply = live::now().open_table().and_then(|table| table.defence.clone());
        if let Some((_, defence)) = reply.filter(|(prompt, _)| attacked.iter().any(|it| it.who == prompt.who)) {
            form.send(Message::Defended(defence.with, defence.roll));
        }
    });
    let Some(who) = attacked.and_then(|attacked| preview.world.name(&attacked.who).ok().cloned()) else {
        return Html::default();
    };
    let roll =
        form.does(|form| form.send(Message::RolledToHit(None, Some(random::throw(form.preview().check_dice())))));
    html! {
        <div class="line asking">
            <small role="status">{t!("defence-awaited", who = who)}</small>
            {Button::new(t!("roll-for-them"), roll).icon(Icon::DIE).once().html()}
        </div>
    }
}
