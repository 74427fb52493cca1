//! Choosing who strikes and who is struck.

use super::form::{Message, Preview, Purpose, Scene, Target};
use super::{BlowForm, volley};
use crate::editors::several::{Who, without_a_sheet};
use crate::i18n;
use crate::i18n::Worded;
use crate::platform::parts::deferred;
use crate::state::{OpenFight, Route, Sheet, Victim, dialog, later, live};
use crate::ui::{Button, Dialog, Icon};
use gambeson_rules::play::World;
use gambeson_rules::{Id, Stage};
use yew::prelude::*;

pub fn pickers(form: &BlowForm, preview: &Preview) -> Html {
    let name = |id: Option<&Id>, otherwise| {
        id.and_then(|id| preview.scene.world().name(id).ok()).map_or_else(|| t!(otherwise), Worded::worded)
    };
    let target = match &preview.form.target {
        Target::Victim(Victim::Elsewhere) => t!("elsewhere"),
        Target::Scratch => t!("name-scratch"),
        Target::Victim(Victim::Character(_)) | Target::Unchosen => name(preview.form.target_id(), "target"),
    };
    let attacker = name(preview.attacker_id.as_ref(), "anyone");
    html! {
        <div class="ends">
            {Button::for_role("attacker", attacker, form.does(choose_attacker)).html()}
            {Icon::ARROW.html()}
            {Button::for_role("target", target, form.does(choose_target)).key("T").html()}
        </div>
    }
}

/// Those in the form's fight, guests too, and the other lasting characters.
fn everyone(scene: &Scene) -> Vec<Who> {
    let world = scene.world();
    let open = scene.fight.as_ref().and_then(|id| OpenFight::of(world, id));
    let sheets = Sheet::in_and_beside(open.as_ref(), world);
    let fight = open.map(|open| open.fight).filter(|fight| fight.stage != Stage::Over);
    let guests = fight.iter().flat_map(|fight| &fight.combatants).filter(|one| one.guest.is_some());
    let ids = sheets.into_iter().map(|sheet| sheet.who).chain(guests.map(|guest| guest.id.clone()));
    ids.filter_map(|id| Who::of(world, fight.as_deref(), id)).collect()
}

fn row(label: String, detail: String, chosen: bool, choose: impl Fn() + 'static) -> Html {
    Button::new(label, dialog::closing(choose)).row(detail).pressed(chosen).html()
}

fn detail(world: &World, who: &Who, describe: fn(&Sheet) -> String) -> String {
    Sheet::of(world, &who.id).as_ref().map_or_else(|| without_a_sheet(&who.id, who.down), describe)
}

fn choose_attacker(form: &BlowForm) {
    let preview = form.preview();
    let world = preview.scene.world();
    let choice =
        |label, detail, id: Option<Id>| row(label, detail, id == preview.attacker_id, form.tap(Message::Attacker(id)));
    let weapons = |sheet: &Sheet| i18n::list(sheet.character.weapons.iter().map(|weapon| weapon.name.lowered()));
    let mut rows = vec![choice(t!("anyone"), t!("anyone-hint"), None)];
    for who in everyone(&preview.scene).into_iter().filter(|who| live::now().acts_for(&who.id)) {
        rows.push(choice(who.name.clone(), detail(world, &who, weapons), Some(who.id)));
    }
    dialog::open(Dialog::new(t!("attacker"), rows.into_iter().collect()).html());
}

pub fn choose_target(form: &BlowForm) {
    let preview = form.preview();
    let world = preview.scene.world();
    let purpose = preview.form.purpose;
    let choice = |label, detail, victim: Victim| {
        let chosen = preview.form.target == Target::Victim(victim.clone());
        if purpose == Purpose::QuickCalc {
            // A real hit is another form, and takes nothing over from this one but the attacker.
            let real_hit = Route::hit(preview.attacker_id.clone(), victim);
            return row(label, detail, chosen, move || real_hit.go());
        }
        row(label, detail, chosen, form.tap(Message::Target(victim)))
    };
    let health = |sheet: &Sheet| i18n::hit_points(&sheet.character, &sheet.rules);
    let mut targets = everyone(&preview.scene);
    targets.retain(|who| Some(&who.id) != preview.attacker_id.as_ref());

    let mut rows = Vec::new();
    if targets.len() > 1 && purpose != Purpose::QuickCalc {
        let form = form.clone();
        let targets = targets.clone();
        let ask = deferred!(play, |(form, who)| volley::ask_for_area(&form, who), fn((BlowForm, Vec<Who>)));
        let several = Button::new(t!("several-targets"), move || later::call(ask, (form.clone(), targets.clone())));
        rows.push(several.row(t!("several-hint")).html());
    }
    for who in targets {
        rows.push(choice(who.name.clone(), detail(world, &who, health), Victim::Character(who.id)));
    }
    if live::now().playing.is_none() {
        rows.push(choice(t!("elsewhere"), t!("elsewhere-hint"), Victim::Elsewhere));
    }
    if purpose == Purpose::QuickCalc {
        rows.push(row(t!("name-scratch"), t!("scratch-hint"), true, || ()));
    } else if purpose == Purpose::RealHit && !preview.form.is_volley() {
        let quick_calc = Route::Quick { attacker: preview.attacker_id.clone() };
        rows.push(row(t!("name-scratch"), t!("scratch-hint"), false, move || quick_calc.go()));
    }
    dialog::open(Dialog::new(t!("target"), rows.into_iter().collect()).html());
}
