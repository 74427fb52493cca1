//! Scanning a table's code. An iPhone's own camera would open it outside the installed app.

use crate::platform::camera::{Blindness, Camera};
use crate::state::Route;
use crate::ui::{Dialog, problem};
use crate::{i18n, platform};
use gambeson_live::Invitation;
use yew::prelude::*;

const BETWEEN_LOOKS: u32 = 200;

fn explain(blindness: Blindness) -> String {
    t!(match blindness {
        Blindness::NotAllowed => "camera-not-allowed",
        Blindness::NoCamera => "no-camera",
        Blindness::Unusable => "camera-unusable",
    })
}

async fn look(video: NodeRef, wrong: UseStateSetter<Option<String>>) {
    let camera = match Camera::show_in(&video).await {
        Ok(camera) => camera,
        Err(blindness) => return wrong.set(Some(explain(blindness))),
    };
    while camera.is_shown() {
        if camera.has_stopped() {
            return wrong.set(Some(explain(Blindness::Unusable)));
        }
        match camera.read().map(|text| Invitation::read(&text)) {
            Some(Ok(invitation)) => return Route::Join(invitation.link()).go(),
            Some(Err(error)) => wrong.set(Some(i18n::invitation_error(&error))),
            None => {}
        }
        platform::pause(BETWEEN_LOOKS).await;
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    wrong: UseStateSetter<Option<String>>,
}

#[component]
fn Viewfinder(Props { wrong }: &Props) -> Html {
    let video = use_node_ref();
    use_effect_with((video.clone(), wrong.clone()), |(video, wrong)| {
        platform::spawn(look(video.clone(), wrong.clone()))
    });
    html! { <video ref={video} class="viewfinder" autoplay=true playsinline=true aria-hidden="true" /> }
}

#[component]
pub fn Scan() -> Html {
    let wrong = use_state_eq(|| None);
    let body = html! { <><Viewfinder wrong={wrong.setter()} />{problem((*wrong).clone())}<small>{t!("scan-code-hint")}</small></> };
    Dialog::new(t!("scan-code"), body).html()
}
