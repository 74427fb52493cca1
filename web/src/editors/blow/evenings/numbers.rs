//! What must hold of a blow's numbers, worked out without the resolver.

use super::super::form::Preview;
use gambeson_rules::HouseRules;
use gambeson_rules::hit::Harm;
use gambeson_rules::play::{Event, Report, SheetEvent, World};

/// The figure shows the protection that the blow meets, and the standard game's harm is that of its book.
pub fn check_preview(preview: &Preview) {
    let Ok(Report { rolled_attack, landing, impact: Some(impact), .. }) = &preview.report else { return };
    if preview.world.rules().id != HouseRules::STANDARD || rolled_attack.critical.is_some() {
        return;
    }
    let target = preview.struck();
    let part = target.body.part(&landing.part).unwrap();
    let shown = preview.world.protection(&target, part, &preview.probe(), preview.form.blow.ignore_cover);
    assert_eq!(shown, impact.protection);
    let damage = rolled_attack.damage;
    let expected = match damage.saturating_sub(shown) {
        0 => Harm::new(0, u32::from(damage > shown.div_ceil(2))),
        through => Harm::new(through * part.multiplier, 0),
    };
    let is_plain = !matches!(
        rolled_attack.manner.delivery,
        gambeson_rules::Delivery::BareHands | gambeson_rules::Delivery::Shot(gambeson_rules::Arrow::Piercing)
    );
    assert!(!is_plain || impact.harm == expected, "{damage} against {shown}: {:?}", impact.harm);
}

/// The points that the result told of are those on the sheets, and nobody else has lost any or any armor.
pub fn check_sheets(before: &World, after: &World, events: &[Event]) {
    for (id, was) in before.characters() {
        let is = after.character(id).unwrap();
        let blows = events.iter().filter_map(|event| Some((event.report()?, event.report()?.impact.as_ref()?)));
        let blows: Vec<_> = blows.filter(|(_, impact)| impact.target.is(id)).collect();
        let Some(((first, first_impact), (last, last_impact))) = blows.first().zip(blows.last()) else {
            let is_hurt = events.iter().any(|event| event.befalls(id));
            assert!(is.pieces == was.pieces && (is_hurt || is.damage == was.damage), "{id} was not struck");
            continue;
        };
        let [then, now] = [(was, first), (is, last)]
            .map(|(sheet, blow)| sheet.pools_on(sheet.body.part(&blow.landing.part), after.rules()));
        assert_eq!((then.hit_points, now.hit_points), (first_impact.before.hit_points, last_impact.after.hit_points));
        // A defence may cost them something too, which is listed after the blows.
        let is_only_blows = !events.iter().any(|event| matches!(event.on_sheet(id), Some(SheetEvent::Hurt { .. })));
        assert!(
            !is_only_blows || (then.others, now.others) == (first_impact.before.others, last_impact.after.others),
            "{events:?}"
        );
    }
}
