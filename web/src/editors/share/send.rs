//! Sending a parcel: as a QR code, a link, through the share sheet, or as a file.

use super::qr;
use crate::editors::copy::copy;
use crate::i18n::Worded;
use crate::platform;
use crate::platform::{address, files};
use crate::state::{dialog, store};
use crate::ui::{Button, Dialog, Icon, check};
use gambeson_formats::{Parcel, Scope};
use gambeson_live::access::told_fight;
use gambeson_rules::Id;
use gambeson_rules::play::{Gear, World};
use yew::prelude::*;

pub fn send(scope: Scope, ids: &[Id], title: String) {
    let world = store::world();
    let mut parcel = Parcel::of(scope, &world, ids, platform::now());
    // If that is refused, the sheet still travels, and only comes back with no ancestor.
    _ = store::run(parcel.trace(&world), None);
    open(parcel, title, Html::default());
}

/// A record that is never merged, from a world that need not be the table's.
pub fn send_from(world: &World, scope: Scope, id: &Id, title: String) {
    open(Parcel::of(scope, world, std::slice::from_ref(id), platform::now()), title, Html::default());
}

/// It holds what the players know, unless the game master picks the whole.
pub fn send_fight(id: &Id, title: String, is_whole: bool) {
    let world = store::world();
    let Ok((told_id, told)) = told_fight(&world, id) else { return };
    let (sent, of) = if is_whole { (id, &*world) } else { (&told_id, &told) };
    let mut parcel = Parcel::of(Scope::Fight, of, std::slice::from_ref(sent), platform::now());
    _ = store::run(parcel.trace(&world), None);
    let (id, again) = (id.clone(), title.clone());
    let choose = Callback::from(move |is_whole| send_fight(&id, again.clone(), is_whole));
    let hint = t!(if is_whole { "whole-fight-hint" } else { "told-fight-hint" });
    open(parcel, title, html! { <>{check(t!("whole-fight"), is_whole, choose)}<small>{hint}</small></> });
}

pub fn send_item(owner: &Id, gear: &Gear) {
    let mut parcel = Parcel::of(Scope::Item, &store::world(), &[], platform::now());
    _ = store::run(parcel.trace_item(&store::world(), owner, gear), None);
    open(parcel, gear.name().worded(), Html::default());
}

fn open(parcel: Parcel, title: String, choice: Html) {
    let app = address::of_app();
    let link = parcel.link().ok().map(|fragment| format!("{app}{fragment}"));
    let picture = link.as_deref().and_then(qr::picture);
    let hint = t!(match (&link, &picture) {
        (None, _) => "too-large-for-link",
        _ if app.is_empty() => "link-from-file",
        (_, None) => "too-dense",
        _ => "scan-hint",
    });
    let left_out =
        (link.is_some() && parcel.has_portraits()).then(|| html! { <small>{t!("link-has-no-portrait")}</small> });
    let no_picture =
        (link.is_some() && parcel.has_pictures()).then(|| html! { <small>{t!("link-has-no-picture")}</small> });
    let name = title.clone();
    let subject = title.clone();
    let save =
        Button::new(t!("save-file"), move || files::save(&name, &parcel.file().text, "json")).icon(Icon::DOWNLOAD);
    let copy_link = link.clone().map(|link| Button::new(t!("copy-link"), move || copy(link.clone())).icon(Icon::COPY));
    let send = link.filter(|_| files::can_share() && !app.is_empty()).map(|link| {
        let send = move || {
            let subject = subject.clone();
            let link = link.clone();
            platform::spawn(async move { files::share(&subject, &link).await });
        };
        Button::new(t!("send"), send).icon(Icon::SHARE)
    });
    let mut buttons: Vec<Button> = [Some(save), copy_link, send].into_iter().flatten().collect();
    let main = buttons.pop().map(Button::primary);
    let others = buttons.into_iter().map(|button| button.class("stacked").once());
    let dialog = Dialog::new(title, html! { <>{choice}{picture}<small>{hint}</small>{left_out}{no_picture}</> });
    dialog::open(others.fold(dialog, Dialog::also).also_if(main).html());
}
