//! This device's campaigns, each with its own rules, characters, fights and log.

use crate::editors::{backup, games};
use crate::i18n::Worded;
use crate::platform::{self, campaign};
use crate::state::live::{hosting, playing};
use crate::state::view::use_view;
use crate::state::{campaigns, dialog, live, toast};
use crate::ui::{Button, Dialog, Icon, NameInput, use_draft};
use gambeson_live::Decision;
use gambeson_rules::{Id, Name};
use yew::prelude::*;

fn open(id: Id) {
    platform::spawn(async move {
        let pauses = id != campaign::current() && live::now().open_table().is_some();
        if campaigns::open(&id).await {
            toast::show(t!(
                if pauses { "campaign-opened-pausing" } else { "campaign-opened" },
                name = campaigns::name(&id)
            ));
        }
    });
}

#[component]
pub fn Screen() -> Html {
    let current = use_view().campaign.clone();
    let named = campaigns::use_listed();
    use_effect_with((), |()| platform::spawn(campaigns::find_strays()));
    let row = |(name, id): (String, Id)| {
        let is_open = id == current;
        let facts = [
            is_open.then(|| t!("campaign-is-open")),
            campaign::table(&id).map(|_| t!("campaign-has-seat")),
            campaign::runs_a_table(&id).then(|| t!("campaign-runs-table")),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Button::new(name, move || open(id.clone())).row(facts).pressed(is_open).html()
    };
    let rename = dialog::opener(html! { <Naming campaign={Some(current.clone())} /> });
    let delete = dialog::opener(html! { <Deleting /> });
    html! {
        <section class="screen table">
            <header><h1>{t!("campaigns")}</h1></header>
            <div class="content">
                <small>{t!("campaigns-hint")}</small>
                {for named.into_iter().map(row)}
                {backup::button().html()}
                <section class="card stack">
                    <h2>{campaigns::name(&current)}</h2>
                    {Button::new(t!("rename"), rename).icon(Icon::EDIT).html()}
                    {Button::new(t!("delete"), delete).icon(Icon::REMOVE).html()}
                </section>
            </div>
            <footer>
                {Button::new(t!("new-campaign"), dialog::opener(html! { <Naming campaign={None::<Id>} /> }))
                    .icon(Icon::ADD)
                    .primary()
                    .html()}
            </footer>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct NamingProps {
    /// `None` for a new one.
    campaign: Option<Id>,
}

#[component]
fn Naming(NamingProps { campaign }: &NamingProps) -> Html {
    let name = campaign.as_ref().map_or(Name::stock("campaign"), |id| Name::own(&campaigns::name(id)));
    let draft = use_draft(|| NameInput::new(&name, "campaign"));
    let games = use_memo((), |()| games::shipped());
    let game = use_draft(|| 0);
    let names = games.iter().map(|rules| crate::i18n::word_in(rules, "game")).collect();
    let choice = campaign
        .is_none()
        .then(|| crate::ui::select(t!("which-game"), names, game.get(), game.on(|game, chosen| *game = chosen)));
    let title = t!(if campaign.is_some() { "rename" } else { "new-campaign" });
    let campaign = campaign.clone();
    let save = draft.answer(NameInput::value, move |name| match &campaign {
        Some(id) => campaigns::rename(id, &name.worded()),
        None => games::begin_at_sheet(Some(name.worded()), games[game.get()].clone()),
    });
    let field = draft.get().field(draft.on(|name, text| name.text = text)).first(true);
    Dialog::new(title, html! { <>{choice}{field.html()}</> }).submit(t!("save"), save).html()
}

/// Long enough for a table's farewell to be saved and sent.
const FAREWELL_MILLISECONDS: u32 = 300;

async fn delete() {
    let id = campaign::current();
    let name = campaigns::name(&id);
    if live::now().open_table().is_some() && hosting::decide(Decision::Close).is_ok() {
        platform::pause(FAREWELL_MILLISECONDS).await;
    }
    playing::leave();
    if campaigns::delete(&id).await {
        toast::show(t!("campaign-deleted", name = name));
    }
}

/// No Undo can bring it back, so this asks first.
#[component]
fn Deleting() -> Html {
    let confirm = Button::new(t!("delete-for-good"), dialog::closing(|| platform::spawn(delete())));
    Dialog::new(campaigns::name(&campaign::current()), html! { <p>{t!("delete-campaign-hint")}</p> })
        .also(backup::button().class("stacked"))
        .also(confirm.primary())
        .html()
}
