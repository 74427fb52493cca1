//! Choosing a character's picture.

use crate::i18n;
use crate::platform;
use crate::platform::files::Chosen;
use crate::platform::picture;
use crate::state::{Sheet, live};
use crate::ui::{Button, Icon, file_button, portrait, problem};
use gambeson_rules::Portrait;
use gambeson_rules::play::Edit;
use yew::prelude::*;

const LARGEST_MEGABYTES: usize = 25;

async fn take(sheet: &Sheet, file: &Chosen) -> Result<(), String> {
    if file.size() > LARGEST_MEGABYTES * 1_000_000 {
        return Err(t!("read-too-large", limit = LARGEST_MEGABYTES));
    }
    let address = picture::square(file, Portrait::SIDE).await.ok_or_else(|| t!("not-a-picture"))?;
    let portrait = Portrait::of_address(&address).map_err(|flaw| i18n::flaw(&flaw))?;
    sheet.edit(Edit::Portrait(Some(portrait))).map(drop).map_err(|refusal| i18n::refusal(&refusal))
}

#[component]
pub fn PortraitCard(sheet: &Sheet) -> Html {
    let wrong = use_state(|| None);
    if !live::now().acts_for(&sheet.who) {
        return Html::default();
    }
    let chosen = {
        let sheet = sheet.clone();
        let wrong = wrong.setter();
        Callback::from(move |file: Chosen| {
            let sheet = sheet.clone();
            let wrong = wrong.clone();
            platform::spawn(async move { wrong.set(take(&sheet, &file).await.err()) });
        })
    };
    let remove =
        Button::new(t!("labelled", label = t!("remove"), what = t!("portrait")), sheet.on(Edit::Portrait(None)));
    html! {
        <section class="card stack likeness" aria-label={t!("portrait")}>
            <div class="pair">
                {portrait(&sheet.character)}
                {file_button(t!("choose-portrait"), Icon::UPLOAD, chosen)}
                {sheet.character.portrait.as_ref().map(|_| remove.only_icon(Icon::REMOVE).once().html())}
            </div>
            {problem((*wrong).clone())}
            <small>{t!("portrait-hint", side = Portrait::SIDE)}</small>
        </section>
    }
}
