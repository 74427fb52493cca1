//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};
use yew::prelude::*;

/// Modules a side, which is version 22, and 3 px each on a phone. Cameras fail on screens long before version 40.
const WIDEST: usize = 105;
const QUIET_ZONE: usize = 4;

/// `None` where it would be too dense to scan.
pub fn picture(link: &str) -> Option<Html> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok().filter(|code| code.width() <= WIDEST)?;
    let width = code.width();
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + QUIET_ZONE, at / width + QUIET_ZONE)).collect();
    let frame = format!("0 0 {0} {0}", width + 2 * QUIET_ZONE);
    Some(html! { <svg class="qr" viewBox={frame} role="img" aria-label={t!("qr-code")}><path d={path} /></svg> })
}
