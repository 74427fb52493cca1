//! Beside the map in play: what has been tapped, and what can be done about it.

use super::desk::{Focus, Scene};
use super::play::Journey;
use crate::editors::blow::blast::{Area, Blast};
use crate::editors::blow::on_map;
use crate::editors::foes;
use crate::editors::table::LatestBlow;
use crate::editors::{log, turn};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::random;
use crate::state::{Sheet, dialog, live, store};
use crate::ui::{Button, Icon, problem};
use gambeson_rules::maps::{Hex, Manoeuvre, MapAction, Path, Stance};
use gambeson_rules::play::{Action, Edit, FightAction, Refusal};
use gambeson_rules::{Cover, Hides, Id, Side, Stage};
use yew::prelude::*;

pub const WIDEST_AREA: u32 = 30;
const TURN_LEFT: Icon = Icon::of("M4 4v5h5M4.6 9A8 8 0 114 13m8-1.5a.5.5 0 100 1 .5.5 0 000-1z");
const TURN_RIGHT: Icon = Icon::of("M20 4v5h-5m4.4 0a8 8 0 10.6 4m-8-1.5a.5.5 0 100 1 .5.5 0 000-1z");

pub fn panel(inside: Html, footer: impl IntoIterator<Item = Button>) -> Html {
    html! { <><div class="content panel" tabindex="0">{inside}</div><footer>{for footer.into_iter().map(Button::html)}</footer></> }
}

fn name(scene: &Scene, who: &Id) -> String {
    scene.world.name(who).map(Worded::worded).unwrap_or_default()
}

fn cancel(scene: &Scene) -> Button {
    Button::new(t!("cancel"), scene.tap(|scene| scene.set_focus(Focus::Nothing))).icon(Icon::CLOSE).class("stacked")
}

/// Letting go of whomever they hold, or else taking hold of someone beside them, to hide all but their head.
fn holds(scene: &Scene, who: &Id) -> Vec<Button> {
    let Some(sheet) =
        Sheet::of(scene.world, who).filter(|_| scene.open.fight.spot(who).is_some_and(|spot| spot.held_by.is_none()))
    else {
        return Vec::new();
    };
    let button = |label, cover: &Cover, edit| {
        Button::new(t!("labelled", label = t!(label), what = cover.name), sheet.on(edit)).once()
    };
    if let Some(cover) = sheet.character.covers.iter().find(|cover| cover.held.is_some()) {
        return vec![button("let-go-of", cover, Edit::LeaveCover(cover.clone()))];
    }
    let hold = |other: &Id| {
        let cover = Cover::person(
            &sheet.rules,
            scene.world.name(other).ok()?.clone(),
            Some(other.clone()),
            Vec::new(),
            Hides::AllButHead,
        );
        Some(button("take-hold-of", &cover.clone(), Edit::TakeCover { cover, place: 0, instead_of: None }))
    };
    scene.board.people_beside(who).into_iter().filter_map(hold).collect()
}

/// All that someone can do where they stand.
fn manoeuvres(scene: &Scene, who: &Id) -> Vec<Button> {
    let Some(spot) = scene.open.fight.spot(who) else { return Vec::new() };
    let button = |label: String, manoeuvre: Manoeuvre| {
        let who = who.clone();
        Button::new(label, scene.tap(move |scene| scene.manoeuvre(&who, manoeuvre.clone())))
    };
    let mut buttons = Vec::new();
    for one in scene.board.dropped_beside(who) {
        let pick_up = Manoeuvre::PickUp { owner: one.owner.clone(), weapon: one.weapon.clone(), id: random::id() };
        buttons.push(button(t!("labelled", label = t!("take-from-ground"), what = one.name), pick_up).once());
    }
    for door in scene.board.doors_beside(who) {
        let is_open = scene.board.field.state.stands(door.id);
        buttons.push(
            button(t!(if is_open { "open-door" } else { "close-door" }), Manoeuvre::Door { door: door.id, is_open })
                .once(),
        );
    }
    for (stance, label) in [(Stance::Standing, "rise"), (Stance::Crouching, "crouch"), (Stance::Prone, "lie-down")] {
        buttons.extend(
            (stance != spot.stance && spot.rides.is_none()).then(|| button(t!(label), Manoeuvre::Take(stance)).once()),
        );
    }
    for (sixths, label, icon, key) in [(-1, "turn-left", TURN_LEFT, "Q"), (1, "turn-right", TURN_RIGHT, "E")] {
        buttons.push(button(t!(label), Manoeuvre::Turn(spot.facing.turned(sixths))).only_icon(icon).key(key));
    }
    for mount in scene.board.mounts_beside(who) {
        buttons.push(
            button(t!("labelled", label = t!("ride"), what = name(scene, mount)), Manoeuvre::Mount(mount.clone()))
                .once(),
        );
    }
    buttons.extend(spot.rides.as_ref().map(|_| button(t!("dismount"), Manoeuvre::Dismount).once()));
    buttons.extend(holds(scene, who));
    if scene.is_master {
        let take_off = scene.open.on(FightAction::Map(MapAction::Put(vec![(who.clone(), None)])));
        buttons.push(Button::new(t!("take-off-map"), take_off).only_icon(Icon::REMOVE).once());
    }
    buttons
}

/// The blows of the last step that met a person on their way, each as it would fall on that person.
fn blows_through(scene: &Scene) -> Html {
    let table = store::table();
    let Some((entry, action)) =
        table.undoable().last().filter(|_| scene.is_master).and_then(|entry| Some((entry, entry.action.as_ref()?)))
    else {
        return Html::default();
    };
    let (mut strikes, mut strike, mut blows) = (action.strikes().into_iter(), None, Vec::new());
    let before = std::cell::LazyCell::new(|| scene.world.after(&entry.change.inverse()));
    for event in &entry.change.events {
        strike = if event.begins_a_strike() { strikes.next() } else { strike };
        blows.extend(
            strike
                .zip(event.report())
                .into_iter()
                .flat_map(|(strike, report)| before.blows_through(strike, report, Some(&scene.open.id))),
        );
    }
    let mut people: Vec<String> = blows.iter().filter_map(|blow| Some(name(scene, blow.target.as_ref()?))).collect();
    people.dedup();
    let resolve = move || _ = store::act_and_tell(Action::Hit(blows.clone()));
    html! { if !people.is_empty() { {Button::new(t!("resolve-against", who = i18n::list(people)), resolve).icon(Icon::SWORD).class("passed-on").once().html()} } }
}

fn turn_buttons(scene: &Scene) -> Vec<Button> {
    let (open, fight) = (scene.open, &scene.open.fight);
    let start = |label| Button::new(t!(label), scene.tap(|scene| turn::next(scene.open))).key("N").primary();
    let order = |label, order: FightAction| {
        Button::new(t!(label), scene.tap(move |scene| turn::hand_on(scene.open, order.clone()))).once()
    };
    let delayer = fight.combatants.iter().find(|one| fight.is_delaying(&one.id) && scene.actor() == Some(&one.id));
    let step_in = delayer.map(|one| order("step-in", FightAction::StepIn(one.id.clone())));
    match fight.stage {
        _ if !live::now().has_the_turn(fight) => Vec::from_iter(step_in.map(Button::primary)),
        Stage::Prepared => vec![start("start-fight").enabled(!fight.combatants.is_empty())],
        Stage::Running if fight.is_between_rounds() => vec![start("start-round")],
        Stage::Running if scene.is_master && scene.world.is_decided(fight) => {
            vec![
                turn::next_button(open, scene.world),
                Button::new(t!("fight-over"), open.on(FightAction::End)).primary(),
            ]
        }
        Stage::Running | Stage::Over => {
            let delay = fight
                .turn
                .clone()
                .filter(|_| fight.can_delay())
                .map(|who| order("delay", FightAction::Delay(who)).key("W"));
            let next = turn::next_button(open, scene.world);
            match turn::group_button(open, scene.world) {
                Some(together) => vec![next, together],
                None => step_in.or(delay).into_iter().chain([next.primary()]).collect(),
            }
        }
    }
}

fn at_rest(scene: &Scene) -> Html {
    let actor = scene.actor().map(|who| {
        let (allowance, spot) = (scene.board.allowance(who), scene.open.fight.spot(who));
        let facts = [
            allowance.left().map(|left| t!("left-to-spend", what = i18n::maps::cost(allowance, left))),
            spot.map(|spot| spot.stance).filter(|stance| *stance != Stance::Standing).map(|stance| stance.lowered()),
            spot.and_then(|spot| spot.held_by.as_ref()).map(|holder| t!("held-by", who = name(scene, holder))),
            spot.is_none().then(|| t!("not-on-map")),
        ];
        html! {
            <section class="card stack">
                <p><b>{name(scene, who)}</b>{" "}<small>{i18n::list(facts.into_iter().flatten())}</small></p>
                <div class="manoeuvres">{for manoeuvres(scene, who).into_iter().map(Button::html)}</div>
            </section>
        }
    });
    let place = |side: &Side| {
        let (side, count) = (*side, scene.board.unplaced(*side).len());
        let button = Button::new(
            t!("put-side", side = side, count = count),
            scene.tap(move |scene| scene.set_focus(Focus::Placing(side))),
        );
        (scene.is_master && count > 0).then(|| button.icon(Icon::PLACE).html())
    };
    let hint = match scene.open.fight.combatants.len() {
        0 => Some("map-hint-empty"),
        _ if !scene.is_running() => Some("map-hint-prepared"),
        _ => scene.actor().map(|_| "map-hint"),
    };
    let inside = html! {
        <>
            <LatestBlow />
            {blows_through(scene)}
            <>{for Side::ALL.iter().filter_map(place)}</>
            if scene.is_master && !scene.is_running() {
                {foes::button(scene.open).icon(Icon::ADD).html()}
            }
            <>{actor}</>
            <>{hint.map(|hint| html! { <small>{t!(hint)}</small> })}</>
            <log::Latest count=4 />
        </>
    };
    panel(inside, turn_buttons(scene))
}

/// How each foe in sight would see the actor there.
fn exposure(scene: &Scene, who: &Id, to: Hex, journey: &Journey) -> Html {
    const MOST: usize = 8;
    let Some(spot) = scene.open.fight.spot(who) else { return Html::default() };
    let facing = match journey {
        Journey::Walk(path) | Journey::Overruled(path, _) => {
            path.cells.iter().rev().nth(1).unwrap_or(&spot.at).facing_to(to)
        }
        Journey::Put(_) => spot.facing,
    };
    let mut foes = scene.board.exposure(who, to, facing);
    foes.sort_by_key(|(_, sighting)| (!sighting.is_seen, sighting.distance));
    let line = |(foe, sighting): &(&Id, _)| {
        html! { <li><b>{name(scene, foe)}</b>{" "}{i18n::maps::bearing(sighting)}{" · "}{i18n::maps::hidden(sighting, who, scene.world)}</li> }
    };
    html! {
        <ul class="exposure">
            {(!foes.is_empty()).then(|| html! { <li><small>{t!("cover-there")}</small></li> })}
            {for foes.iter().take(MOST).map(line)}
            {(foes.len() > MOST).then(|| html! { <li>{t!("and-more", count = foes.len() - MOST)}</li> })}
        </ul>
    }
}

fn cell(scene: &Scene, to: Hex, journey: Option<&Result<Journey, Refusal>>) -> Html {
    let card = scene.actor().zip(journey).map(|(who, journey)| {
        let costs = |path: &Path| t!("move-costs", what = i18n::maps::cost(scene.board.allowance(who), path.cost));
        let (cost, why) = match journey {
            Ok(Journey::Walk(path)) => (Some(costs(path)), None),
            Ok(Journey::Overruled(path, why)) => (Some(costs(path)), Some(why)),
            Ok(Journey::Put(why)) => (Some(t!("at-no-cost")), why.as_ref()),
            Err(why) => (None, Some(why)),
        };
        html! {
            <section class="card" aria-live="polite">
                <p><b>{name(scene, who)}</b>{" "}{cost}</p>
                {problem(why.map(i18n::refusal))}
                {journey.as_ref().ok().map(|journey| exposure(scene, who, to, journey))}
            </section>
        }
    });
    let label = match journey {
        Some(Ok(Journey::Overruled(..))) => turn::overrule_label(),
        Some(Ok(Journey::Put(_))) => t!("put-here"),
        _ => t!("walk-here"),
    };
    let go = Button::new(label, scene.tap(move |scene| scene.actor().into_iter().for_each(|who| scene.go(who, to))));
    let area = Button::new(t!("area"), scene.tap(move |scene| scene.set_focus(Focus::Area { centre: to, radius: 1 })));
    let is_live = live::now().playing.is_some() || live::now().open_table().is_some();
    let buttons = [
        Some(cancel(scene)),
        is_live
            .then(|| Button::new(t!("point-at"), move || live::point(to)).icon(Icon::PLACE).class("stacked").key("P")),
        scene.is_running().then(|| area.icon(Icon::CRITICAL).class("stacked")),
        Some(go.primary().key("Enter").enabled(matches!(journey, Some(Ok(_))))),
    ];
    panel(card.unwrap_or_default(), buttons.into_iter().flatten())
}

fn door(scene: &Scene, id: u32) -> Html {
    let map = scene.board.ground.map;
    let (Some(door), is_open) = (map.wall(id), !scene.board.field.state.open.contains(&id)) else {
        return at_rest(scene);
    };
    let by = scene.actor().filter(|who| scene.board.doors_beside(who).contains(&door)).cloned();
    let is_allowed = by.is_some() || scene.is_master;
    let swing = scene.tap(move |scene| {
        match &by {
            Some(who) => scene.manoeuvre(who, Manoeuvre::Door { door: id, is_open }),
            None => _ = store::succeeded(scene.open.on_map(MapAction::Door { door: id, is_open })),
        }
        scene.set_focus(Focus::Nothing);
    });
    let kind = map.kind(door.kind);
    let why = (!is_allowed).then(|| i18n::refusal(&Refusal::NotBeside));
    let swing = Button::new(t!(if is_open { "open-door" } else { "close-door" }), swing)
        .primary()
        .key("Enter")
        .enabled(is_allowed);
    panel(
        html! { <section class="card"><p><b>{kind.name.worded()}</b>{" "}{kind.value}</p>{problem(why)}</section> },
        [cancel(scene), swing],
    )
}

fn area(scene: &Scene, centre: Hex, radius: u32) -> Html {
    let targets = scene.board.within(centre, radius);
    let resize = |label, icon, radius: Option<u32>| {
        let set = scene
            .tap(move |scene| radius.into_iter().for_each(|radius| scene.set_focus(Focus::Area { centre, radius })));
        Button::new(t!(label, what = t!("radius")), set).only_icon(icon).enabled(radius.is_some()).html()
    };
    let inside = html! {
        <section class="card stack">
            <div class="line">
                <p><b>{t!("radius")}</b>{" "}{i18n::maps::yards(radius)}</p>
                {resize("less", Icon::LESS, radius.checked_sub(1))}
                {resize("more-of", Icon::ADD, Some(radius + 1).filter(|wider| *wider <= WIDEST_AREA))}
            </div>
            <p aria-live="polite">{if targets.is_empty() { t!("nobody-in-area") } else { i18n::list(targets.iter().map(|who| name(scene, who))) }}</p>
        </section>
    };
    let (is_peopled, area) = (!targets.is_empty(), Area { attacker: scene.actor().cloned(), centre, targets });
    let strike = Button::new(t!("attack"), dialog::opener(html! { <Blast ..area /> }))
        .primary()
        .key("Enter")
        .enabled(is_peopled);
    panel(inside, [cancel(scene), strike])
}

pub fn in_play(scene: &Scene, journey: Option<&Result<Journey, Refusal>>, close: &Callback<()>) -> Html {
    match &scene.desk.focus {
        Focus::Nothing => at_rest(scene),
        Focus::Cell(to) => cell(scene, *to, journey),
        Focus::Door(id) => door(scene, *id),
        Focus::Area { centre, radius } => area(scene, *centre, *radius),
        Focus::Placing(side) => {
            panel(html! { <p class="card" role="status">{t!("placing-hint", side = side)}</p> }, [cancel(scene)])
        }
        Focus::Person(who) => {
            let target = who.clone();
            let choose = Button::new(
                t!("labelled", label = t!("act-as"), what = name(scene, who)),
                scene.tap(move |scene| scene.choose(&target)),
            );
            html! {
                <on_map::Panel close={close.clone()}>
                    {blows_through(scene)}
                    {live::now().acts_for(who).then(|| choose.class("plain").html())}
                </on_map::Panel>
            }
        }
    }
}
