//! What two versions of a sheet can differ in.

use gambeson_rules::{Derived, Id};

/// The least that is merged as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Body,
    Wounds,
    Bruises,
    CriticalDamage,
    Attribute(Id),
    Formula(Derived),
    CriticalPool,
    ArmorSkill,
    ActionPoints,
    Bleeding,
    Stun,
    Prone,
    Slowed,
    Arrows,
    Weakened(Id),
    Disarmed(Id),
    /// On this part.
    Injury(Id),
    /// By its text.
    Condition(String),
    Covers,
    /// A whole item, which one side lacks or whose changes do not go together.
    Gear(Id),
    OfGear(Id, GearField),
    /// Of the pieces, from the skin outward.
    Order,
    ShieldInUse,
    InHand,
    Notes,
    /// In this skill.
    Level(Id),
    OwnSkill(Id),
    /// An item of the pack, or a counter, but for how many there are.
    Carried(Id),
    Count(Id),
    Portrait,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GearField {
    Name,
    Value,
    Material,
    Encumbrance,
    Heavy,
    Worn,
    /// Whether a piece covers this part, and its wear there.
    Patch(Id),
    /// This and the next two are a shield's.
    Wear,
    Reach,
    Guarded,
    Modes,
}

/// Who has changed a field since the common ancestor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Changed {
    Here,
    There,
    /// Or it is not known who.
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mine,
    Theirs,
    /// Only where [`Difference::can_join`].
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub field: Field,
    pub changed: Changed,
    /// `None` while it is a question.
    pub choice: Option<Choice>,
    /// Both changes can stay, as two sets of wounds or of notes can.
    pub can_join: bool,
}
