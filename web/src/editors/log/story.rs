//! The log's steps by round, for everyone or for one character.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Sheet, view};
use crate::ui::{Draft, select_or_none};
use gambeson_rules::play::{Event, LogEntry, World};
use gambeson_rules::{Name, Stage};
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub who: Option<Name>,
    /// Whether steps that only pass the turn are shown.
    pub turns: bool,
}

impl Filter {
    pub fn lets_through(&self, log_entry: &LogEntry) -> bool {
        let is_news = self.turns || !log_entry.events.iter().all(i18n::is_turn);
        let is_theirs =
            |who| log_entry.events.iter().any(|event| (self.turns || !i18n::is_turn(event)) && event.concerns(who));
        is_news && self.who.as_ref().is_none_or(is_theirs)
    }

    pub fn picker(draft: &Draft<Self>, world: &World) -> Html {
        let names: Vec<Name> = Sheet::names_at_hand(world).into_iter().map(|(_, name)| name).collect();
        html! { <Picker {names} who={draft.get().who} choose={draft.on(|filter, who| filter.who = who)} /> }
    }
}

#[derive(Properties)]
struct PickerProps {
    names: Vec<Name>,
    who: Option<Name>,
    choose: Callback<Option<Name>>,
}

/// `choose` is made anew each time and always does the same, so a hit need not draw every name again.
impl PartialEq for PickerProps {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names && self.who == other.who
    }
}

#[component]
fn Picker(PickerProps { names, who, choose }: &PickerProps) -> Html {
    let names = names.iter().map(|name| (name.clone(), name.worded()));
    select_or_none(t!("log-about"), t!("everyone"), names, who.as_ref(), choose.clone())
}

/// A run of steps, the newest first, with the round that they were taken in.
type Chapter<'a> = (Option<u32>, Vec<&'a LogEntry>);

/// `now` is the round of the newest steps, in case it began before the oldest.
fn chapters(log_entries: &[LogEntry], now: Option<u32>) -> Vec<Chapter<'_>> {
    let mut in_order: Vec<&LogEntry> = Vec::new();
    for log_entry in log_entries {
        // A correction that was corrected in turn is read after the steps that both retold.
        let is_correction = matches!(log_entry.events[..], [Event::Corrected { .. }]);
        let older = in_order.iter().rev().take_while(|other| is_correction && other.number < log_entry.number).count();
        in_order.insert(in_order.len() - older, log_entry);
    }
    let mut chapters = vec![(now, Vec::new())];
    for log_entry in in_order {
        if log_entry.events.iter().any(|event| matches!(event, Event::FightEnded { .. })) {
            chapters.last_mut().into_iter().for_each(|(round, _)| *round = None);
            chapters.push((None, Vec::new()));
        }
        let begun = log_entry.events.iter().rev().find_map(|event| match event {
            Event::RoundStarted { round } => Some(*round),
            _ => None,
        });
        if let Some((round, steps)) = chapters.last_mut() {
            steps.push(log_entry);
            *round = begun.or(*round);
        }
        chapters.extend(begun.map(|round| (round.checked_sub(1).filter(|&before| before > 0), Vec::new())));
    }
    chapters
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The newest first.
    pub log_entries: Vec<LogEntry>,
    pub filter: Filter,
}

#[component]
pub fn Story(Props { log_entries, filter }: &Props) -> Html {
    let open = view::now().fight(&use_world()).filter(|open| open.fight.stage == Stage::Running);
    let mut lines = Vec::new();
    for (round, mut steps) in chapters(log_entries, open.map(|open| open.fight.round)) {
        let key = steps.last().map(|oldest| format!("from {}", oldest.number));
        steps.retain(|log_entry| filter.lets_through(log_entry));
        let title =
            round.map(|round| t!("round", round = round)).or_else(|| (!lines.is_empty()).then(|| t!("out-of-fight")));
        let heading = title.zip(key).filter(|_| !steps.is_empty());
        lines.extend(heading.map(|(title, key)| html! { <li {key} class="chapter"><h2>{title}</h2></li> }));
        lines.extend(steps.into_iter().map(super::row));
    }
    html! {
        if lines.is_empty() {
            <p class="empty">{t!(if filter.who.is_some() { "log-none-of-theirs" } else { "log-empty" })}</p>
        } else {
            <ol class="card log">{for lines}</ol>
        }
    }
}
