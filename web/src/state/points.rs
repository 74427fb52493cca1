//! Taking restore points.

use super::{saving, store};
use crate::platform;
use crate::platform::database::{Database, Trouble};
use crate::platform::parts::deferred;
use crate::platform::slices::Slice;
use gambeson_formats::save::RestorePoint;
use gambeson_formats::{Parcel, Scope};
use gambeson_rules::play::World;
use std::pin::Pin;

const EVERY_MILLISECONDS: u32 = 600_000;

type Copying = Pin<Box<dyn Future<Output = String>>>;

async fn copy(world: World, time: u64) -> String {
    let parcel = Parcel::of(Scope::Everything, &world, &[], time).without_pictures();
    let (mut text, mut slice) = (String::new(), Slice::begin());
    for piece in parcel.file_in_pieces() {
        text += &piece;
        slice.pause_if_over().await;
    }
    text
}

pub async fn take(database: &Database, point: RestorePoint, world: &World) -> Result<(), Trouble> {
    let copy = deferred!(more, |world, time| Box::pin(copy(world, time)), fn(World, u64) -> Copying);
    database.keep_point(point, &copy.get().await?(world.clone(), point.time).await).await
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
