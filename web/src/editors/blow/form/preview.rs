//! What the form comes to. The screen shows one `Action`'s change, and Apply takes that very `Action`.

use super::{Form, Missing, Reading, Scene, Target};
use gambeson_rules::play::{Action, Change, Report, Strike};
use std::ops::Deref;
use std::rc::Rc;

/// All that Apply would do.
pub struct Deal {
    pub action: Rc<Action>,
    pub change: Change,
}

pub struct Preview {
    reading: Reading,
    /// The blow that is on the screen.
    pub report: Result<Report, Missing>,
    /// Every blow that is whole: the others of a volley, and the one on the screen once it is. One that was taken
    /// up stands as it was until then.
    pub strikes: Vec<Strike>,
    /// `None` for a quick calculation, and while a blow is only half entered.
    pub deal: Option<Deal>,
}

impl Deref for Preview {
    type Target = Reading;

    fn deref(&self) -> &Reading {
        &self.reading
    }
}

fn deal(scene: &Scene, strikes: Vec<Strike>) -> Result<Deal, Missing> {
    let world = scene.world();
    let action = Rc::new(Action::Hit(strikes));
    Ok(Deal { change: world.apply_hit(scene.fight.as_ref(), &action)?, action })
}

impl Preview {
    pub fn new(form: &Form, scene: &Scene) -> Self {
        let reading = Reading::new(form, scene);
        let form = &reading.form;
        if form.target == Target::Scratch {
            let report = reading.strike().and_then(|strike| Ok(reading.world.preview(&strike, None)?));
            return Self { reading, report, strikes: Vec::new(), deal: None };
        }
        let whole = reading.strike().and_then(|strike| {
            let strikes = form.blows_around(strike);
            let deal = deal(scene, strikes.clone())?;
            let report = deal
                .change
                .events
                .iter()
                .filter(|event| event.begins_a_strike())
                .nth(form.earlier.len())
                .and_then(|event| event.report().cloned());
            Ok((report.ok_or(Missing::NothingAsItMisses), strikes, deal))
        });
        match whole {
            Ok((report, strikes, deal)) => Self { reading, report, strikes, deal: Some(deal) },
            Err(missing) => Self::without_this_blow(reading, missing),
        }
    }

    fn without_this_blow(reading: Reading, missing: Missing) -> Self {
        let form = &reading.form;
        let strikes = [&form.earlier[..], form.taken_up.as_slice(), &form.later].concat();
        let ready = form.is_volley() && form.taken_up.is_none() && reading.is_untouched();
        let (missing, deal) = match ready.then(|| deal(&reading.scene, strikes.clone())) {
            Some(Ok(deal)) => (missing, Some(deal)),
            Some(Err(refused)) => (refused, None),
            None => (missing, None),
        };
        Self { reading, report: Err(missing), strikes, deal }
    }

    /// Whether the blow on the screen is ready to be applied, as a hit or as a miss.
    pub fn is_whole(&self) -> bool {
        self.deal.is_some() && (self.report.is_ok() || self.misses())
    }

    pub fn misses(&self) -> bool {
        self.report == Err(Missing::NothingAsItMisses)
    }

    /// The hit or miss just applied, until another blow is begun or another step is taken.
    pub fn just_applied(&self) -> Option<&Change> {
        let applied = self.form.applied.as_ref()?;
        self.scene.table.undoable().last().filter(|entry| entry.number == applied.entry).map(|entry| &entry.change)
    }
}
