use crate::support::*;
use gambeson_rules::dice::{Dice, Formula};
use gambeson_rules::hit::*;
use gambeson_rules::play::*;
use gambeson_rules::*;
use proptest::collection::vec;
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::select;
use std::rc::Rc;

fn any_rules() -> impl Strategy<Value = HouseRules> {
    (any::<[bool; 7]>(), select(&["off", "armor", "armor_and_shield"])).prop_map(|(flags, wear)| {
        let rounding = |down| choice(if down { "down" } else { "up" });
        standard_but(|game| {
            game.set_option("armor_rounding", rounding(flags[0]));
            game.set_option("damage_rounding", rounding(flags[1]));
            game.set_option("wear", choice(wear));
            game.set_option("piercing_halves", choice(if flags[2] { "total" } else { "each" }));
            for (id, is_on) in ["halvings_stack", "worn_layers", "cap_layer_bonus", "bruising"].iter().zip(&flags[3..])
            {
                game.set_option(id, Setting::Switch(*is_on));
            }
        })
    })
}

fn any_manner() -> impl Strategy<Value = Manner> {
    let deliveries = &[Delivery::Hand, Delivery::BareHands, Delivery::Shot(Arrow::Piercing)];
    (select(&[DamageType::Cut, DamageType::Stab, DamageType::Blunt]), select(deliveries), any::<bool>())
        .prop_map(|(damage_type, delivery, piercing)| Manner::new(damage_type, delivery, piercing))
}

fn any_blow() -> impl Strategy<Value = Blow> {
    (any_manner(), 0..45_u32, of(select(critical_events())), 0..15_u32).prop_map(
        |(manner, damage, critical, strength)| {
            let mut blow = manner.blow(damage);
            blow.critical = critical;
            blow.strength = strength;
            blow
        },
    )
}

fn any_target() -> impl Strategy<Value = Target> {
    let armor = || {
        vec(
            (0..20_u32, select(&[Material::Soft, Material::Flexible, Material::Rigid]))
                .prop_map(|(value, material)| Armor::new(value, material)),
            0..3,
        )
    };
    let cover = vec((0..15_u32, armor()).prop_map(|(value, armor)| Barrier::new(value, armor)), 0..2);
    (armor(), of(0..12_u32), cover, 1..3_u32, 0..20, of(0..10)).prop_map(
        |(armor, shield, cover, multiplier, hit_points, critical)| {
            let mut target = Target::new(Pools::new(hit_points, critical));
            target.armor = armor;
            target.shield = shield.unwrap_or(0);
            target.cover = cover;
            target.multiplier = multiplier;
            target
        },
    )
}

fn any_action() -> impl Strategy<Value = Action> {
    let on_sample = |edit| Action::Edit(World::SAMPLE.into(), edit);
    let strike = (any_manner(), 0..30_u32, 2..=12_u32).prop_map(|(manner, damage, number)| {
        Strike::new(
            Attack::direct(manner, DamageRoll::Total(damage)),
            Some(World::SAMPLE.into()),
            Location::Typed(number),
        )
    });
    prop_oneof![
        6 => vec(strike, 1..3).prop_map(Action::Hit),
        2 => (select(&[Pool::HitPoints, Pool::Critical]), 0..9_u32).prop_map(move |(pool, points)| on_sample(Edit::Heal(pool, points))),
        2 => (0..9_u32).prop_map(move |health| {
            let mut profile = person().profile();
            profile.attributes.insert("health".into(), health);
            on_sample(Edit::Profile(catalogue::characters()[0].profile(), profile))
        }),
        2 => select(HouseRules::default().sample_pieces()).prop_map(move |piece| on_sample(Edit::Put(Gear::Piece(piece)))),
        1 => Just(on_sample(Edit::Repair(Repair::All))),
        1 => any_rules().prop_map(|rules| house_rules(Rc::new(rules))),
        1 => Just(Action::Duplicate { original: World::SAMPLE.into(), id: "twin".into() }),
        1 => Just(Action::Remove("twin".into())),
    ]
}

fn any_expression(leaf: &'static str) -> impl Strategy<Value = String> {
    leaf.prop_recursive(3, 8, 2, |inner| {
        prop_oneof![
            (inner.clone(), "[-+*/]", inner.clone()).prop_map(|(left, sign, right)| format!("{left}{sign}{right}")),
            inner.prop_map(|inner| format!("-({inner})")),
        ]
    })
}

/// Follows the steps as a player would with a pencil, and gives the damage that they end on.
fn follow(rules: &HouseRules, steps: &[Step], blow: &Blow, protection: u32) -> u32 {
    let mut layers: Vec<u32> = Vec::new();
    let mut dealt = 0;
    for step in steps {
        match *step {
            Step::Counts { counts: 0, .. } => {}
            Step::Counts { counts, .. } => layers.push(counts),
            Step::Layered { inner, outer, total, .. } => {
                let row = rules.table("layering").iter().rfind(|(from, _)| *from <= inner.abs_diff(outer) as i32);
                let cap = if rules.is_on("cap_layer_bonus") { inner.min(outer) } else { u32::MAX };
                let bonus = cap.min(row.unwrap().1 as u32);
                assert_eq!((layers.pop(), layers.pop(), total), (Some(outer), Some(inner), inner.max(outer) + bonus));
                layers.push(total);
            }
            Step::Line(Said { say, change: Some(change), ref values }) => {
                let [from, to] = change.map(|number| u32::try_from(number).unwrap());
                let read = |name: &str| values.get(name).map(|number| *number as u32);
                match say.as_str() {
                    "pierced" => assert_eq!(std::mem::replace(&mut layers[0], to), from),
                    "through" | "unprotected" => {
                        let told = (read("damage"), read("protection").unwrap_or(0), to);
                        assert_eq!(told, (Some(blow.damage), protection, blow.damage - protection));
                        dealt = to;
                    }
                    "bruise" => dealt = 1,
                    // These only move what was dealt.
                    "vital" | "bare_hands" => assert_eq!(to, dealt),
                    _ => assert_eq!(std::mem::replace(&mut dealt, to), from, "{say}"),
                }
            }
            _ => {}
        }
    }
    assert!(layers.len() <= 1);
    assert_eq!(layers.pop().unwrap_or(0), protection);
    dealt
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_steps_add_up_to_the_result(rules in any_rules(), blow in any_blow(), target in any_target()) {
        let Outcome { steps, protection, harm, .. } = resolve(&rules, &blow, &target);
        prop_assert_eq!(follow(&rules, &steps, &blow, protection), harm.total());
    }

    #[test]
    fn a_blow_mends_nothing_and_wears_by_one_at_most(rules in any_rules(), blow in any_blow(), target in any_target()) {
        let outcome = resolve(&rules, &blow, &target);
        prop_assert!(outcome.pools.hit_points <= target.pools.hit_points && outcome.pools.of(Pool::Critical) <= target.pools.of(Pool::Critical));
        prop_assert!(blow.delivery != Delivery::BareHands || outcome.harm.wounds == 0);
        for (before, after) in target.armor.iter().zip(outcome.armor) {
            prop_assert!(before.value - after <= u32::from(outcome.got_through));
        }
    }

    #[test]
    fn pools_stay_in_range_and_undo_restores_each_state_exactly(actions in vec(any_action(), 1..20)) {
        let mut table = Table::new(World::sample());
        let mut states = vec![table.world().clone()];
        for action in actions {
            if table.run(&Command::from(action), 0).is_ok() {
                states.push(table.world().clone());
            }
            for (_, character) in table.world().characters() {
                let left = character.pools(table.world().rules());
                let full = character.full_pools(table.world().rules());
                prop_assert!(left.hit_points <= full.hit_points && left.of(Pool::Critical) <= full.of(Pool::Critical));
                prop_assert!(left.hit_points == 0 || left.hit_points + (character.damage.wounds + character.damage.bruises) as i32 == full.hit_points);
            }
        }
        for number in (1..states.len()).rev() {
            table.run(&Command::Undo(number as u32), 0).unwrap();
            prop_assert_eq!(table.world(), &states[number - 1]);
        }
        for (number, state) in states.iter().enumerate().skip(1) {
            table.run(&Command::Redo(number as u32), 0).unwrap();
            prop_assert_eq!(table.world(), state);
        }
    }

    #[test]
    fn printed_dice_parse_back_and_their_range_is_exact(text in any_expression("[1-9]|d[1-3]")) {
        if let Ok(dice) = text.parse::<Dice>() {
            for letter in ["d", "k", "к"] {
                prop_assert_eq!(&dice.spelled(letter).parse::<Dice>().unwrap(), &dice);
            }
            let throws = dice.sides().into_iter().fold(vec![Vec::new()], |throws, sides| {
                throws.iter().flat_map(|throw| (1..=sides).map(move |face| [&throw[..], &[face]].concat())).collect()
            });
            let totals: Vec<i32> = throws.iter().map(|faces| dice.total(faces).unwrap()).collect();
            prop_assert_eq!(*totals.iter().min().unwrap()..=*totals.iter().max().unwrap(), dice.range());
        }
    }

    #[test]
    fn printed_formulas_parse_back(text in any_expression("[0-9]|Erő|dex|Здоровье")) {
        let attributes = HouseRules::default().attributes.clone();
        let formula = Formula::parse(&text, &attributes).unwrap();
        prop_assert_eq!(Formula::parse(&formula.spelled(&Id::to_string), &attributes), Ok(formula));
    }

    #[test]
    fn any_text_is_refused_or_gives_dice_within_the_limits(text in "[0-9dkк%()+*/ ,−{}é😀-]{0,9}") {
        if let Ok(dice) = text.parse::<Dice>() {
            prop_assert!(dice.total(&dice.sides()).unwrap().unsigned_abs() <= limits::VALUE);
        }
    }
}
