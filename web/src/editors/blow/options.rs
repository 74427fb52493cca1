//! The second row: cover, a critical event, surprise and aim.

use super::form::{Message, Preview, Purpose};
use super::{BlowForm, critical, dice};
use crate::editors::cover::{Covers, ForBlow, Hider};
use crate::i18n;
use crate::state::{Owner, Sheet, TryOut, Wearer, dialog};
use crate::ui::{Button, Icon, later};
use gambeson_rules::play::Edit;
use yew::prelude::*;

pub fn row(form: &BlowForm, preview: &Preview) -> Html {
    let aimed = preview.form.blow.aimed;
    let aim = Button::new(t!("aim"), form.tap(Message::Aim(!aimed))).icon(Icon::AIM).key("I").pressed(aimed);
    let buttons = [
        cover_button(form, preview).map(|button| button.icon(Icon::COVER).key("K")),
        critical_button(form, preview),
        super::way::traits_button(form, preview),
        preview.world.rules().attack.surprise_deals_most.then(|| surprise_button(form, preview)),
        (preview.form.purpose != Purpose::QuickCalc).then_some(aim),
    ];
    html! {
        <div class="options">{for buttons.into_iter().flatten().map(|button| button.class("stacked").html())}</div>
    }
}

fn surprise_button(form: &BlowForm, preview: &Preview) -> Button {
    let surprised = preview.is_surprise();
    let button = if surprised || preview.dice().is_some() {
        Button::new(t!("surprise"), form.tap(Message::Surprise(!surprised)))
    } else {
        Button::new(t!("surprise"), form.does(|form| dice::ask(form, dice::Reason::Surprise)))
    };
    button.icon(Icon::SURPRISE).key("U").pressed(surprised)
}

/// `None` where the rules have no critical hits.
fn critical_button(form: &BlowForm, preview: &Preview) -> Option<Button> {
    let chosen = preview.form.blow.critical.as_ref().map(|critical| critical.event);
    chosen.or(preview.world.rules().critical_faces().next().map(|(_, event)| event))?;
    let spoken = chosen.map_or_else(|| t!("critical"), |event| t!("labelled", label = t!("critical"), what = event));
    let face = html! { <span>{chosen.map_or_else(|| t!("critical"), |event| i18n::short(event.0.as_str()))}</span> };
    Some(
        Button::new(spoken, form.does(critical::open))
            .face(face)
            .icon(Icon::CRITICAL)
            .key("X")
            .pressed(chosen.is_some()),
    )
}

/// The target of a quick calculation, whose covers go to the form.
fn scratch_wearer(form: &BlowForm, sheet: &Sheet) -> Wearer {
    let reader = form.clone();
    let read = Callback::from(move |()| Some(reader.preview().target.as_ref()?.character.clone()));
    let form = form.clone();
    let edit = Callback::from(move |edits: Vec<Edit>| {
        let preview = form.preview();
        let target = preview.struck().edited_by_all(&edits, preview.world.rules())?;
        form.send(Message::ScratchCovers(target.covers));
        Ok(())
    });
    Wearer { owner: Owner::TryOut(TryOut { read, edit }), ..sheet.wearer() }
}

#[component]
fn ScratchCovers(super::Props { form }: &super::Props) -> Html {
    let wearer = use_memo((), |()| form.preview().target.as_ref().map(|sheet| scratch_wearer(form, sheet)));
    html! { {for wearer.iter().map(|wearer| html! { <Covers hider={Hider::One(wearer.clone())} /> })} }
}

/// `None` where the target's sheet is not here.
fn cover_button(form: &BlowForm, preview: &Preview) -> Option<Button> {
    let sheet = preview.target.as_ref()?;
    let covers = &sheet.character.covers;
    let ignored = preview.form.blow.ignore_cover;
    let counts = !covers.is_empty() && !ignored;
    let editor = match preview.form.purpose {
        // The past cannot take cover, so the button only ignores what was there.
        Purpose::Correction(_) => {
            let ignore = Button::new(t!("name-cover"), form.tap(Message::IgnoreCover(!ignored)));
            return Some(ignore.enabled(!covers.is_empty()).pressed(counts));
        }
        Purpose::QuickCalc => later! { play, <ScratchCovers form={form.clone()} /> },
        Purpose::RealHit => {
            let blow = ForBlow { meets_cover: !covers.is_empty(), ignored, ignore: form.on(Message::IgnoreCover) };
            later! { play, <Covers hider={Hider::One(sheet.wearer())} {blow} /> }
        }
    };
    let names = i18n::list(covers.iter().map(|cover| i18n::cover_name(&preview.world, cover)));
    let spoken = |what: String| t!("labelled", label = t!("name-cover"), what = what);
    let (label, spoken) = match &covers[..] {
        [] => (t!("no-cover"), t!("no-cover")),
        _ if ignored => (t!("cover-ignored"), spoken(t!("cover-ignored"))),
        [only] => (format!("{} {}", t!("name-cover"), only.value), spoken(names)),
        several => (format!("{} ×{}", t!("name-cover"), several.len()), spoken(names)),
    };
    let button = Button::new(spoken, dialog::opener(editor)).face(html! { <span>{label}</span> });
    Some(button.class(if counts { "on" } else { "" }))
}
