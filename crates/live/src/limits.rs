//! What a table takes, and how patient it is. Times are in milliseconds.

/// Players and spectators together.
pub const SEATS: usize = 16;
/// Knocks that wait at once.
pub const KNOCKS: usize = 16;
/// Characters that one player may bring or make.
pub(crate) const CHARACTERS: usize = 20;
pub const RELAYS: usize = 6;
/// Characters in a relay's address, with its login.
pub(crate) const RELAY_ADDRESS: usize = 300;
/// Bytes in one message. A longer letter goes in pieces.
pub const MESSAGE: usize = 16_384;
/// Pieces of a letter from a seat, and its bytes once inflated.
pub const FROM_SEAT: Size = Size { pieces: 128, inflated: 16_000_000 };
/// From someone who has no seat.
pub(crate) const FROM_CALLER: Size = Size { pieces: 1, inflated: MESSAGE };
/// One request, with room left for the letter around it.
pub(crate) const REQUEST: Size = Size { pieces: FROM_SEAT.pieces - 1, inflated: FROM_SEAT.inflated / 2 };
pub(crate) const FROM_MASTER: Size = Size { pieces: 250, inflated: 32_000_000 };
/// Requests that wait on one phone.
pub(crate) const OUTBOX: usize = 5_000;
/// Requests of one seat that wait behind a question. Its later ones stay on the phone.
pub(crate) const BEHIND: usize = 200;
/// Of one seat.
pub(crate) const MESSAGE_RATE: Rate = Rate { a_second: 50, burst: 200 };
pub const REQUEST_RATE: Rate = Rate { a_second: 20, burst: 100 };
/// Of one caller; of all new callers who have the link; and apart from those, of all who do not.
pub(crate) const STRANGER_RATE: Rate = Rate { a_second: 10, burst: 40 };

/// Steps of the log in a view.
pub(crate) const LOG: usize = 40;
/// Requests in one letter.
pub(crate) const BATCH: usize = 16;
/// Characters of a picture in one letter.
pub(crate) const PICTURE_PIECE: usize = 80_000;
/// For which a cell is pointed at.
pub(crate) const POINTING: u64 = 4_000;

pub(crate) const HEARTBEAT: u64 = 4_000;
/// After which a seat that has no answer asks whether its letter came.
pub(crate) const RESEND: u64 = 1_000;
/// For which a heartbeat keeps a device live.
pub(crate) const RECENT: u64 = 13_000;

#[derive(Clone, Copy)]
pub struct Size {
    pub pieces: usize,
    pub inflated: usize,
}

#[derive(Clone, Copy)]
pub struct Rate {
    pub a_second: u64,
    pub burst: u64,
}
