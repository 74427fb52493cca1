//! Taking restore points.

use super::{saving, store};
use crate::platform;
use crate::platform::database::{Database, Trouble};
use crate::platform::parts::deferred;
use gambeson_formats::save::RestorePoint;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::play::World;

const EVERY_MILLISECONDS: u32 = 600_000;

pub async fn take(database: &Database, point: RestorePoint, world: &World) -> Result<(), Trouble> {
    let copy = deferred!(
        more,
        |world, time| Parcel::of(Scope::Everything, world, &[], time).without_pictures().file().text,
        fn(&World, u64) -> String
    );
    database.keep_point(point, &copy.get().await?(world, point.time)).await
}

/// Now and every few minutes, apart from any change, so that no tap waits for a whole copy.
pub fn keep_taking() {
    platform::spawn(async { _ = take_if_due().await });
    platform::later(EVERY_MILLISECONDS, keep_taking);
}

async fn take_if_due() -> Result<(), Trouble> {
    let table = store::table();
    let Some(changed) = table.undoable().last().filter(|_| saving::now().is_saved()) else { return Ok(()) };
    let database = Database::open().await?;
    let points = database.points().await?;
    match RestorePoint::due_since(&points, changed.time, platform::now()) {
        Some(point) => take(&database, point, store::kept().world()).await,
        None => Ok(()),
    }
}
