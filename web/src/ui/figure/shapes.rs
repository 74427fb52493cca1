//! The drawings, in a box of 200 by 256. `figure.css` lays a button over each slot.

use gambeson_rules::{Body, HouseRules, Name};

/// Where a part is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    pub class: &'static str,
    /// The centres of its value, of its dice numbers, and of the harm that it has taken.
    pub value: (i32, i32),
    pub numbers: (i32, i32),
    pub harm: (i32, i32),
}

const SLOTS: [Slot; 6] = [
    Slot { class: "at-head", value: (100, 33), numbers: (154, 26), harm: (138, 47) },
    Slot { class: "at-trunk", value: (100, 98), numbers: (100, 140), harm: (100, 120) },
    Slot { class: "at-upper-left", value: (41, 110), numbers: (18, 182), harm: (31, 134) },
    Slot { class: "at-upper-right", value: (159, 110), numbers: (182, 182), harm: (169, 134) },
    Slot { class: "at-lower-left", value: (77, 192), numbers: (34, 214), harm: (77, 216) },
    Slot { class: "at-lower-right", value: (123, 192), numbers: (166, 214), harm: (123, 216) },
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
        ("head", "M100 4C116 4 124 16 124 31C124 42 121 49 114 54L115 60H85L86 54C79 49 76 42 76 31C76 16 84 4 100 4Z"),
        (
            "torso",
            "M85 60H115C121 64 130 65 139 66C138 78 137 88 135 98C133 109 129 116 130 125C131 132 135 138 136 144\
             L100 157L64 144C65 138 69 132 70 125C71 116 67 109 65 98C63 88 62 78 61 66C70 65 79 64 85 60Z",
        ),
        (
            "right_arm",
            "M61 66C44 65 32 75 30 89C28 100 24 109 20 119C16 129 13 139 12 147C5 153 5 164 12 168\
             C20 172 28 167 29 160L32 151C39 143 45 133 50 124C55 116 61 108 65 98Z",
        ),
        (
            "left_arm",
            "M139 66C156 65 168 75 170 89C172 100 176 109 180 119C184 129 187 139 188 147C195 153 195 164 188 168\
             C180 172 172 167 171 160L168 151C161 143 155 133 150 124C145 116 139 108 135 98Z",
        ),
        (
            "right_leg",
            "M99 156L64 144C57 163 58 181 62 197C60 210 62 224 66 236C61 241 52 243 52 248C52 252 56 252 62 252\
             H84C88 252 89 250 88 246C87 231 93 218 92 202C97 189 99 173 99 156Z",
        ),
        (
            "left_leg",
            "M101 156L136 144C143 163 142 181 138 197C140 210 138 224 134 236C139 241 148 243 148 248\
             C148 252 144 252 138 252H116C112 252 111 250 112 246C113 231 107 218 108 202C103 189 101 173 101 156Z",
        ),
    ],
    ornament: "",
};

/// The same, for a game that calls the torso so.
const WITH_BODY: Drawing = {
    Drawing {
        parts: &[
            HUMANOID.parts[0],
            ("body", HUMANOID.parts[1].1),
            HUMANOID.parts[2],
            HUMANOID.parts[3],
            HUMANOID.parts[4],
            HUMANOID.parts[5],
        ],
        ..HUMANOID
    }
};

/// The same, with the torso in two.
const WITH_ABDOMEN: Drawing = Drawing {
    slots: &[
        SLOTS[0],
        Slot { class: "at-chest", value: (86, 84), numbers: (36, 52), harm: (119, 84) },
        SLOTS[2],
        SLOTS[3],
        SLOTS[4],
        SLOTS[5],
        Slot { class: "at-abdomen", value: (86, 126), numbers: (100, 156), harm: (118, 126) },
    ],
    parts: &[
        HUMANOID.parts[0],
        (
            "chest",
            "M85 60H115C121 64 130 65 139 66C138 78 137 88 135 98L133 106H67L65 98C63 88 62 78 61 66C70 65 79 64 85 60Z",
        ),
        HUMANOID.parts[2],
        HUMANOID.parts[3],
        HUMANOID.parts[4],
        HUMANOID.parts[5],
        (
            "abdomen",
            "M67 106H133C131 113 129 118 130 125C131 132 135 138 136 144L100 157L64 144C65 138 69 132 70 125C71 118 69 113 67 106Z",
        ),
    ],
    ornament: "",
};

/// Rearing, to face the viewer in the same way.
const FOUR_LEGGED: Drawing = Drawing {
    slots: &SLOTS,
    parts: &[
        (
            "head",
            "M100 12C95 12 91 13 87 15C83 9 78 4 72 2C70 9 70 17 73 25C71 30 68 35 65 39L72 40L69 47\
             C76 48 82 50 87 54C89 62 94 68 100 68C106 68 111 62 113 54C118 50 124 48 131 47L128 40L135 39\
             C132 35 129 30 127 25C130 17 130 9 128 2C122 4 117 9 113 15C109 13 105 12 100 12Z",
        ),
        (
            "torso",
            "M100 68C94 68 89 62 87 54L78 49C74 57 68 62 60 66C63 77 63 88 64 98C66 112 73 121 73 130\
             C73 136 69 140 67 144L100 157L133 144C131 140 127 136 127 130C127 121 134 112 136 98\
             C137 88 137 77 140 66C132 62 126 57 122 49L113 54C111 62 106 68 100 68Z",
        ),
        (
            "right_foreleg",
            "M60 66C45 69 34 78 30 92C27 103 21 110 18 121C16 130 15 138 13 145C7 149 5 156 7 163L11 160L13 168\
             L18 163L22 169L25 162C30 160 31 154 30 149C34 141 41 134 47 126C54 118 61 109 64 98C63 88 63 77 60 66Z",
        ),
        (
            "left_foreleg",
            "M140 66C155 69 166 78 170 92C173 103 179 110 182 121C184 130 185 138 187 145C193 149 195 156 193 163\
             L189 160L187 168L182 163L178 169L175 162C170 160 169 154 170 149C166 141 159 134 153 126\
             C146 118 139 109 136 98C137 88 137 77 140 66Z",
        ),
        (
            "right_hind_leg",
            "M99 156L67 144C54 154 46 170 49 186C51 198 60 204 65 212C66 221 65 229 63 236C55 238 50 243 50 250\
             L56 248L59 253L65 249L70 253L75 249C81 250 84 246 83 240C83 231 86 223 89 215C89 210 86 206 86 201\
             C95 190 99 174 99 156Z",
        ),
        (
            "left_hind_leg",
            "M101 156L133 144C146 154 154 170 151 186C149 198 140 204 135 212C134 221 135 229 137 236\
             C145 238 150 243 150 250L144 248L141 253L135 249L130 253L125 249C119 250 116 246 117 240\
             C117 231 114 223 111 215C111 210 114 206 114 201C105 190 101 174 101 156Z",
        ),
    ],
    ornament: "M97 150C90 175 91 205 96 222C97 228 99 233 102 238C110 220 112 180 103 150Z",
};

const WINGED: Drawing = Drawing {
    slots: &SLOTS,
    parts: &[
        (
            "head",
            "M100 3C88 3 79 11 78 24C77 34 80 43 77 53L85 52L87 60L94 57L100 66L106 57L113 60L115 52L123 53\
             C120 43 123 34 122 24C121 11 112 3 100 3Z",
        ),
        (
            "torso",
            "M100 66L94 57L87 60L85 52L77 53C74 60 70 65 65 69C62 80 62 92 64 103C66 119 70 133 74 144L100 157\
             L126 144C130 133 134 119 136 103C138 92 138 80 135 69C130 65 126 60 123 53L115 52L113 60L106 57L100 66\
             Z",
        ),
        (
            "right_wing",
            "M65 69C52 66 40 58 32 46C27 38 21 32 13 30C7 48 4 70 3 92C2 116 3 140 7 163C12 158 16 151 18 143\
             C19 150 21 156 24 161C29 154 32 146 33 138C35 144 38 148 42 152C46 145 48 137 48 129\
             C51 133 54 136 58 138C62 127 64 115 64 103C62 92 62 80 65 69Z",
        ),
        (
            "left_wing",
            "M135 69C148 66 160 58 168 46C173 38 179 32 187 30C193 48 196 70 197 92C198 116 197 140 193 163\
             C188 158 184 151 182 143C181 150 179 156 176 161C171 154 168 146 167 138C165 144 162 148 158 152\
             C154 145 152 137 152 129C149 133 146 136 142 138C138 127 136 115 136 103C138 92 138 80 135 69Z",
        ),
        (
            "right_leg",
            "M99 156L74 144C63 154 57 170 59 186C60 197 64 205 68 212L70 208L73 216L73 234C66 236 58 240 54 247\
             C61 244 67 243 72 243C70 246 69 250 70 254C73 250 76 247 78 244C82 245 86 248 89 251\
             C89 244 86 239 81 235L82 216L85 208L88 211C96 196 99 176 99 156Z",
        ),
        (
            "left_leg",
            "M101 156L126 144C137 154 143 170 141 186C140 197 136 205 132 212L130 208L127 216L127 234\
             C134 236 142 240 146 247C139 244 133 243 128 243C130 246 131 250 130 254C127 250 124 247 122 244\
             C118 245 114 248 111 251C111 244 114 239 119 235L118 216L115 208L112 211C104 196 101 176 101 156Z",
        ),
    ],
    ornament: "M100 145L84 222L92 220L94 230L100 225L106 230L108 220L116 222Z",
};

const ONE_PART: Drawing = Drawing {
    slots: &[Slot { class: "at-all", value: (100, 140), numbers: (100, 196), harm: (100, 166) }],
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
    [&HUMANOID, &FOUR_LEGGED, &WINGED, &ONE_PART, &WITH_BODY, &WITH_ABDOMEN].into_iter().find(fits)
}
