//! Initiative, typed or rolled.

use crate::i18n::Worded;
use crate::i18n::forecast::group_name;
use crate::platform::random;
use crate::state::live::{self, use_live};
use crate::state::store::use_world;
use crate::state::{OpenFight, dialog, store};
use crate::ui::{Button, Icon, NumberInput, later, use_draft};
use gambeson_live::Topic;
use gambeson_rules::Combatant;
use gambeson_rules::play::{Action, FightAction, Initiative};
use gambeson_rules::{Fight, HouseRules, Id, Stage};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
struct InitiativeRow {
    who: Id,
    total: NumberInput,
    /// Where the app rolled the total.
    faces: Option<Vec<u32>>,
    changed: bool,
}

impl InitiativeRow {
    /// A guest rolls on their own phone, so this leaves them be.
    fn roll(&mut self) {
        let world = store::world();
        let faces = random::throw(&world.rules().turns.initiative);
        if let Ok(total) = world.character(&self.who).and_then(|one| one.initiative_total(&faces, world.rules())) {
            self.total.text = total.to_string();
            self.faces = Some(faces);
            self.changed = true;
        }
    }

    fn is_empty(&self) -> bool {
        self.total.text.trim().is_empty()
    }

    /// `None` while the field is wrong.
    fn read(&self) -> Option<(Id, Initiative)> {
        let initiative = match &self.faces {
            Some(faces) => Initiative::Faces(faces.clone()),
            None if self.is_empty() => Initiative::Cleared,
            None => Initiative::Total(self.total.value()?),
        };
        Some((self.who.clone(), initiative))
    }
}

pub fn open(open: &OpenFight) {
    dialog::open(later! { play, <Ranks open={open.clone()} /> });
}

/// Saving also starts the fight, or its next round.
pub fn open_to_start(open: &OpenFight) {
    dialog::open(later! { play, <Ranks open={open.clone()} then_start=true /> });
}

pub fn open_for(open: &OpenFight, who: &Id) {
    dialog::open(later! { play, <Ranks open={open.clone()} only={who.clone()} /> });
}

#[derive(Properties, PartialEq)]
struct Props {
    open: OpenFight,
    #[prop_or_default]
    only: Option<Id>,
    #[prop_or_default]
    then_start: bool,
}

#[component]
fn Ranks(Props { open, only, then_start }: &Props) -> Html {
    let draft = use_draft(|| -> Vec<InitiativeRow> {
        // The first of a group stands for all of it.
        let is_wanted = |group: &&[Combatant]| only.as_ref().is_none_or(|only| group.iter().any(|one| one.id == *only));
        let wanted = open.fight.groups().filter(is_wanted).map(|group| &group[0]);
        wanted
            .map(|one| InitiativeRow {
                who: one.id.clone(),
                total: NumberInput::new(one.initiative),
                faces: None,
                changed: false,
            })
            .collect()
    });
    let (world, live) = (use_world(), use_live());
    let (id, asks) = (open.id.clone(), only.is_none() && (*then_start || open.fight.stage == Stage::Running));
    use_effect_with((), move |()| _ = asks.then(|| live::ask_initiative(&id)));
    let now = open.in_world(&world).fight;
    // What the players send while it is open.
    let arrived = |line: &InitiativeRow| NumberInput::new(now.combatant(&line.who).and_then(|one| one.initiative)).text;
    if draft.get().iter().any(|line| !line.changed && line.total.text != arrived(line)) {
        draft.change(|lines| {
            lines.iter_mut().filter(|line| !line.changed).for_each(|line| line.total.text = arrived(line))
        });
    }
    let is_players = |line: &InitiativeRow| live.open_table().is_some_and(|table| table.seat_of(&line.who).is_some());
    let is_awaited = |line: &InitiativeRow| {
        let mut prompts = live.open_table().into_iter().flat_map(|table| &table.awaited);
        !line.changed
            && prompts.any(|prompt| prompt.who == line.who && matches!(prompt.topic, Topic::Initiative { .. }))
    };
    let lines = draft.get();
    let fields = lines.iter().enumerate().map(|(index, line)| {
        let typed = draft.on(move |lines, text| {
            lines[index].total.text = text;
            lines[index].faces = None;
            lines[index].changed = true;
        });
        let field = line.total.field(group_name(open.fight.group_of(&line.who), &world), false, typed);
        let dexterity = world.character(&line.who).ok().map(|one| one.initiative_bonus(world.rules()));
        let dice = dexterity.map(|dexterity| format!("{} + {dexterity}", world.rules().turns.initiative.worded()));
        let field = field.hint(if is_awaited(line) { Some(t!("awaited")) } else { dice });
        field.rolled_by(draft.tap(move |lines| lines[index].roll()), world.character(&line.who).is_ok()).html()
    });
    let body = html! {
        <>
            <small>{t!(if world.rules().id == HouseRules::STANDARD { "initiative-hint" } else { "initiative-hint-game" }, dice = world.rules().turns.initiative)}</small>
            <div class="columns">{for fields}</div>
        </>
    };
    // The players roll their own, until nobody else is left.
    let those = |wanted: &dyn Fn(&InitiativeRow) -> bool| {
        let rolled = lines.iter().filter(|line| world.character(&line.who).is_ok() && wanted(line));
        Some(rolled.map(|line| line.who.clone()).collect::<Vec<Id>>()).filter(|ids| !ids.is_empty())
    };
    let is_due = |line: &InitiativeRow| {
        line.is_empty() || (now.is_between_rounds() && !line.changed && lines.iter().any(is_players))
    };
    let rest =
        those(&|line| !is_players(line) && is_due(line)).or_else(|| those(&|line| is_awaited(line) || line.is_empty()));
    let any_empty = rest.is_some();
    let ids = rest.or_else(|| those(&|line| !is_players(line))).unwrap_or_default();
    let roll =
        draft.tap(move |lines| lines.iter_mut().filter(|line| ids.contains(&line.who)).for_each(InitiativeRow::roll));
    let roll = Button::new(t!(if any_empty { "roll-the-rest" } else { "roll-all" }), roll).icon(Icon::DIE).once();
    let id = open.id.clone();
    let then_start = *then_start;
    let save = draft.save(move |lines| {
        let throws = lines.iter().filter(|line| line.changed).map(InitiativeRow::read).collect::<Option<_>>()?;
        // Another tab may have started it, and Next would then pass a turn.
        let waits = |fight: &Rc<Fight>| fight.stage == Stage::Prepared || fight.is_between_rounds();
        let starts = then_start && store::world().fight(&id).is_ok_and(waits);
        let orders = [FightAction::Initiative(throws)].into_iter().chain(starts.then_some(FightAction::Next));
        Some(store::attempt(Action::Together(orders.map(|order| Action::Fight(id.clone(), order)).collect())))
    });
    let label = match (then_start, open.fight.stage) {
        (false, _) => "save",
        (true, Stage::Prepared) => "start-fight",
        (true, _) => "start-round",
    };
    draft.dialog(t!("initiative"), body).also(roll).submit(t!(label), save).html()
}
