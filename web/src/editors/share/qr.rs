//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use yew::prelude::*;

/// 105 modules a side, which is 3 px each on a phone. Cameras fail on screens long before version 40.
const DENSEST: u8 = 22;
const QUIET_ZONE: i32 = 4;

/// `None` where it would be too dense to scan.
pub fn picture(link: &str) -> Option<Html> {
    let (address, payload) = link.split_at(link.rfind('/')? + 1);
    let segments = [QrSegment::make_bytes(address.as_bytes()), QrSegment::make_alphanumeric(payload)];
    let code =
        QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, Version::MIN, Version::new(DENSEST), None, true)
            .ok()?;
    let modules = (0..code.size().pow(2)).map(|index| (index % code.size(), index / code.size()));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let frame = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(html! { <svg class="qr" viewBox={frame} role="img" aria-label={t!("qr-code")}><path d={path} /></svg> })
}
