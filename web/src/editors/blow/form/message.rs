//! All that can happen to the form.

use super::{Arms, Circumstances, Form, Slot};
use crate::state::Victim;
use crate::state::view::Visit;
use gambeson_rules::dice::Dice;
use gambeson_rules::dice::Roll;
use gambeson_rules::hit::{Critical, DamageType};
use gambeson_rules::play::{Adjustment, Attack, CriticalDetails, DamageRoll, Location, Strike, Throw};
use gambeson_rules::{Cover, Id, Key, Material, SkillOrAttribute, Traits};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The address names who strikes whom. With neither, the form is as it was left.
    Opened {
        visit: Visit,
        attacker: Option<Id>,
        victim: Option<Victim>,
        weapon: Option<Id>,
        by_turn: bool,
    },
    /// A new blow by the one on the other, with no change of address.
    Begin(Id, Id),
    /// Something has happened beside the form. What that has ended stays ended, even if it is undone.
    SceneChanged,
    /// The screen is no longer shown.
    Left,
    /// Its hit, or a miss in place of it, is the journal's entry with this number.
    Applied(u32),
    Missed(u32),
    /// The hit did not stand, as another tab had changed its result.
    Withdrawn(Box<Form>),
    Clear,

    Attacker(Option<Id>),
    Target(Victim),
    Arms(Arms),
    DamageType(DamageType),
    Dice(Dice),
    Way(Key),
    Traits(Traits),
    /// Of the dice that say how often it hits.
    HitRoll(Roll),
    Further(Vec<(DamageRoll, Location)>),
    /// Sets the blow up as an earlier one was.
    Repeat(Box<Attack>),

    Focus(Slot),
    Digit(u32),
    Erase,
    Type(Slot, String),
    AllIncluded(bool),
    Rolled {
        damage: Option<Vec<u32>>,
        location: Option<Vec<u32>>,
    },
    /// The app's faces for the attack, and for the defence.
    RolledToHit(Option<Vec<u32>>, Option<Vec<u32>>),
    /// The defence that the target's player chose, and their roll.
    Defended(Option<SkillOrAttribute>, Roll),
    /// Each face of real damage dice.
    Faces(Vec<u32>),
    Circumstances(Circumstances),
    /// That hits, that misses, or the dice decide.
    Call(Option<bool>),
    Surprise(bool),
    Aim(bool),
    /// The dice are to say where it lands.
    Unaimed,
    Pick(Id),

    Critical(Critical, Option<Throw>),
    NotCritical,
    CriticalDetails(CriticalDetails),
    Strength(u32),
    Overrule,
    IgnoreCover(bool),
    OffMap(bool),
    Adjust(Option<Adjustment>),

    Material(Material),
    ScratchCovers(Vec<Cover>),
    ScratchPart(Option<Id>),
    ScratchAttribute(Id, u32),

    AddBlow,
    /// An area attack, with its dice thrown.
    AddBlows(Vec<Strike>),
    /// This and the next count among [`Preview::strikes`].
    EditBlow(usize),
    RemoveBlow(usize),
}

impl Message {
    /// Whether it changes the blow's result. An adjustment was made for the old one, and so does not outlast it.
    pub(super) fn revises(&self) -> bool {
        !matches!(
            self,
            Self::Opened { .. }
                | Self::SceneChanged
                | Self::Left
                | Self::Applied(_)
                | Self::Missed(_)
                | Self::Withdrawn(_)
                | Self::Focus(_)
                | Self::CriticalDetails(_)
                | Self::Overrule
                | Self::Adjust(_)
                | Self::AddBlow
                | Self::EditBlow(_)
                | Self::RemoveBlow(_)
        )
    }
}

/// What a message has cost that the user did not give up, and must be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Volley,
    /// The turn has passed under it, at a live table.
    Attack,
    Adjustment,
}
