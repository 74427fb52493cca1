//! The Odds screen. It works on copies, and changes nothing at the table.

mod advice;

mod comparison;
mod grid;
mod handle;
mod many_blows;
mod one_blow;
mod roles;
mod what_if;
mod work;

use crate::editors::forecast;
use crate::i18n::Worded;
use crate::state::Route;
use crate::state::store::use_world;
use crate::state::view;
use crate::ui::later;
use crate::ui::{Button, Icon, problem, segments};
use comparison::{Comparison, Message, Tab};
use gambeson_rules::odds::Matchup;
use yew::prelude::*;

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

fn letter(place: usize) -> String {
    t!(if place == 0 { "setup-a" } else { "setup-b" })
}

fn setups(comparison: &Comparison) -> Html {
    if comparison.setups.len() < 2 {
        return Button::new(t!("compare"), handle::tap(Message::Compare)).icon(Icon::ADD).once().html();
    }
    let show = |place| {
        let button = Button::new(t!("setup", letter = letter(place)), handle::tap(Message::Show(place)));
        button.face(letter(place).into()).pressed(comparison.shown == place).html()
    };
    let label = t!("labelled", label = t!("remove"), what = t!("setup", letter = letter(comparison.shown)));
    html! {
        <>
            <div class="segments">{show(0)}{show(1)}</div>
            {Button::new(label, handle::tap(Message::DropShown)).only_icon(Icon::REMOVE).once().html()}
        </>
    }
}

#[component]
pub fn Screen() -> Html {
    let (world, here) = (use_world(), view::use_view());
    use_memo((), |()| handle::send(Message::Opened(handle::in_play(&view::now(), &world))));
    let comparison = handle::use_comparison();
    let Some(setup) = comparison.setup() else { return Html::default() };
    let view = match (comparison.tab, setup.matchup(&world)) {
        (_, None) => problem(Some(t!("mend-chances"))),
        (Tab::OneBlow, Some(matchup)) => html! { <one_blow::View {matchup} /> },
        (Tab::ManyBlows, _) if comparison.setups[0].matchup(&world).is_none() => problem(Some(t!("mend-chances"))),
        (Tab::ManyBlows, _) => html! { <many_blows::View /> },
        (Tab::Advice, Some(matchup)) => html! { <advice::View {matchup} /> },
        (Tab::Grid, Some(matchup)) => html! { <grid::View {matchup} /> },
    };
    let tabs = [Tab::OneBlow, Tab::ManyBlows, Tab::Advice, Tab::Grid];
    let choose = Callback::from(|tab| handle::send(Message::Tab(tab)));
    // Keyed, so that each view starts at its top.
    let content = html! {
        <div class="content" key={comparison.tab as u8}>{roles::cards(&comparison, setup, &world)}{view}</div>
    };
    let open = here.fight(&world).filter(forecast::is_for);
    let beside = open.clone().filter(|_| here.has_rail());
    html! {
        <>
            if let Some(open) = &beside {
                <section class="screen broad">
                    <header><h1><a href={Route::Forecast.href()}>{t!("labelled", label = t!("forecast"), what = open.fight.name)}</a></h1></header>
                    <div class="content" tabindex="0">{later! { forecast, <forecast::Report ..open.clone() /> }}</div>
                </section>
            }
            <section class={classes!("screen", "odds", beside.is_none().then_some("broad"))}>
                <header><h1>{t!("odds")}</h1>{setups(&comparison)}</header>
                <>{open.filter(|_| beside.is_none()).as_ref().map(forecast::line)}</>
                <>{for [content]}</>
                <footer>{segments(t!("odds"), &tabs, Some(&comparison.tab), choose)}</footer>
            </section>
        </>
    }
}
