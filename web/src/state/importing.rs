//! An import that is under way: it is not saved, though it is not yet in the queue.

use yew::prelude::*;
use yewdux::Store;

#[derive(Clone, Default, PartialEq, Store)]
struct Imports(u32);

pub async fn during<T>(work: impl Future<Output = T>) -> T {
    super::change(|imports: &mut Imports| imports.0 += 1);
    let done = work.await;
    super::change(|imports: &mut Imports| imports.0 -= 1);
    done
}

pub fn is_under_way() -> bool {
    super::get::<Imports>().0 > 0
}

#[hook]
pub fn use_is_under_way() -> bool {
    super::use_store::<Imports>().0 > 0
}
