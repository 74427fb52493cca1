//! The log's steps by round, for everyone or for one character.

use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{Sheet, view};
use crate::ui::{Draft, select_or_none};
use gambeson_rules::FightRound;
use gambeson_rules::Id;
use gambeson_rules::Name;
use gambeson_rules::play::{Event, LogEntry, World};
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    pub who: Option<Id>,
    /// Whether steps that tell nothing are shown too, such as a turn passing.
    pub routine: bool,
}

impl Filter {
    pub fn lets_through(&self, log_entry: &LogEntry) -> bool {
        let is_news = self.routine || !log_entry.events.iter().all(i18n::is_routine);
        let is_theirs = |who| {
            log_entry.events.iter().any(|event| (self.routine || !i18n::is_routine(event)) && event.concerns(who))
        };
        is_news && self.who.as_ref().is_none_or(is_theirs)
    }

    pub fn picker(draft: &Draft<Self>, world: &World) -> Html {
        let names = Sheet::names_at_hand(world);
        html! { <Picker {names} who={draft.get().who} choose={draft.on(|filter, who| filter.who = who)} /> }
    }
}

#[derive(Properties)]
struct PickerProps {
    names: Vec<(Id, Name)>,
    who: Option<Id>,
    choose: Callback<Option<Id>>,
}

/// `choose` is made anew each time and always does the same, so a hit need not draw every name again.
impl PartialEq for PickerProps {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names && self.who == other.who
    }
}

#[component]
fn Picker(PickerProps { names, who, choose }: &PickerProps) -> Html {
    let names = names.iter().map(|(id, name)| (id.clone(), name.worded()));
    select_or_none(t!("log-about"), t!("everyone"), names, who.as_ref(), choose.clone())
}

/// A run of steps, the newest first, with the round that they were taken in.
type Chapter<'a> = (Option<&'a FightRound>, Vec<&'a LogEntry>);

fn chapters(log_entries: &[LogEntry]) -> Vec<Chapter<'_>> {
    let mut in_order: Vec<&LogEntry> = Vec::new();
    for log_entry in log_entries {
        // A correction that was corrected in turn is read after the steps that both retold.
        let is_correction = matches!(log_entry.events[..], [Event::Corrected { .. }]);
        let older = in_order.iter().rev().take_while(|other| is_correction && other.number < log_entry.number).count();
        in_order.insert(in_order.len() - older, log_entry);
    }
    in_order.chunk_by(|one, next| one.round == next.round).map(|run| (run[0].round.as_ref(), run.to_vec())).collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The newest first.
    pub log_entries: Vec<LogEntry>,
    pub filter: Filter,
}

#[component]
pub fn Story(Props { log_entries, filter }: &Props) -> Html {
    let world = use_world();
    let shown = view::now().fight(&world).map(|open| open.id);
    // A round of any fight but the one on show says whose it is.
    let heading = |round: &FightRound| {
        let other = round.fight.as_ref().filter(|id| Some(*id) != shown.as_ref()).and_then(|id| world.fight(id).ok());
        i18n::list(other.map(|fight| fight.name.worded()).into_iter().chain([t!("round", round = round.number)]))
    };
    let mut lines = Vec::new();
    for (round, mut steps) in chapters(log_entries) {
        let key = steps.last().map(|oldest| format!("from {}", oldest.number));
        steps.retain(|log_entry| filter.lets_through(log_entry));
        let title = round.map(heading).or_else(|| (!lines.is_empty()).then(|| t!("out-of-fight")));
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
