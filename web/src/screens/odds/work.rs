//! Working out curves in slices, so that typing and tapping go on.

use crate::platform;
use crate::state::store;
use crate::ui::{Button, bar, problem};
use gambeson_rules::Pool;
use gambeson_rules::odds::{Curve, Lasts, Matchup, Reckoning};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use yew::prelude::*;

const SLICE_MILLISECONDS: u64 = 8;
const REDRAW_MILLISECONDS: u64 = 200;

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
        if !work.slice() {
            go_on(Rc::downgrade(&work), platform::now());
        }
        work
    });
    slot.replace(Some((matchups, Rc::clone(&work))));
    work
}

fn go_on(work: Weak<Work>, drawn: u64) {
    platform::later(0, move || {
        let Some(live) = work.upgrade().filter(|work| !work.stopped.get()) else { return };
        let done = live.slice();
        let due = platform::now().abs_diff(drawn) > REDRAW_MILLISECONDS;
        if done || due {
            live.redraw.force_update();
        }
        if !done {
            go_on(work, if due { platform::now() } else { drawn });
        }
    });
}

impl Work {
    /// Says whether all is done. Two jobs advance together, so that both curves of a comparison appear.
    fn slice(&self) -> bool {
        let mut jobs = self.jobs.borrow_mut();
        let start = platform::now();
        while platform::now().abs_diff(start) < SLICE_MILLISECONDS {
            if jobs.iter_mut().filter(|job| !job.is_done()).take(2).map(Reckoning::advance).count() == 0 {
                return true;
            }
        }
        false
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
                go_on(Rc::downgrade(&work), 0);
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
