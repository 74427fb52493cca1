//! A group in the order: one row, which unfolds to its members.

use super::plans;
use super::row::{absence, side_class};
use crate::editors::initiative;
use crate::i18n::forecast::group_name;
use crate::state::store::{self, use_world};
use crate::state::{OpenFight, dialog};
use crate::ui::{Button, Dialog, Icon, bar, harm_tag, tag};
use gambeson_rules::play::FightAction;
use gambeson_rules::{Combatant, Id, Pool};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub open: OpenFight,
    pub members: Vec<Combatant>,
    /// Their rows.
    pub children: Html,
}

/// It is unfolded while one of them acts.
#[component]
pub fn Row(Props { open, members, children }: &Props) -> Html {
    let (world, asked) = (use_world(), use_state(|| false));
    let (first, name) = (&members[0], group_name(members, &world));
    let is_unfolded = *asked || members.iter().any(|one| open.fight.turn.as_ref() == Some(&one.id));
    let sheets = members.iter().filter_map(|one| world.character(&one.id).ok());
    let points = sheets.map(|sheet| {
        [sheet.pools(world.rules()), sheet.full_pools(world.rules())].map(|pools| pools.hit_points.max(0))
    });
    let [left, full] = points.fold([0, 0], |[all_left, all], [left, full]| [all_left + left, all + full]);
    let standing = members.iter().filter(|one| world.fights_on(one)).count();
    let is_alike =
        |one: &Combatant| (one.hidden, one.own_turn, one.arrives) == (first.hidden, first.own_turn, first.arrives);
    let shared = if members.iter().all(is_alike) { absence(first, first.own_turn == Some(false)) } else { Vec::new() };
    let details = html! {
        <>
            <small class="initiative">{first.initiative.map_or("–".to_owned(), |total| total.to_string())}</small>
            if members.iter().all(|one| open.fight.has_acted(&one.id)) {
                <span class="acted">{Icon::CHECK.html()}<span class="unseen">{t!("has-acted")}</span></span>
            }
            {if is_unfolded { Icon::UP } else { Icon::DOWN }.html()}
            <span class="tags">
                {(standing < members.len()).then(|| harm_tag(t!("still-fight", count = standing, all = members.len())))}
                {for shared.into_iter().map(tag)}
            </span>
        </>
    };
    let unfold = Button::new(name.clone(), move || asked.set(!is_unfolded)).with(details).expanded(is_unfolded);
    let menu = dialog::opener(html! { <Menu open={open.clone()} who={first.id.clone()} /> });
    html! {
        <li class="group">
            <div class={classes!("combatant", side_class(first.side), (standing == 0).then_some("down"))}>
                {unfold.class("plain who").html()}
                {Button::new(t!("labelled", label = t!("whole-group"), what = name), menu).only_icon(Icon::DOTS).class("plain").html()}
                <span class="health">
                    <span class="points"><b>{left}</b><small>{format!(" / {full}")}</small></span>
                    {bar(Pool::HitPoints, left, 0, full)}
                </span>
            </div>
            if is_unfolded {
                <ol class="members">{children.clone()}</ol>
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    open: OpenFight,
    who: Id,
}

#[component]
fn Menu(MenuProps { open, who }: &MenuProps) -> Html {
    let world = use_world();
    let open = open.in_world(&world);
    let members = open.fight.group_of(who);
    let for_each = |order: fn(Id) -> FightAction| {
        let (open, orders) = (open.clone(), members.iter().rev().map(|one| order(one.id.clone())).collect::<Vec<_>>());
        dialog::closing(move || _ = store::succeeded(open.orders(orders.clone())))
    };
    let (ranking, ranked) = (open.clone(), who.clone());
    let rank = Button::new(t!("initiative"), move || initiative::open_for(&ranking, &ranked)).icon(Icon::DIE);
    let body = html! {
        <>
            <div class="options">{rank.class("stacked").html()}{plans::order_buttons(&open, who)}</div>
            {plans::presence(&open, members, &world)}
        </>
    };
    Dialog::new(group_name(members, &world), body)
        .also(Button::new(t!("leave-fight"), for_each(FightAction::Leave)).icon(Icon::REMOVE).class("stacked"))
        .also(Button::new(t!("split-group"), for_each(|id| FightAction::Group(vec![id]))).class("wide"))
        .html()
}
