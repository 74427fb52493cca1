//! The site's code comes in parts: the sheet and the hit first, and the rest from here.
//!
//! Whatever only a [`deferred!`] value leads to is left out of the first part. A build without the feature `parts` is
//! whole, and has every value at once.

use gambeson_formats::save::Writer;
use gambeson_rules::play::Command;
use std::cell::Cell;
use std::pin::Pin;

/// A part could not be fetched. Asking for it again tries again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unfetched;

#[cfg(feature = "parts")]
impl From<wasm_split_helpers::SplitLoaderError> for Unfetched {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

pub type Fetching = Pin<Box<dyn Future<Output = Result<(), Unfetched>>>>;

/// A function whose code may still have to be fetched.
#[derive(Clone, Copy)]
pub struct Deferred<F> {
    pub held: fn() -> Option<F>,
    pub fetch: fn() -> Fetching,
}

impl<F> Deferred<F> {
    /// `None` until it has been fetched.
    pub fn now(&self) -> Option<F> {
        (self.held)()
    }

    pub async fn get(self) -> Result<F, Unfetched> {
        if self.now().is_none() {
            (self.fetch)().await?;
        }
        self.now().ok_or(Unfetched)
    }
}

/// A native build, which the unit tests are, has every part from the start.
const IS_SPLIT: bool = cfg!(all(feature = "parts", target_family = "wasm"));

thread_local! {
    static ANY_WRITER: Cell<Option<Writer>> = const { Cell::new(if IS_SPLIT { None } else { Some(Writer::ANY) }) };
    /// Fetched along with any part.
    pub static WORDS: Cell<fn() -> Fetching> = const { Cell::new(|| Box::pin(async { Ok(()) })) };
}

/// Starts `fetching` now, where a future would wait until it is awaited.
pub fn begin(fetching: impl Future<Output = Option<()>> + 'static) -> Fetching {
    use wasm_bindgen::JsValue;
    let begun =
        wasm_bindgen_futures::future_to_promise(async { fetching.await.map(|()| JsValue::NULL).ok_or(JsValue::NULL) });
    Box::pin(async { wasm_bindgen_futures::JsFuture::from(begun).await.map(drop).map_err(|_| Unfetched) })
}

/// Until a later part is here, the table has only the sample, and only plain commands have been run.
pub fn writer() -> Writer {
    ANY_WRITER.get().unwrap_or(Writer::PLAIN)
}

/// The first part runs only plain commands. Any other part brings the rest, so its own code always has this.
pub fn runner_of(command: &Command) -> Option<Writer> {
    (command.is_plain() || ANY_WRITER.get().is_some()).then(writer)
}

/// What every part leads to is one file. The reader would otherwise be cut in seven by what it shares with each other
/// part, and a return visit waits for all of it.
#[cfg(feature = "parts")]
pub fn take_up_what_parts_share() {
    let reader: fn(_, _, _) -> _ = gambeson_formats::save::Meta::sound_table;
    std::hint::black_box(reader);
    ANY_WRITER.set(Some(Writer::ANY));
}

/// `deferred!(part, function, its type)`. `docs/architecture.md` lists the parts.
#[cfg(feature = "parts")]
macro_rules! deferred {
    ($part:ident, $function:expr, $type:ty) => {{
        use $crate::platform::parts::{Deferred, Fetching, Unfetched};
        thread_local!(static HELD: std::cell::Cell<Option<$type>> = const { std::cell::Cell::new(None) });
        // The split point is an exported function and an imported one.
        #[allow(unsafe_code)]
        fn fetch() -> Fetching {
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn entry() -> Result<$type, Unfetched> {
                $crate::platform::parts::take_up_what_parts_share();
                let function: $type = $function;
                Ok(function)
            }
            Box::pin(async {
                let words = $crate::platform::parts::WORDS.get()();
                let function = entry().await?;
                words.await.map(|()| HELD.set(Some(function)))
            })
        }
        Deferred { held: || HELD.get(), fetch }
    }};
}

#[cfg(not(feature = "parts"))]
macro_rules! deferred {
    ($part:ident, $function:expr, $type:ty) => {
        $crate::platform::parts::Deferred::<$type> { held: || Some($function), fetch: || Box::pin(async { Ok(()) }) }
    };
}

pub(crate) use deferred;
