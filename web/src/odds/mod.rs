//! The Odds screen. It works on copies, and changes nothing at the table.

mod advice;
mod chart;
mod desk;
mod ends;
mod grid;
mod many_blows;
mod one_blow;
mod what_if;
mod work;

use crate::shared::{Shared, use_shared};
use crate::store::use_world;
use crate::ui::{Button, Icon, problem, segments};
use crate::words::Worded;
use desk::Desk;
pub use desk::{follow, try_out};
use gambeson_rules::odds::Matchup;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    OneBlow,
    ManyBlows,
    Advice,
    Grid,
}

impl Worded for Tab {
    fn worded(&self) -> String {
        t!(match self {
            Self::OneBlow => "one-blow",
            Self::ManyBlows => "many-blows",
            Self::Advice => "advice",
            Self::Grid => "armor-grid",
        })
    }
}

/// For the views that look at one set-up.
#[derive(Properties, PartialEq)]
struct Props {
    matchup: Matchup,
}

fn letter(index: usize) -> String {
    t!(if index == 0 { "setup-a" } else { "setup-b" })
}

/// The second set-up begins as a copy of the first.
fn setups(desk: &Desk) -> Html {
    if desk.setups.len() < 2 {
        let compare = Desk::tap(|desk| {
            desk.setups.push(desk.setups[0].clone());
            (desk.shown, desk.tab) = (1, Tab::ManyBlows);
        });
        return Button::new(t!("compare"), compare).icon(Icon::ADD).once().html();
    }
    let show = |index| {
        let button = Button::new(t!("setup", letter = letter(index)), Desk::tap(move |desk| desk.shown = index));
        button.face(letter(index).into()).pressed(desk.shown == index).html()
    };
    let drop = Desk::tap(|desk| _ = desk.setups.remove(std::mem::take(&mut desk.shown)));
    let label = t!("labelled", label = t!("remove"), what = t!("setup", letter = letter(desk.shown)));
    html! {
        <>
            <div class="segments">{show(0)}{show(1)}</div>
            {Button::new(label, drop).only_icon(Icon::REMOVE).once().html()}
        </>
    }
}

#[component]
pub fn Screen() -> Html {
    let (desk, world) = (use_shared::<Desk>(), use_world());
    let Some(setup) = desk.setups.get(desk.shown) else { return Html::default() };
    let view = match (desk.tab, setup.matchup(&world)) {
        (_, None) => problem(Some(t!("mend-chances"))),
        (Tab::OneBlow, Some(matchup)) => html! { <one_blow::View {matchup} /> },
        (Tab::ManyBlows, _) => html! { <many_blows::View /> },
        (Tab::Advice, Some(matchup)) => html! { <advice::View {matchup} /> },
        (Tab::Grid, Some(matchup)) => html! { <grid::View {matchup} /> },
    };
    let tabs = [Tab::OneBlow, Tab::ManyBlows, Tab::Advice, Tab::Grid];
    let choose = Callback::from(|tab| Desk::change(|desk| (desk.tab, desk.what_if) = (tab, false)));
    // Keyed, so that each view starts at its top.
    let content = html! {
        <div class="content" key={desk.tab.worded()}>{ends::cards(&desk, setup, &world)}{view}</div>
    };
    html! {
        <section class="screen odds">
            <header><h1>{t!("odds")}</h1>{setups(&desk)}</header>
            <>{for [content]}</>
            <footer>{segments(t!("odds"), &tabs, Some(&desk.tab), choose)}</footer>
        </section>
    }
}
