//! A fight on its map.

mod camera;
mod desk;
mod file;
mod ground;
mod marks;
mod menu;
mod panel;
mod people;
mod play;
mod spoken;
mod stage;
mod toolbox;
mod tools;

use crate::editors::history::History;
use crate::editors::{forecast, log, table, turn};
use crate::i18n::Worded;
use crate::platform::{dom, surface};
use crate::state::live::{self, use_live};
use crate::state::store::{self, use_world};
use crate::state::view::{self, use_view};
use crate::state::{OpenFight, Route};
use crate::ui::{Button, Icon, use_draft};
use camera::Touch;
use desk::{Desk, Focus, Scene};
use gambeson_rules::maps::Point;
use gambeson_rules::play::World;
use gambeson_rules::{Id, Stage};
use people::Person;
use tools::Tool;
use yew::prelude::*;

fn watches() -> bool {
    live::now().playing.as_ref().is_some_and(|playing| playing.watches)
}

impl Scene<'_> {
    fn touch(&self, touch: Touch) {
        match &self.desk.brush {
            _ if watches() => {}
            Some(brush) => self.touch_with(brush, touch),
            None => self.touch_in_play(touch),
        }
    }

    fn can_be_dragged(&self, point: Point) -> bool {
        self.desk.brush.as_ref().map_or_else(|| self.can_be_grabbed(point), |brush| brush.tool != Tool::Pan)
    }

    /// Around everyone who is on the map.
    fn around_everyone(&self) -> Option<[Point; 2]> {
        let centres = || self.board.placed().map(|(_, spot)| spot.at.centre());
        let [xs, ys] =
            [|at: Point| at.x, |at: Point| at.y].map(|axis| centres().map(axis).min().zip(centres().map(axis).max()));
        xs.zip(ys).map(|((left, right), (top, bottom))| {
            [Point::new(left - 150, top - 150), Point::new(right + 150, bottom + 150)]
        })
    }

    /// What is to be kept in view.
    fn followed(&self) -> Vec<Point> {
        let fight = &self.open.fight;
        let target = if let Focus::Person(who) = &self.desk.focus { Some(who) } else { None };
        let people = [self.desk.chosen.as_ref().or(fight.turn.as_ref()), target]
            .into_iter()
            .flatten()
            .filter_map(|who| Some(fight.spot(who)?.at));
        people
            .chain(self.desk.cursor)
            .chain(live::now().pointing.as_ref().map(|it| it.at))
            .map(|cell| cell.centre())
            .collect()
    }
}

fn header(open: &OpenFight, world: &World, buttons: Vec<Button>) -> Html {
    let fight = &open.fight;
    let stage = match fight.stage {
        Stage::Running => t!(if fight.is_between_rounds() { "round-over" } else { "round" }, round = fight.round),
        other => other.worded(),
    };
    let news = live::now().playing.as_ref().map(|playing| turn::news(fight, &playing.own, world)).unwrap_or_default();
    let subtitle = if news.is_empty() { fight.name.worded() } else { news.join(" · ") };
    let list = Button::new(t!("as-a-list"), view::show_list).only_icon(Icon::LOG);
    html! {
        <header>
            <h1><span>{stage}<small><span role="status">{subtitle}</span><table::Connection /></small></span></h1>
            <>{(!watches()).then(|| html! { <History /> })}</>
            {for buttons.into_iter().chain([list]).map(Button::html)}
        </header>
    }
}

/// The same each time, so that what has not changed is not drawn again.
struct Taps {
    choose: Callback<Id>,
    close: Callback<()>,
}

fn on_the_map(scene: &Scene, people: &[Person], taps: &Taps) -> Html {
    let (open, world, map) = (scene.open, scene.world, scene.board.ground.map);
    let Some(record) = world.map(&scene.board.field.map) else { return Html::default() };

    let journey =
        if let Focus::Cell(to) = scene.desk.focus { scene.actor().map(|who| scene.journey(who, to)) } else { None };
    let picture = map.backdrop().and_then(|backdrop| world.picture(&backdrop.picture)).cloned();
    let [dragged, touched, keyed] = [0; 3].map(|_| scene.draft.clone());
    let touched = move |touch| {
        Scene::with(&touched, |scene| scene.change(|desk| desk.cursor = None));
        Scene::with(&touched, |scene| scene.touch(touch));
    };
    let keyed = move |event: KeyboardEvent| {
        if Scene::with(&keyed, |scene| spoken::key(scene, &event.key(), event.shift_key())) == Some(true) {
            event.prevent_default();
        }
    };
    let draw =
        Button::new(t!("draw"), scene.tap(|scene| scene.take_up(scene.desk.brush.is_none().then_some(Tool::Wall))));
    let buttons = [
        Some(Button::new(t!("who-is-where"), scene.tap(spoken::list_everyone)).only_icon(Icon::PLACE).key("L")),
        scene.is_master.then(|| draw.only_icon(Icon::EDIT).key("D").pressed(scene.desk.brush.is_some())),
    ];
    let side = match &scene.desk.brush {
        _ if watches() => html! { <div class="content panel" tabindex="0"><log::Latest count=6 /></div> },
        Some(brush) => toolbox::options(scene, brush),
        None => panel::in_play(scene, journey.as_ref(), &taps.close),
    };
    html! {
        <>
            {header(open, world, buttons.into_iter().flatten().collect())}
            {scene.desk.brush.as_ref().map_or_else(|| people::order(&open.fight, world, people, scene.desk.chosen.as_ref(), &taps.choose), |brush| toolbox::tools(scene, brush))}
            <stage::Stage
                ground={html! { <ground::Ground map={record.clone()} state={scene.board.field.state.clone()} {picture} /> }}
                figures={marks::marks(scene, people, journey.as_ref().and_then(|journey| journey.as_ref().ok()))}
                corners={ground::corners(map)}
                closer={scene.around_everyone().filter(|_| !watches())}
                follows={scene.followed()}
                can_be_dragged={Callback::from(move |point| Scene::with(&dragged, |scene| scene.can_be_dragged(point)) == Some(true))}
                touched={Callback::from(touched)}
                keyed={Callback::from(keyed)}
            />
            <div class="aside"><>{scene.desk.brush.is_none().then(|| forecast::line(open))}</>{side}</div>
            <p class="unseen" role="status">{spoken::cursor(scene)}</p>
        </>
    }
}

#[component]
pub fn Screen() -> Html {
    const STYLES: [&str; 2] =
        [include_str!("../../../styles/map-drawing.css"), include_str!("../../../styles/map.css")];
    thread_local!(static STYLED: () = STYLES.into_iter().for_each(surface::adopt_styles));
    STYLED.with(|()| ());
    let (world, view, live) = (use_world(), use_view(), use_live());
    let draft = use_draft(Desk::default);
    let taps = use_memo((), |()| {
        let choosing = draft.clone();
        let choose = move |who: Id| {
            _ = Scene::with(&choosing, |scene| {
                if live::now().acts_for(&who) { scene.choose(&who) } else { scene.turn_to(&who) }
            })
        };
        Taps { choose: choose.into(), close: draft.on(|desk, ()| desk.focus = Focus::Nothing) }
    });
    let can_be_shown =
        |open: &OpenFight| open.fight.stage != Stage::Over && (open.fight.field.is_some() || live.playing.is_none());
    let open = view.fight(&world).filter(can_be_shown);
    use_effect_with(open.is_none(), |is_gone| _ = is_gone.then(|| Route::Fight(None).replace()));
    // What was chosen in one turn does not hold for the next.
    let turn = open.as_ref().map(|open| (open.id.clone(), open.fight.round, open.fight.turn.clone()));
    let last_turn = use_mut_ref(|| turn.clone()).replace(turn.clone());
    if last_turn != turn {
        draft.change(|desk| (desk.focus, desk.chosen, desk.grabbed, desk.cursor) = Default::default());
    }
    use_effect_with(turn, |_| dom::reveal(".turn-order [aria-current]"));
    let people = use_memo((World::clone(&world), open.clone(), store::public_sheets()), |(world, open, _)| {
        let of =
            |open: &OpenFight| open.fight.combatants.iter().map(|one| Person::of(one, &open.fight, world)).collect();
        open.as_ref().map_or_else(Vec::new, of)
    });
    let Some(open) = open else { return Html::default() };
    let scene = Scene::of(&draft, &open, &world);
    let inside = match &scene {
        Some(scene) => on_the_map(scene, &people, &taps),
        None => html! {
            <>
                {header(&open, &world, Vec::new())}
                <div class="content">{live.playing.is_none().then(|| menu::choices(&draft, &open, &world))}</div>
            </>
        },
    };
    html! {
        <section class={classes!("screen", "map", scene.is_some().then_some("laid"), watches().then_some("television"))}>
            {ground::patterns()}
            {inside}
        </section>
    }
}
