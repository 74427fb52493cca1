//! The drawings, in a box of 200 by 256. `figure.css` lays a button over each slot.

use gambeson_rules::{Body, HouseRules, Name};

/// Where a part is drawn.
pub struct Slot {
    pub class: &'static str,
    /// The centre of its value, and of its row of dice numbers.
    pub value: (i32, i32),
    pub numbers: (i32, i32),
    /// Across, the centre of the marks above the value.
    pub marks: i32,
}

const SLOTS: [Slot; 6] = [
    Slot { class: "at-head", value: (100, 31), numbers: (153, 20), marks: 100 },
    Slot { class: "at-trunk", value: (100, 97), numbers: (100, 123), marks: 100 },
    Slot { class: "at-upper-left", value: (33, 116), numbers: (19, 168), marks: 39 },
    Slot { class: "at-upper-right", value: (167, 116), numbers: (181, 168), marks: 161 },
    Slot { class: "at-lower-left", value: (74, 188), numbers: (68, 245), marks: 75 },
    Slot { class: "at-lower-right", value: (126, 188), numbers: (132, 245), marks: 125 },
];

pub struct Drawing {
    /// The part in each slot, and its outline.
    pub parts: &'static [(&'static str, &'static str)],
    pub slots: &'static [Slot],
    /// Drawn behind the parts.
    pub ornament: &'static str,
}

/// Facing the viewer, so its right is on the left.
const HUMANOID: Drawing = Drawing {
    slots: &SLOTS,
    parts: &[
        ("head", "M100 3c16 0 26 10 26 25s-11 27-26 27-26-12-26-27 10-25 26-25z"),
        ("torso", "M72 59h56q10 0 10 11l-4 44 5 24H61l5-24-4-44q0-11 10-11z"),
        ("right_arm", "M57 61q-23 1-33 21L5 133q-4 17 16 20 18 2 24-11l15-43z"),
        ("left_arm", "M143 61q23 1 33 21l19 51q4 17-16 20-18 2-24-11l-15-43z"),
        ("right_leg", "M59 142h39l-3 80q0 10-12 10H43q-4-11 9-15l-2-38z"),
        ("left_leg", "M141 142h-39l3 80q0 10 12 10h40q4-11-9-15l2-38z"),
    ],
    ornament: "",
};

/// Rearing, to face the viewer in the same way.
const FOUR_LEGGED: Drawing = Drawing {
    slots: &SLOTS,
    parts: &[
        ("head", "M73 2l17 9h20l17-9 1 22 4 9-19 14-7 10H94l-7-10-19-14 4-9z"),
        ("torso", "M76 56l15 5h18l15-5q15 7 14 26-1 30-6 56H68q-5-26-6-56-1-19 14-26z"),
        ("right_foreleg", "M60 66Q30 66 18 88L8 128l-5 19 9-3 4 10 8-8 9 7 3-12 20-26q4-22 4-49z"),
        ("left_foreleg", "M140 66q30 0 42 22l10 40 5 19-9-3-4 10-8-8-9 7-3-12-20-26q-4-22-4-49z"),
        ("right_hind_leg", "M66 142h31q2 36-8 58l-3 32H44q-1-11 14-14l1-12q-22-30 7-64z"),
        ("left_hind_leg", "M134 142h-31q-2 36 8 58l3 32h42q1-11-14-14l-1-12q22-30-7-64z"),
    ],
    ornament: "M100 150q-9 50 0 84 9-34 0-84z",
};

const WINGED: Drawing = Drawing {
    slots: &SLOTS,
    parts: &[
        ("head", "M100 4q24 0 25 22 0 14-15 20l-10 11-10-11q-15-6-15-20 1-22 25-22z"),
        ("torso", "M84 56l16 6 16-6q22 12 20 40-2 26-9 42H73q-7-16-9-42-2-28 20-40z"),
        ("right_wing", "M64 68Q36 62 12 38 0 90 4 154l15-18 9 18 11-20 12 13 9-27q-3-30 4-52z"),
        ("left_wing", "M136 68q28-6 52-30 12 52 8 116l-15-18-9 18-11-20-12 13-9-27q3-30-4-52z"),
        ("right_leg", "M70 142h27q1 40-14 60v16l13 14-18-5-4 6-5-6-19 5 17-14-2-16q-22-32 5-60z"),
        ("left_leg", "M130 142h-27q-1 40 14 60v16l-13 14 18-5 4 6 5-6 19 5-17-14 2-16q22-32-5-60z"),
    ],
    ornament: "M100 140l-11 66 11 12 11-12z",
};

const ONE_PART: Drawing = Drawing {
    slots: &[Slot { class: "at-all", value: (100, 140), numbers: (100, 176), marks: 100 }],
    parts: &[(
        "whole_body",
        "M100 62c44 0 66 40 70 86 2 26 22 38 20 56-2 22-46 24-90 24s-88-2-90-24c-2-18 18-30 20-56 4-46 26-86 70-86z",
    )],
    ornament: "",
};

/// The drawing that has just this body's parts. A part with a name of the group's own may be anything, so only a
/// stock body that keeps most of its names is still drawn with one.
pub fn drawing(body: &Body) -> Option<&'static Drawing> {
    let renamed = body.parts.iter().filter(|part| part.name != Name::stock(part.id.as_str())).count();
    let is_stock = || HouseRules::default().bodies.iter().any(|stock| stock.name == body.name);
    if renamed > 0 && !(is_stock() && renamed * 2 < body.parts.len()) {
        return None;
    }
    let has = |(id, _): &(&str, &str)| body.part(&(*id).into()).is_some();
    let fits = |drawing: &&Drawing| drawing.parts.len() == body.parts.len() && drawing.parts.iter().all(has);
    [&HUMANOID, &FOUR_LEGGED, &WINGED, &ONE_PART].into_iter().find(fits)
}
