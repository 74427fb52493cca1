//! Taking cover: one tap on a kind, or the editor for anything else.

mod editor;
pub mod of_place;

use crate::i18n;
use crate::i18n::Worded;
use crate::state::store::{Outcome, use_world};
use crate::state::{Wearer, dialog, store};
use crate::ui::{Button, Draft, Icon, check, part_chips, problem, segments, toggle, use_draft};
use editor::{Editor, Subject};
use gambeson_rules::play::{Edit, Refusal, World};
use gambeson_rules::{Body, Cover, CoverKind, Hides, Id, Name};
use yew::prelude::*;

/// Who takes cover.
#[derive(Clone, PartialEq)]
pub enum Hider {
    One(Wearer),
    /// Their present covers may differ, so they are not listed, and any new one replaces them.
    Several(Vec<Id>),
}

impl Hider {
    fn covers(&self, world: &World) -> Vec<Cover> {
        match self {
            Self::One(wearer) => wearer.in_world(world).character.covers.clone(),
            Self::Several(_) => Vec::new(),
        }
    }

    /// Whose parts are offered to be hidden.
    fn body(&self, world: &World) -> Body {
        match self {
            Self::One(wearer) => wearer.in_world(world).character.body.clone(),
            Self::Several(ids) => {
                let first = ids.iter().find_map(|id| world.character(id).ok());
                first.map_or_else(|| world.rules().usual_body(), |first| first.body.clone())
            }
        }
    }

    fn includes(&self, who: &Id) -> bool {
        match self {
            Self::One(wearer) => wearer.id() == Some(who),
            Self::Several(ids) => ids.contains(who),
        }
    }
}

/// For the hit screen, where cover can be ignored for one blow.
#[derive(Clone, PartialEq)]
pub struct ForBlow {
    /// The target's own, or their place's.
    pub meets_cover: bool,
    pub ignored: bool,
    pub ignore: Callback<bool>,
}

#[derive(Clone, Properties, PartialEq)]
pub struct CoverProps {
    pub hider: Hider,
    #[prop_or_default]
    pub blow: Option<ForBlow>,
}

impl CoverProps {
    fn edit(&self, edit: Edit) -> Outcome {
        let outcome = match (&self.hider, edit) {
            (Hider::One(wearer), edit) => wearer.edit(edit),
            (Hider::Several(ids), Edit::Covers(covers)) => store::attempt(store::world().cover_for_all(ids, &covers)),
            (Hider::Several(_), _) => Err(Refusal::RemovedMeanwhile),
        };
        // Whoever changes the cover means it to count.
        outcome.inspect(|_| self.blow.iter().for_each(|blow| blow.ignore.emit(false)))
    }

    /// A new cover goes further out than those that are `kept`, or else takes their place.
    fn take(&self, cover: Cover, kept: bool) -> Outcome {
        let place = self.hider.covers(&store::world()).len();
        self.edit(if kept { Edit::TakeCover { cover, place, instead_of: None } } else { Edit::Covers(vec![cover]) })
    }
}

fn hides_nothing(hides: &Hides) -> bool {
    matches!(hides, Hides::Parts(parts) if parts.is_empty())
}

fn hides_picker(body: &Body, hides: &Hides, tried: bool, choose: Callback<Hides>) -> Html {
    if body.parts.len() == 1 {
        return Html::default();
    }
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

#[derive(Clone)]
struct Form {
    hides: Hides,
    /// Moving to other cover is the usual case, so a new one replaces what is there unless this is set.
    keep_present: bool,
}

fn taken(props: &CoverProps, draft: &Draft<Form>, world: &World, cover: &Cover) -> Html {
    let name = i18n::cover_name(world, cover);
    let edit = dialog::opener(html! { <Editor cover={props.clone()} subject={Subject::Taken(cover.clone())} /> });
    let leave = {
        let props = props.clone();
        let cover = cover.clone();
        let open = draft.clone();
        // The dialog stays open, since another cover often follows.
        draft.save_then(move |_| Some(props.edit(Edit::LeaveCover(cover.clone()))), move |_| open.redraw())
    };
    let leave = Button::emitting(t!("labelled", label = t!("leave-cover"), what = name), leave);
    let facts = i18n::cover_facts(&props.hider.body(world), cover);
    html! {
        <div class="line">
            {Button::new(name, edit).row(facts).icon(Icon::EDIT).html()}
            {leave.only_icon(Icon::REMOVE).once().html()}
        </div>
    }
}

#[component]
pub fn Covers(props: &CoverProps) -> Html {
    let world = use_world();
    let draft = use_draft(|| Form { hides: Hides::WholeBody, keep_present: false });
    let form = draft.get();
    let covers = props.hider.covers(&world);
    let kind = |kind: &CoverKind| {
        let props = props.clone();
        let CoverKind { name, value, .. } = kind.clone();
        let take = draft.save(move |form| {
            let cover = Cover::new(name.clone(), value, form.hides.clone());
            (!hides_nothing(&cover.hides)).then(|| props.take(cover, form.keep_present))
        });
        Button::emitting(kind.name.worded(), take).with(html! { <b>{value}</b> }).html()
    };
    let other = |id, cover| {
        let subject = Subject::New { cover, keep_present: form.keep_present };
        Button::new(t!(id), dialog::opener(html! { <Editor cover={props.clone()} {subject} /> }))
    };
    let body = props.hider.body(&world);
    let person = other("name-held_person", Cover::stranger(world.rules(), None, &body, form.hides.clone()));
    let custom = other("own-cover", Cover::new(Name::stock("cover"), 0, form.hides.clone()));
    let ignore = props.blow.clone().filter(|blow| blow.meets_cover || !covers.is_empty()).map(
        |ForBlow { ignored, ignore, .. }| {
            let set = move |ignored| {
                dialog::close();
                ignore.emit(ignored);
            };
            check(t!("ignore-cover"), ignored, set.into())
        },
    );
    let clear = matches!(props.hider, Hider::Several(_)).then(|| {
        let props = props.clone();
        let clear = draft.save(move |_| Some(props.edit(Edit::Covers(Vec::new()))));
        Button::emitting(t!("no-cover"), clear).icon(Icon::CLOSE).html()
    });
    let content = html! {
        <>
            {ignore}
            {clear}
            {for covers.iter().map(|cover| taken(props, &draft, &world, cover))}
            if let Hider::One(wearer) = &props.hider {
                {of_place::line(wearer, &world)}
            }
            if !covers.is_empty() {
                {check(t!("further-cover"), form.keep_present, draft.on(|form, keep| form.keep_present = keep))}
            }
            {hides_picker(&body, &form.hides, draft.tried(), draft.on(|form, hides| form.hides = hides))}
            <div class="kinds">
                {for world.rules().covers.iter().map(kind)}
                {person.with(html! { <b>{format!("{}+", world.rules().held_person)}</b> }).html()}
                {custom.icon(Icon::ADD).html()}
            </div>
        </>
    };
    draft.dialog(t!("name-cover"), content).html()
}
