//! Working out curves in slices, so that typing and tapping go on.

use crate::platform::slices::{self, Slice};
use crate::state::store;
use crate::ui::{Button, bar, problem};
use gambeson_rules::Pool;
use gambeson_rules::odds::{Curve, Lasts, Matchup, Reckoning};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::prelude::*;

pub struct Work {
    jobs: RefCell<Vec<Reckoning>>,
    stopped: Cell<bool>,
    redraw: UseForceUpdateHandle,
}

/// Other matchups start it anew, and what was under way is dropped.
#[hook]
pub fn use_work(matchups: Vec<Matchup>, runs: u32) -> Rc<Work> {
    let redraw = use_force_update();
    let slot = use_mut_ref(|| None::<(Vec<Matchup>, Rc<Work>)>);
    let kept = slot.take().filter(|(old, _)| *old == matchups).map(|(_, work)| work);
    let work = kept.unwrap_or_else(|| {
        let jobs = RefCell::new(matchups.iter().map(|matchup| matchup.reckoning(runs)).collect());
        let work = Rc::new(Work { jobs, stopped: Cell::new(false), redraw });
        // Short work is then in the first picture.
        if !Slice::begin().fill(|| work.step()) {
            work.go_on();
        }
        work
    });
    slot.replace(Some((matchups, Rc::clone(&work))));
    work
}

impl Work {
    /// Says whether there was any to take. Two jobs advance together, so that both curves of a comparison appear.
    fn step(&self) -> bool {
        let mut jobs = self.jobs.borrow_mut();
        !self.stopped.get() && jobs.iter_mut().filter(|job| !job.is_done()).take(2).map(Reckoning::advance).count() > 0
    }

    fn go_on(self: &Rc<Self>) {
        slices::work_on(Rc::downgrade(self), Self::step, |work| work.redraw.force_update());
    }

    /// As far as each is known.
    pub fn curves(&self) -> Vec<Option<Curve>> {
        self.jobs.borrow().iter().map(Reckoning::curve).collect()
    }

    /// Progress with its Stop button, and what the reader must know of the figures.
    pub fn status(self: &Rc<Self>, curves: &[Option<Curve>]) -> Html {
        let jobs = self.jobs.borrow();
        let work = Rc::clone(self);
        let stopped = self.stopped.get();
        let percent = (100.0 * jobs.iter().map(Reckoning::progress).sum::<f64>() / jobs.len() as f64) as i32;
        let toggle = move || {
            work.stopped.set(!stopped);
            if stopped {
                work.go_on();
            }
            work.redraw.force_update();
        };
        let refused = curves.iter().flatten().any(|curve| curve.lasts() == Lasts::Unknown);
        html! {
            <>
                {problem(refused.then(|| t!("too-many-results")))}
                <small>
                    {curves.iter().flatten().any(|curve| curve.margin().is_some()).then(|| t!("estimate-hint") + " ")}
                    {store::world().rules().is_on("wound_levels").then(|| t!("odds-knock-out") + " ")}
                    {t!("odds-scope")}
                </small>
                if !jobs.iter().all(Reckoning::is_done) {
                    <div class="card line working">
                        <p>
                            {t!(if stopped { "work-stopped" } else { "working" }, percent = percent)}
                            {bar(Pool::HitPoints, percent, 0, 100)}
                        </p>
                        {Button::new(t!(if stopped { "go-on" } else { "stop" }), toggle).once().html()}
                    </div>
                }
            </>
        }
    }
}
