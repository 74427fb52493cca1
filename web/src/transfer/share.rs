//! Sending a parcel: as a QR code, a link, through the share sheet, or as a file.

use super::qr;
use crate::platform::{self, address, files};
use crate::store;
use crate::ui::dialog::{self, Dialog};
use crate::ui::{Button, Icon, copy};
use crate::words::Worded;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::Id;
use gambeson_rules::play::Gear;
use yew::prelude::*;

pub fn share(scope: Scope, ids: &[Id], title: String) {
    open(Parcel::of(scope, &store::world(), ids, platform::now()), title);
}

pub fn share_item(gear: &Gear) {
    let mut parcel = Parcel::of(Scope::Item, &store::world(), &[], platform::now());
    parcel.gear = Some(gear.clone());
    open(parcel, gear.name().worded());
}

fn open(parcel: Parcel, title: String) {
    let app = address::of_app();
    let link = parcel.link().ok().map(|fragment| format!("{app}{fragment}"));
    let picture = link.as_deref().and_then(qr::picture);
    let hint = t!(match (&link, &picture) {
        (None, _) => "too-large-for-link",
        _ if app.is_empty() => "link-from-file",
        (_, None) => "too-dense",
        _ => "scan-hint",
    });
    let (name, subject) = (title.clone(), title.clone());
    let save =
        Button::new(t!("save-file"), move || files::save(&name, &parcel.file().text, "json")).icon(Icon::DOWNLOAD);
    let copy_link = link.clone().map(|link| Button::new(t!("copy-link"), move || copy(link.clone())).icon(Icon::COPY));
    let send = link.filter(|_| files::can_share() && !app.is_empty()).map(|link| {
        let send = move || {
            let (subject, link) = (subject.clone(), link.clone());
            platform::spawn(async move { files::share(&subject, &link).await });
        };
        Button::new(t!("send"), send).icon(Icon::SHARE)
    });
    let mut buttons: Vec<Button> = [Some(save), copy_link, send].into_iter().flatten().collect();
    let main = buttons.pop().map(|button| button.primary().html());
    let footer = buttons.into_iter().map(|button| button.class("stacked").once().html()).chain(main).collect();
    dialog::open(Dialog::new(title, html! { <>{picture}<small>{hint}</small></> }).footer(footer).html());
}
