//! Reading a QR code with the camera.

use super::{call, document, property, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaStream, MediaStreamTrack};
use yew::NodeRef;

/// Pixels across that a picture is scaled to. More are slower, and read no better.
const WIDEST: u32 = 960;

/// Plain http has no camera.
pub fn is_possible() -> bool {
    property(&window().navigator(), "mediaDevices").is_object()
}

/// It is turned off when it is dropped.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
}

impl Camera {
    /// `None` where there is none, or the user says no.
    pub async fn show_in(video: &NodeRef) -> Option<Self> {
        let video: HtmlVideoElement = video.cast()?;
        let wishes = js_sys::JSON::parse(r#"{"video":{"facingMode":"environment","width":1280}}"#).ok()?;
        let stream = call(&property(&window().navigator(), "mediaDevices"), "getUserMedia", &wishes).await?;
        let camera = Self { stream: stream.unchecked_into(), video };
        camera.video.set_muted(true);
        camera.video.set_src_object(Some(&camera.stream));
        Some(camera)
    }

    /// Whether its picture is still on the page.
    pub fn is_shown(&self) -> bool {
        self.video.is_connected()
    }

    /// The text of a code that is in view.
    pub fn read(&self) -> Option<String> {
        let width = self.video.video_width().min(WIDEST);
        let height = (self.video.video_height() * width).checked_div(self.video.video_width())?;
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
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
