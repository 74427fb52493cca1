//! A change to the group's bodies, which reaches the characters and templates in the same step.

use super::outdated_bodies;
use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::use_world;
use crate::state::{dialog, store};
use crate::ui::{Button, Dialog, problem, use_draft};
use gambeson_rules::Id;
use gambeson_rules::play::{Action, OutdatedBody, Refusal, World};
use std::collections::BTreeSet;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum BodyChange {
    /// A revision of the rules that was typed, so that closing the question must not lose it.
    Typed(Box<Action>),

    /// The rules stay, and those who were left behind catch up with them.
    CatchUp,
}

#[derive(Clone, Default)]
struct Answers {
    /// Those who give up a body of their own.
    refitted: BTreeSet<Id>,
    is_done: bool,
}

impl BodyChange {
    fn revision(&self) -> Action {
        match self {
            Self::Typed(revision) => Action::clone(revision),
            Self::CatchUp => Action::Together(Vec::new()),
        }
    }

    /// Those whom it concerns.
    fn outdated_bodies(&self, world: &World) -> Result<Vec<OutdatedBody>, Refusal> {
        let change = match world.apply(&self.revision()) {
            Err(Refusal::NoChange) => Default::default(),
            other => other?,
        };
        let mut outdated_bodies = world.after(&change).outdated_bodies(world.rules());
        outdated_bodies.retain(|outdated_body| outdated_body.is_new || *self == Self::CatchUp);
        Ok(outdated_bodies)
    }

    /// Makes the change, or first shows whom it reaches.
    pub fn make(self) -> Result<(), Refusal> {
        let world = store::world();

        if self.outdated_bodies(&world)?.is_empty() {
            return store::attempt(self.revision()).map(|_| dialog::close());
        }
        dialog::open(html! { <UpdateThem change={self} /> });
        Ok(())
    }

    fn with_them(&self, answers: &Answers) -> store::Outcome {
        let world = store::world();
        let outdated_bodies = self.outdated_bodies(&world)?.into_iter();
        let ids = outdated_bodies.filter(|one| !one.is_own || answers.refitted.contains(&one.id)).map(|one| one.id);
        store::attempt(Action::Together(vec![self.revision(), Action::Refit(ids.collect())]))
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    change: BodyChange,
}

#[component]
fn UpdateThem(Props { change }: &Props) -> Html {
    let world = use_world();
    let draft = use_draft(Answers::default);
    let at_close = draft.clone();
    use_effect_with(change.clone(), |change| {
        let change = change.clone();
        move || {
            if let (BodyChange::Typed(revision), false) = (change, at_close.get().is_done) {
                store::act(*revision);
            }
        }
    });
    let answers = draft.get();
    let outdated_bodies = match change.outdated_bodies(&world) {
        Ok(outdated_bodies) => outdated_bodies,
        Err(refusal) => return Dialog::new(t!("body"), problem(Some(i18n::refusal(&refusal)))).html(),
    };
    let choose = draft.on(|answers, (id, replace): (Id, bool)| {
        _ = if replace { answers.refitted.insert(id) } else { answers.refitted.remove(&id) };
    });

    let content = html! {
        <>

            if !outdated_bodies.is_empty() {
                <p>{t!("update-bodies")}</p>
                {outdated_bodies::list(&outdated_bodies, &answers.refitted, &choose)}
            }
        </>
    };
    let answer = |save: fn(&BodyChange, &Answers) -> store::Outcome| {
        let change = change.clone();
        let finish = draft.tap(|answers| answers.is_done = true);
        draft.save_then(move |answers| Some(save(&change, answers)), move |_| dialog::closing(&finish)())
    };
    let leave = answer(|change, _| store::attempt(change.revision()));
    let main = if outdated_bodies.is_empty() { "go-on" } else { "update-them" };
    draft
        .dialog(t!("body"), content)
        .also_if((!outdated_bodies.is_empty()).then(|| Button::emitting(t!("leave-them"), leave)))
        .submit(t!(main), answer(BodyChange::with_them))
        .html()
}

/// Says so where someone does not play by the group's version of their body.
pub fn left_behind(world: &World) -> Html {
    let outdated_bodies = world.outdated_bodies(world.rules());
    let names = i18n::list(outdated_bodies.iter().take(5).map(|outdated_body| outdated_body.character.name.worded()));
    let more = (outdated_bodies.len() > 5).then(|| t!("and-more", count = outdated_bodies.len() - 5));
    let open = dialog::opener(html! { <UpdateThem change={BodyChange::CatchUp} /> });
    html! {
        if !outdated_bodies.is_empty() {
            <div class="sample quiet">
                <p>{t!("left-behind", who = i18n::list([names].into_iter().chain(more)))}</p>
                {Button::new(t!("show"), open).html()}
            </div>
        }
    }
}
