//! A picture or a Universal VTT file, and its scale.

use super::desk::{Desk, Scene};
use super::menu;
use super::tools::Tool;
use crate::i18n;
use crate::platform::files::Chosen;
use crate::platform::{self, picture, random};
use crate::state::{OpenFight, dialog, store, toast};
use crate::ui::{Dialog, Draft, Field, Icon, file_button, problem, use_draft};
use gambeson_formats::ReadError;
use gambeson_formats::map_file::{LARGEST_MAP_FILE, MapFile, MapFileError, USUAL_FEET};
use gambeson_rules::maps::{MapEdit, Picture, Point};
use gambeson_rules::play::{Command, Record};
use gambeson_rules::{Name, limits};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct LengthProps {
    title: String,
    label: String,
    text: String,
    /// Above the field.
    said: Option<String>,
    /// Gives why that will not do, if it will not.
    take: Callback<f64, Option<String>>,
}

#[component]
fn Length(LengthProps { title, label, text, said, take }: &LengthProps) -> Html {
    let draft = use_draft(|| (text.clone(), None));
    let (typed, wrong) = draft.get();
    let field = Field::new(label.clone(), &typed, draft.on(|form, text| *form = (text, None)))
        .decimals()
        .first(true)
        .problem(wrong);
    let (own, take) = (draft.clone(), take.clone());
    let submit = Callback::from(move |()| {
        let length = own
            .get()
            .0
            .trim()
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|length: &f64| length.is_finite() && *length > 0.0);
        let why = length.map_or_else(|| Some(t!("error-not-a-length")), |length| take.emit(length));
        own.change(|form| form.1 = why);
    });
    let body = html! { <>{said.as_ref().map(|said| html! { <p>{said}</p> })}{field.html()}</> };
    Dialog::new(title.clone(), body).submit(t!("done"), submit).html()
}

pub fn ask_for_length(scene: &Scene, line: [Point; 2]) {
    let draft = scene.draft.clone();
    let scale = move |yards| {
        Scene::with(&draft, |scene| {
            let edit = MapEdit::Backdrop(Some(scene.board.ground.map.backdrop()?.scaled(line, yards)));
            let refused = scene.open.on_map(gambeson_rules::maps::MapAction::Draw(vec![edit])).err();
            if refused.is_none() {
                dialog::close();
                scene.take_up(Some(Tool::Wall));
            }
            refused.as_ref().map(i18n::refusal)
        })?
    };
    dialog::open(
        html! { <Length title={t!("tool-scale")} label={t!("length-in-yards")} text="" said={None::<String>} take={Callback::from(scale)} /> },
    );
}

async fn read(chosen: &Chosen) -> Result<(MapFile, Picture), MapFileError> {
    if chosen.size() > LARGEST_MAP_FILE {
        return Err(ReadError::TooLarge(LARGEST_MAP_FILE).into());
    }
    let mut file = MapFile::read(&chosen.bytes().await.ok_or(ReadError::Empty)?)?;
    let fitted =
        picture::fitted(&std::mem::take(&mut file.picture), file.pixels, Picture::SIDE, Picture::LONGEST).await;
    let (address, pixels) = fitted.ok_or(MapFileError::BadPicture)?;
    file.pixels = pixels;
    Ok((file, Picture::of_address(&address).map_err(|_| MapFileError::BadPicture)?))
}

/// A picture alone goes under the map that is there.
fn take(
    draft: &Draft<Desk>,
    open: &OpenFight,
    name: Name,
    file: &MapFile,
    picture: &Rc<Picture>,
    feet: f64,
) -> Result<(), String> {
    let id = random::id();
    let map =
        file.map(name, id.clone(), feet, store::world().rules()).map_err(|error| i18n::maps::file_error(&error))?;
    store::run(Command::Note([(id, Record::Picture(Rc::clone(picture)))].into()), None)
        .map_err(|refusal| i18n::refusal(&refusal))?;
    let lay_under = |scene: &Scene| {
        dialog::close();
        scene.draw(vec![MapEdit::Backdrop(map.backdrop().cloned())]);
        scene.take_up(Some(Tool::Scale));
    };
    if file.has_squares() || Scene::with(draft, lay_under).is_none() {
        menu::lay(draft, open, Rc::new(map), Some(if file.has_squares() { Tool::Select } else { Tool::Scale }));
    }
    Ok(())
}

async fn import(draft: Draft<Desk>, open: OpenFight, chosen: Chosen) -> Result<(), String> {
    dialog::close();
    toast::show(t!("reading-map"));
    let (file, picture) = read(&chosen).await.map_err(|error| i18n::maps::file_error(&error))?;
    let (title, picture) = (chosen.name(), Rc::new(picture));
    let stem: String =
        title.rsplit_once('.').map_or(&*title, |(stem, _)| stem).trim().chars().take(limits::NAME).collect();
    let name = if stem.is_empty() { Name::stock("map") } else { Name::own(&stem) };
    toast::clear();
    if !file.has_squares() {
        return take(&draft, &open, name, &file, &picture, USUAL_FEET);
    }
    let said = (file.left_out > 0).then(|| t!("walls-left-out", count = file.left_out));
    let take = Callback::from(move |feet| take(&draft, &open, name.clone(), &file, &picture, feet).err());
    dialog::open(
        html! { <Length {title} label={t!("feet-to-a-square")} text={USUAL_FEET.to_string()} {said} {take} /> },
    );
    Ok(())
}

pub fn button(draft: &Draft<Desk>, open: &OpenFight) -> Html {
    let (draft, open) = (draft.clone(), open.clone());
    let chosen = Callback::from(move |chosen| {
        let importing = import(draft.clone(), open.clone(), chosen);
        platform::spawn(async move {
            if let Err(why) = importing.await {
                dialog::open(Dialog::new(t!("picture-or-file"), problem(Some(why))).html());
            }
        });
    });
    file_button(t!("picture-or-file"), Icon::UPLOAD, chosen)
}
