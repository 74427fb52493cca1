//! Playing the runs in slices, for as long as a screen shows them. There is one forecast at a time.

use super::tactics;
use crate::platform::slices::{self, REDRAW_MILLISECONDS, Slice};
use crate::platform::{self, random};
use crate::state::store::{self, use_world};
use crate::state::{self, OpenFight, preferences};
use gambeson_rules::forecast::{Assumed, Forecast, NoForecast, Outlook, Tactics, Tip};
use gambeson_rules::play::{Record, World};
use gambeson_rules::{Id, Stage};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use yew::prelude::*;
use yewdux::Store;

/// So that a fight has one forecast on every device.
const SEED: u32 = 1;
/// In play, a step is drawn and saved before the headline follows it.
const PAUSE_MILLISECONDS: u32 = 400;
/// No figure is shown of fewer runs.
const FIRST_RUNS: u32 = 10;
const TIP_RUNS: u32 = 1_000;
/// Where runs are slow, the tips wait no longer for the last of them.
const TIPS_WAIT_MILLISECONDS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Headline,
    /// With the tips.
    Whole,
}

impl Depth {
    fn runs(self) -> u32 {
        if self == Self::Whole { 10_000 } else { 2_000 }
    }
}

#[derive(Clone, Default, PartialEq, Store)]
pub struct Shown {
    fight: Option<Id>,
    /// Of the fight as it was a moment ago, until there is a first figure of it as it is.
    pub outlook: Option<Result<Rc<Outlook>, NoForecast>>,
    pub assumed: Assumed,
    /// Each with the party's chance, once that is known.
    pub tips: Vec<(Tip, Option<f64>)>,
    /// It is of the fight as it is, and has all the runs that a headline needs.
    pub has_headline: bool,
    /// The whole report is, with its tips. A finished headline is not enough.
    pub is_done: bool,
}

/// All that a forecast turns on.
#[derive(Clone, PartialEq)]
struct Question {
    fight: Id,
    records: Vec<Option<Record>>,
    tactics: Tactics,
}

struct Job {
    question: Question,
    world: World,
    forecast: Option<Result<Forecast, NoForecast>>,
    tips: Option<Vec<(Tip, Option<f64>)>>,
    /// Of the first tip that has no figure yet.
    trial: Option<Forecast>,
    begun: u64,
    /// When it was last drawn, and whether it has done anything since.
    drawn: Option<u64>,
    has_news: bool,
    is_ticking: bool,
}

thread_local! {
    static JOB: RefCell<Option<Rc<RefCell<Job>>>> = const { RefCell::new(None) };
    /// One for each component that shows it.
    static DEMANDS: RefCell<Vec<Weak<Depth>>> = const { RefCell::new(Vec::new()) };
}

fn demand() -> Option<Depth> {
    DEMANDS.with_borrow_mut(|all| {
        all.retain(|one| one.strong_count() > 0);
        all.iter().filter_map(|one| one.upgrade()).map(|depth| *depth).max()
    })
}

impl Question {
    fn of(OpenFight { id, fight }: &OpenFight, world: &World) -> Self {
        let own =
            [id.clone(), World::RULES.into()].into_iter().chain(fight.field.as_ref().map(|field| field.map.clone()));
        let ids = own.chain(fight.combatants.iter().map(|one| one.id.clone()));
        Self {
            fight: id.clone(),
            records: ids.map(|id| world.record(&id).cloned()).collect(),
            tactics: tactics::of(id),
        }
    }
}

impl Job {
    fn open(&self, world: &World) -> Result<Forecast, NoForecast> {
        Forecast::new(world, &self.question.fight, &self.question.tactics, SEED)
    }

    /// One small piece of the work. Says whether there was any.
    fn step(&mut self, depth: Depth, now: u64) -> bool {
        let Some(forecast) = &mut self.forecast else {
            (self.forecast, self.begun) = (Some(self.open(&self.world)), now);
            return true;
        };
        let Ok(forecast) = forecast else { return false };
        let (runs, has_tips_left) =
            (forecast.runs(), self.tips.as_ref().is_none_or(|tips| tips.iter().any(|tip| tip.1.is_none())));
        let may_wait = runs < FIRST_RUNS || now.abs_diff(self.begun) < TIPS_WAIT_MILLISECONDS;
        if depth == Depth::Whole && has_tips_left && (runs >= depth.runs() || !may_wait) {
            self.try_a_tip();
            return true;
        }
        forecast.play(depth.runs().saturating_sub(runs).min(1));
        runs < depth.runs()
    }

    fn try_a_tip(&mut self) {
        let Some(tips) = &self.tips else {
            self.tips =
                Some(self.world.tips(&self.question.fight, &random::id()).into_iter().map(|tip| (tip, None)).collect());
            return;
        };
        let Some(place) = tips.iter().position(|(_, chance)| chance.is_none()) else { return };
        match &mut self.trial {
            Some(trial) if trial.runs() < TIP_RUNS => trial.play(1),
            Some(trial) => {
                let chance = trial.outlook().wins[0];
                self.tips.iter_mut().for_each(|tips| tips[place].1 = Some(chance));
                self.trial = None;
            }
            None => {
                let changed = self.world.apply(&tips[place].0.action).map(|change| self.world.after(&change));
                self.trial = changed.ok().and_then(|world| self.open(&world).ok());
                self.tips.iter_mut().filter(|_| self.trial.is_none()).for_each(|tips| _ = tips.remove(place));
            }
        }
    }

    fn shown(&self, is_done: bool) -> Option<Shown> {
        let forecast = self.forecast.as_ref()?.as_ref();
        forecast.map_or(true, |forecast| forecast.runs() >= FIRST_RUNS).then(|| Shown {
            fight: Some(self.question.fight.clone()),
            outlook: Some(forecast.map(|forecast| Rc::new(forecast.outlook())).map_err(NoForecast::clone)),
            assumed: forecast.map(|forecast| forecast.assumed().clone()).unwrap_or_default(),
            tips: self.tips.clone().unwrap_or_default(),
            has_headline: forecast.map_or(true, |forecast| forecast.runs() >= Depth::Headline.runs()),
            is_done,
        })
    }
}

/// A slice of work, or else a drawing, so that no frame has both.
fn tick(weak: Weak<RefCell<Job>>) {
    let Some(job) = weak.upgrade() else { return };
    let (mut job, start, slice) = (job.borrow_mut(), platform::now(), Slice::begin());
    let Some(depth) = demand() else {
        job.is_ticking = false;
        return;
    };
    let is_due = job.has_news && job.drawn.is_none_or(|drawn| start.abs_diff(drawn) >= REDRAW_MILLISECONDS);
    let mut shown = if is_due { job.shown(false) } else { None };
    while shown.is_none() {
        let now = platform::now();
        if !job.step(depth, now) {
            (shown, job.is_ticking) = (job.shown(depth == Depth::Whole), false);
            break;
        }
        job.has_news = true;
        let has_a_first_figure =
            job.drawn.is_none() && matches!(&job.forecast, Some(Ok(it)) if it.runs() >= FIRST_RUNS);
        if has_a_first_figure {
            shown = job.shown(false);
        } else if slice.is_over() {
            break;
        }
    }
    if shown.is_some() {
        (job.drawn, job.has_news) = (Some(start), false);
    }
    if job.is_ticking {
        platform::spawn(async move {
            slices::pause().await;
            tick(weak);
        });
    }
    drop(job);
    shown.into_iter().for_each(|shown| state::context().set(shown));
}

fn ask(question: Question, pause: u32) {
    let kept = JOB.take().filter(|job| job.borrow().question == question);
    if kept.is_none() {
        state::context().reduce_mut(|shown: &mut Shown| {
            (shown.has_headline, shown.is_done, shown.tips) = (false, false, Vec::new())
        });
    }
    let job = kept.unwrap_or_else(|| {
        let world = World::clone(&store::world());
        let job = Job {
            question,
            world,
            forecast: None,
            tips: None,
            trial: None,
            begun: 0,
            drawn: None,
            has_news: false,
            is_ticking: false,
        };
        Rc::new(RefCell::new(job))
    });
    if !std::mem::replace(&mut job.borrow_mut().is_ticking, true) {
        let weak = Rc::downgrade(&job);
        platform::later(pause, move || tick(weak));
    }
    JOB.set(Some(job));
}

/// It starts again whenever the fight or the tactics change.
#[hook]
pub fn use_forecast(open: &OpenFight, depth: Depth) -> Rc<Shown> {
    super::adopt_styles();
    preferences::use_changes();
    let world = use_world();
    let open = open.in_world(&world);
    use_memo(depth, |depth| {
        let demand = Rc::new(*depth);
        DEMANDS.with_borrow_mut(|all| all.push(Rc::downgrade(&demand)));
        demand
    });
    let pause = if depth == Depth::Headline && open.fight.stage == Stage::Running { PAUSE_MILLISECONDS } else { 0 };
    use_effect_with((Question::of(&open, &world), depth), move |(question, _)| ask(question.clone(), pause));
    Some(state::use_store::<Shown>()).filter(|shown| shown.fight.as_ref() == Some(&open.id)).unwrap_or_default()
}

/// `None` while there is none.
pub fn with_forecast<T>(task: impl FnOnce(&mut Forecast) -> T) -> Option<T> {
    JOB.with_borrow(|job| Some(task(job.as_ref()?.borrow_mut().forecast.as_mut()?.as_mut().ok()?)))
}
