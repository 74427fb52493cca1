//! Reading a QR code with the camera.

use super::{attempt, document, property, window};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaStream, MediaStreamTrack};
use yew::NodeRef;

/// Pixels across that a picture is scaled to. More are slower, and read no better.
const WIDEST: u32 = 960;

/// Plain http has no camera.
pub fn is_possible() -> bool {
    property(&window().navigator(), "mediaDevices").is_object()
}

/// Why there is no picture.
#[derive(Clone, Copy)]
pub enum Blindness {
    NotAllowed,
    NoCamera,
    /// Another app has it, or it has stopped.
    Unusable,
}

/// It is turned off when it is dropped.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
    /// One for all looks, since Safari frees a canvas late and gives no more past a limit.
    canvas: HtmlCanvasElement,
}

impl Camera {
    pub async fn show_in(video: &NodeRef) -> Result<Self, Blindness> {
        let video: HtmlVideoElement = video.cast().ok_or(Blindness::Unusable)?;
        let wishes = js_sys::JSON::parse(r#"{"video":{"facingMode":"environment","width":1280}}"#).unwrap_throw();
        let stream = attempt(&property(&window().navigator(), "mediaDevices"), "getUserMedia", &wishes).await;
        let stream = stream.map_err(|error| match property(&error, "name").as_string().as_deref() {
            Some("NotAllowedError" | "SecurityError") => Blindness::NotAllowed,
            Some("NotFoundError") => Blindness::NoCamera,
            _ => Blindness::Unusable,
        })?;
        let canvas = document().create_element("canvas").unwrap_throw().unchecked_into();
        let camera = Self { stream: stream.unchecked_into(), video, canvas };
        camera.video.set_muted(true);
        camera.video.set_src_object(Some(&camera.stream));
        Ok(camera)
    }

    /// It ends when it is unplugged, or the permission is taken back.
    pub fn has_stopped(&self) -> bool {
        !self.stream.active()
    }

    /// Whether its picture is still on the page.
    pub fn is_shown(&self) -> bool {
        self.video.is_connected()
    }

    /// The text of a code that is in view.
    pub fn read(&self) -> Option<String> {
        let width = self.video.video_width().min(WIDEST);
        let height = (self.video.video_height() * width).checked_div(self.video.video_width())?;
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        let pen: CanvasRenderingContext2d = self.canvas.get_context("2d").ok()??.unchecked_into();
        pen.draw_image_with_html_video_element_and_dw_and_dh(&self.video, 0.0, 0.0, width.into(), height.into())
            .ok()?;
        let pixels = pen.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data();
        let green: Vec<u8> = pixels.iter().skip(1).step_by(4).copied().collect();
        let mut reader = quircs::Quirc::default();
        let mut codes = reader.identify(width as usize, height as usize, &green);
        codes.find_map(|code| String::from_utf8(code.ok()?.decode().ok()?.payload).ok())
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.stream.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}
