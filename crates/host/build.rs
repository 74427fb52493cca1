//! Rebuilds the program when any file of the site changes, comes or goes.

const SITE: &str = "../../dist/site";

fn main() {
    // For a path that is missing, cargo would rebuild every time.
    let _ = std::fs::create_dir_all(SITE);
    println!("cargo::rerun-if-changed={SITE}");
}
