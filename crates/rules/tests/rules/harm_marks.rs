//! Where the wounds and bruises fell.

use crate::support::*;
use gambeson_rules::hit::{DamageType, Harm};
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::prelude::*;

const PARTS: [Option<&str>; 3] = [None, Some("left_arm"), Some("torso")];

fn wounds(world: &World) -> [u32; 3] {
    PARTS.map(|part| a(world).harm_on(part.map(Id::from).as_ref()).wounds)
}

#[test]
fn harm_from_an_old_save_has_no_part_and_heals_first() {
    let mut old = person();
    old.damage.wounds = 3;
    let world = hit(&world_of(vec![old]), blow(4, DamageType::Cut, "left_arm"));
    assert_eq!([wounds(&world), wounds(&edit(&world, Edit::Heal(Pool::HitPoints, 4)))], [[3, 4, 0], [0, 3, 0]]);
}

#[test]
fn a_bruise_is_marked_and_heals_before_any_wound() {
    let world = hit(
        &world_of(vec![wearing(vec![piece("plate", 10, Material::Rigid, &["torso"])])]),
        blow(2, DamageType::Cut, "left_arm"),
    );
    let bruised = hit(&world, blow(9, DamageType::Cut, "torso"));
    assert_eq!(a(&bruised).harm_on(Some(&"torso".into())), Harm::new(0, 1));
    assert_eq!(a(&edit(&bruised, Edit::Heal(Pool::HitPoints, 1))).harm_marks, a(&world).harm_marks);
}

#[test]
fn marks_move_with_a_new_body() {
    let world = edit(
        &hit(&world_of(vec![person()]), blow(4, DamageType::Cut, "left_arm")),
        Edit::Body(stock_body("winged"), Vec::new()),
    );
    assert_eq!(a(&world).harm_on(Some(&"left_wing".into())).wounds, 4);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn marks_are_a_queue_of_the_points_that_are_lost(steps in prop::collection::vec((0..4_usize, 1..6_u32), 0..14)) {
        let mut world = world_of(vec![person()]);
        let mut queue = std::collections::VecDeque::new();
        for (kind, points) in steps {
            let action = match PARTS.get(kind) {
                Some(Some(part)) => Action::Hit(vec![blow(points, DamageType::Cut, part)]),
                Some(None) => Action::Edit("a".into(), Edit::Hurt(Harm::new(points, 0))),
                None => Action::Edit("a".into(), Edit::Heal(Pool::HitPoints, points)),
            };
            world = world.after(&world.apply(&action).unwrap_or_default());
            for _ in 0..points {
                if kind == PARTS.len() {
                    queue.pop_front();
                } else if queue.len() < 16 {
                    queue.push_back(kind);
                }
            }
            prop_assert_eq!(wounds(&world), [0, 1, 2].map(|part| queue.iter().filter(|&&at| at == part).count() as u32));
        }
    }
}
