//! Times the last case of `odds.jsonl`, a sword on a knight. `cargo xtask bench` runs it.
//!
//! With `PYTHON` set to a Python that has Icepool, it puts the same question to that library.

use serde_json::{Value, json};
use std::{error::Error, hint::black_box, process::Command, time::Instant};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The median, in seconds, and the answer.
fn time(question: &Value, runs: usize) -> Outcome<(f64, Value)> {
    let mut times = Vec::new();
    let mut answer = Value::Null;
    for _ in 0..runs {
        let start = Instant::now();
        answer = gambeson_rules::ask(black_box(question))?;
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    if answer["margin"].is_null() {
        Ok((times[runs / 2], answer))
    } else {
        Err("the answer is only an estimate".into())
    }
}

/// The whole process's, where the system tells.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

fn main() -> Outcome<()> {
    let case = include_str!("../tests/rules/cases/odds.jsonl").lines().last().ok_or("there are no cases")?;
    let mut question = serde_json::from_str::<Value>(case)?["question"].take();
    let (seconds, answer) = time(&question, 1_001)?;
    println!("Odds, 30 blows on a knight: {:.3} ms", seconds * 1e3);

    question["blows"] = json!(300);
    question["target"]["hp"] = json!(160);
    question["target"]["critical_hp"] = json!(50);
    let (longer, _) = time(&question, 11)?;
    println!(
        "Ten times the points and blows: {:.0} ms, peak memory {}",
        longer * 1e3,
        peak_memory().as_deref().unwrap_or("unknown")
    );

    if let Some(python) = std::env::var_os("PYTHON") {
        let output =
            Command::new(python).arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/icepool_knight.py")).output()?;
        let theirs: Value =
            serde_json::from_slice(&output.stdout).map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())?;
        let number = |value: &Value| value.as_f64().ok_or("expected a number");
        let their_seconds = number(&theirs["seconds"])?;
        let gap = number(&theirs["down"])? - number(&answer["down_after"][29])?;
        println!(
            "Icepool: {their_seconds:.1} s, {:.0} times as long; the answers differ by {gap:.0e}",
            their_seconds / seconds
        );
    }
    Ok(())
}
