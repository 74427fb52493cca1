//! Taking cover: one tap on a kind, or the editor for anything else.

mod editor;

use crate::store::{self, Sheet};
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, check, part_chips, problem, segments, toggle, use_draft};
use crate::words::{self, Worded};
use editor::{Editor, Subject};
use gambeson_rules::play::{Edit, World};
use gambeson_rules::{Body, Cover, CoverKind, Hides, Id};
use yew::prelude::*;

/// Whose cover is being set.
#[derive(Clone, Properties, PartialEq)]
pub struct Shelter {
    pub covers: Vec<Cover>,
    /// `None` for a scratch target, which has one part and holds no real character.
    pub owner: Option<(Id, Body)>,
    pub change: Callback<Vec<Cover>>,
    /// On the hit screen: whether cover is ignored for this blow, and how to say so.
    pub ignore: Option<(bool, Callback<bool>)>,
    /// For several characters, whose present covers may differ and are not listed.
    pub several: bool,
}

impl Shelter {
    pub fn of(sheet: &Sheet) -> Self {
        let who = sheet.who.clone();
        Self {
            covers: sheet.character.covers.clone(),
            owner: Some((who.clone(), sheet.character.body.clone())),
            change: Callback::from(move |covers| _ = store::edit(&who, Edit::Covers(covers))),
            ignore: None,
            several: false,
        }
    }

    /// Saves the list as `change` leaves it.
    fn save(&self, change: impl FnOnce(&mut Vec<Cover>)) -> Self {
        let mut shelter = self.clone();
        change(&mut shelter.covers);
        self.change.emit(shelter.covers.clone());
        shelter
    }
}

pub fn name(world: &World, cover: &Cover) -> String {
    let (name, _) = world.cover_now(cover);
    if cover.held.as_ref().is_some_and(|held| held.character.is_some()) {
        t!("holding", person = name)
    } else {
        name.worded()
    }
}

/// "5 · waist down".
pub fn detail(body: &Body, cover: &Cover) -> String {
    let hides = match &cover.hides {
        Hides::Parts(parts) => words::part_list(body, parts),
        other => other.lowered(),
    };
    format!("{} · {hides}", cover.value)
}

fn hides_nothing(hides: &Hides) -> bool {
    *hides == Hides::Parts(Vec::new())
}

fn hides_picker(shelter: &Shelter, hides: &Hides, tried: bool, choose: Callback<Hides>) -> Html {
    let Some((_, body)) = &shelter.owner else { return Html::default() };
    let parts = if let Hides::Parts(parts) = hides { Some(parts.clone()) } else { None };
    let options =
        [Hides::WholeBody, Hides::WaistDown, Hides::AllButHead, Hides::Parts(parts.clone().unwrap_or_default())];
    let chips = parts.map(|parts| {
        let chosen = parts.clone();
        let toggled = choose.reform(move |part| {
            let mut parts = parts.clone();
            toggle(&mut parts, part);
            Hides::Parts(parts)
        });
        part_chips(t!("hides"), body, &chosen, toggled)
    });
    html! {
        <>
            {segments(t!("hides"), &options, Some(hides), choose)}
            {chips}
            {problem((tried && hides_nothing(hides)).then(|| t!("choose-parts")))}
        </>
    }
}

fn taken(shelter: &Shelter, index: usize, cover: &Cover) -> Html {
    let label = name(&store::world(), cover);
    let detail = shelter.owner.as_ref().map_or(cover.value.to_string(), |(_, body)| detail(body, cover));
    let edit = dialog::opener(
        html! { <Editor shelter={shelter.clone()} subject={Subject::Taken(index)} hides={cover.hides.clone()} /> },
    );
    let shelter = shelter.clone();
    // The dialog stays open, since another cover often follows.
    let leave = move || dialog::replace(html! { <Covers ..shelter.save(|covers| _ = covers.remove(index)) /> });
    html! {
        <div class="line">
            {Button::new(label.clone(), edit).row(detail).icon(Icon::EDIT).html()}
            {Button::new(t!("labelled", label = t!("leave-cover"), what = label), leave)
                .only_icon(Icon::REMOVE)
                .once()
                .html()}
        </div>
    }
}

#[component]
pub fn Covers(shelter: &Shelter) -> Html {
    let draft = use_draft(|| Hides::WholeBody);
    let adding = use_state(|| false);
    // Moving to other cover is the usual case, so a new one replaces what is there.
    let base = Shelter { covers: if *adding { shelter.covers.clone() } else { Vec::new() }, ..shelter.clone() };
    let rules = store::world().rules().clone();
    let kind = |CoverKind { name, value, .. }: &CoverKind| {
        let (shelter, cover_name, value) = (base.clone(), name.clone(), *value);
        let take = draft.submit(move |hides| {
            let cover = (!hides_nothing(hides)).then(|| Cover::new(cover_name.clone(), value, hides.clone()))?;
            shelter.save(|covers| covers.push(cover));
            Some(true)
        });
        Button::new(name.worded(), move || take.emit(())).with(html! { <b>{value}</b> }).html()
    };
    let other = |id, subject| {
        Button::new(t!(id), dialog::opener(html! { <Editor shelter={base.clone()} {subject} hides={draft.get()} /> }))
    };
    let ignore = shelter.ignore.clone().filter(|_| !shelter.covers.is_empty()).map(|(ignored, set)| {
        let set = move |ignored| {
            set.emit(ignored);
            dialog::close();
        };
        check(t!("ignore-cover"), ignored, set.into())
    });
    let clear = shelter.change.clone();
    let add = Callback::from({
        let adding = adding.clone();
        move |add| adding.set(add)
    });
    let body = html! {
        <>
            {ignore}
            {shelter.several.then(|| {
                Button::new(t!("no-cover"), dialog::closing(move || clear.emit(Vec::new()))).icon(Icon::CLOSE).html()
            })}
            {for shelter.covers.iter().enumerate().map(|(index, cover)| taken(shelter, index, cover))}
            if !shelter.covers.is_empty() {
                {check(t!("further-cover"), *adding, add)}
            }
            {hides_picker(shelter, &draft.get(), draft.tried(), draft.on(|hides, chosen| *hides = chosen))}
            <div class="kinds">
                {for rules.covers.iter().map(kind)}
                {other("name-held_person", Subject::Person)
                    .with(html! { <b>{format!("{}+", rules.held_person)}</b> })
                    .html()}
                {other("own-cover", Subject::Custom).icon(Icon::ADD).html()}
            </div>
        </>
    };
    Dialog::new(t!("name-cover"), body).html()
}
