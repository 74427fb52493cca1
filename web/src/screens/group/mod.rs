//! The turns of a whole group, rolled together. Nothing changes until Apply.

use crate::editors::blow::{BlowForm, BlowPanel, Past};
use crate::editors::{log, turn};
use crate::i18n::{self, Headline, Tone, Worded};
use crate::platform::random;
use crate::state::store::{self, use_world};
use crate::state::view::use_view;
use crate::state::{OpenFight, Route, toast};
use crate::ui::{Button, Draft, Icon, check, problem, select, use_draft};
use gambeson_rules::play::{CombatantEvent, Event, GroupTurn, Refusal, SheetEvent, Strike, Table, TurnPreview, Wish};
use gambeson_rules::{AttackRoll, Id};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default)]
struct Desk {
    /// Whose choices are on show.
    unfolded: Option<Id>,
    /// The blow that is being changed.
    form: Option<BlowForm>,
}

/// What a row's controls change.
#[derive(Clone)]
struct Hands {
    open: OpenFight,
    turns: Rc<RefCell<GroupTurn>>,
    desk: Draft<Desk>,
}

impl Hands {
    /// For a control that changes what is wished of this member, which rolls their turn anew.
    fn wishing<V: 'static>(&self, preview: &TurnPreview, change: impl Fn(&mut Wish, V) + 'static) -> Callback<V> {
        let (turns, turn) = (Rc::clone(&self.turns), preview.turn.clone());
        self.desk.on(move |_, value| {
            let mut wish = Wish { target: turn.target.clone().or(turn.wish.target.clone()), ..turn.wish.clone() };
            change(&mut wish, value);
            turns.borrow_mut().wish(&turn.who, wish);
        })
    }

    fn change_button(&self, preview: &TurnPreview) -> Button {
        let (turns, who, strikes) = (Rc::clone(&self.turns), preview.turn.who.clone(), preview.turn.strikes.clone());
        let done = self.desk.on(move |desk, strikes: Vec<Strike>| {
            turns.borrow_mut().set_strikes(&who, &strikes);
            *desk = Desk::default();
        });
        let (table, fight) = (Rc::new(Table::new(preview.world.clone())), Some(self.open.id.clone()));
        let past = Past { table, fight, label: "done", done, cancel: self.desk.on(|desk, ()| desk.form = None) };
        let open = self.desk.tap(move |desk| desk.form = Some(BlowForm::correction(0, &strikes, past.clone())));
        Button::new(t!("change-the-blow"), open).icon(Icon::EDIT).enabled(!preview.turn.strikes.is_empty())
    }

    fn choices(&self, preview: &TurnPreview) -> Html {
        let (TurnPreview { turn, world, events }, fight) = (preview, &self.open.fight);
        let targets: Vec<Id> = world.targets(fight, &turn.who).into_iter().map(|one| one.id.clone()).collect();
        let names = targets.iter().map(|id| world.name(id).map(Worded::worded).unwrap_or_default()).collect();
        let target = targets.iter().position(|id| Some(id) == turn.target.as_ref()).unwrap_or(0);
        let options = world.character(&turn.who).map(|sheet| sheet.attack_options()).unwrap_or_default();
        let weapons = options
            .iter()
            .map(|it| {
                i18n::list(
                    [format!("{} {}", it.weapon.name.worded(), it.mode.worded())]
                        .into_iter()
                        .chain(it.ammunition.map(|item| item.name.lowered())),
                )
            })
            .collect();
        let sources: Vec<_> = options.into_iter().map(|option| option.attack_source).collect();
        let weapon = sources.iter().position(|source| Some(source) == turn.weapon.as_ref()).unwrap_or(0);
        let again = Button::emitting(t!("reroll"), self.wishing(preview, |_, ()| ())).icon(Icon::DIE).once();
        html! {
            <div class="stack choices">
                if !turn.wish.does_nothing {
                    <div class="columns">
                        {select(t!("tactic-target"), names, target, self.wishing(preview, move |wish, place: usize| wish.target = targets.get(place).cloned()))}
                        {select(t!("name-weapon"), weapons, weapon, self.wishing(preview, move |wish, place: usize| wish.weapon = sources.get(place).cloned()))}
                    </div>
                    <div class="pair">{again.html()}{self.change_button(preview).html()}</div>
                    if fight.spot(&turn.who).is_some() {
                        {check(t!("holds-the-place"), turn.wish.stays, self.wishing(preview, |wish, stays| wish.stays = stays))}
                    }
                }
                {check(t!("does-nothing"), turn.wish.does_nothing, self.wishing(preview, |wish, rests| wish.does_nothing = rests))}
                {log::working(&events.iter().flatten().filter(|event| event.is_blow()).cloned().collect::<Vec<_>>())}
            </div>
        }
    }

    fn row(&self, preview: &TurnPreview) -> Html {
        let (turn, events) = (&preview.turn, preview.events.as_deref().unwrap_or_default());
        let (blows, others): (Vec<Event>, Vec<Event>) = events.iter().cloned().partition(Event::is_blow);
        let mut headlines = if blows.is_empty() { Vec::new() } else { i18n::headlines(&blows) };
        if headlines.is_empty() {
            let detail = match &turn.hindrance {
                Some(_) if !turn.moves.is_empty() => t!("closes-in"),
                Some(Refusal::NoSuchGear) => t!("foe-no-weapon"),
                Some(why) => i18n::refusal(why),
                None => t!("does-nothing"),
            };
            let title = preview.world.name(&turn.who).map(Worded::worded).unwrap_or_default();
            headlines.push(Headline { title, number: "–".to_owned(), tone: Tone::Plain, detail });
        }
        let moves = others
            .iter()
            .filter(|event| matches!(event, Event::Combatant { .. }))
            .map(|event| html! { <span class="besides">{i18n::event(event)}</span> });
        let is_unfolded = self.desk.get().unfolded.as_ref() == Some(&turn.who);
        let unfolded = (!is_unfolded).then(|| turn.who.clone());
        let button =
            log::told(headlines, moves.collect(), self.desk.tap(move |desk| desk.unfolded.clone_from(&unfolded)));
        html! {
            <li key={turn.who.as_str()}>
                {button.map(|button| button.expanded(is_unfolded).html())}
                {problem(preview.events.as_ref().err().map(i18n::refusal))}
                <>{(is_unfolded || preview.events.is_err()).then(|| self.choices(preview))}</>
            </li>
        }
    }
}

/// The place after the last event of the members' own turns.
fn previews_end(events: &[Event]) -> usize {
    let is_own = |event: &Event| {
        event.is_blow()
            || matches!(
                event,
                Event::Sheet { what: SheetEvent::ActionPointsSet { .. } | SheetEvent::Counted { .. }, .. }
                    | Event::Combatant { what: CombatantEvent::OnMap(_), .. }
            )
    };
    events.iter().rposition(is_own).map_or(0, |last| last + 1)
}

/// A fight, its round, and whose turn it is.
type Moment = (Id, u32, Option<Id>);

thread_local! {
    /// Kept until Apply or Cancel, so that a look at another screen rolls nothing again.
    static ROLLED: RefCell<Option<(Moment, Rc<RefCell<GroupTurn>>)>> = const { RefCell::new(None) };
}

fn rolled_at(moment: &Moment) -> Rc<RefCell<GroupTurn>> {
    let kept = ROLLED.take().filter(|(then, _)| then == moment);
    let turns = kept.map_or_else(|| Rc::new(RefCell::new(GroupTurn::new(&moment.0))), |(_, turns)| turns);
    ROLLED.set(Some((moment.clone(), Rc::clone(&turns))));
    turns
}

fn cancel() {
    ROLLED.set(None);
    Route::Fight(None).replace();
}

#[component]
pub fn Screen() -> Html {
    let (world, view) = (use_world(), use_view());
    let open = view.fight(&world).filter(|open| !world.acting_group(&open.id).is_empty());
    use_effect_with(open.is_none(), |is_gone| _ = is_gone.then(|| Route::Fight(None).replace()));
    let moment = open.as_ref().map(|open| (open.id.clone(), open.fight.round, open.fight.turn.clone()));
    let turns = use_memo(moment, |moment| rolled_at(&moment.clone().unwrap_or_default()));
    let desk = use_draft(Desk::default);
    let Some(open) = open else { return Html::default() };
    if let Some(form) = desk.get().form {
        return html! { <BlowPanel {form} /> };
    }
    let (previews, action) = turns.borrow_mut().play(&world, &mut random::die);
    let hands = Hands { open: open.clone(), turns: Rc::clone(&turns), desk };
    let name = open.fight.turn.as_ref().map(|acting| i18n::forecast::group_name(open.fight.group_of(acting), &world));
    let can_apply = action.is_some();
    let apply = move || match action.clone().map(store::attempt) {
        Some(Ok(mut events)) => {
            ROLLED.set(None);
            // The blows have just been read here. Only what the last handover brings is news.
            let read = previews_end(&events);
            turn::tell_of_handover(&open, events.split_off(read));
        }
        Some(Err(refusal)) => toast::show(i18n::refusal(&refusal)),
        None => {}
    };
    html! {
        <section class="screen group-turn">
            <header><h1>{name}</h1></header>
            <div class="content">
                <small>{t!("group-turn-hint")}{(world.rules().attack.roll == AttackRoll::Off).then(|| format!(" {}", t!("group-all-hit")))}</small>
                <ol class="card log">{for previews.iter().map(|preview| hands.row(preview))}</ol>
            </div>
            <footer>
                {Button::new(t!("cancel"), cancel).icon(Icon::CLOSE).class("stacked").html()}
                {Button::new(t!("apply"), apply).key("Enter").primary().enabled(can_apply).html()}
            </footer>
        </section>
    }
}
