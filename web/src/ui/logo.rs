//! The app's mark, as `public/icon.svg` draws it.

use yew::prelude::*;

pub fn logo() -> Html {
    html! {
        <svg class="logo" viewBox="0 0 64 64" aria-hidden="true">
            <rect width="64" height="64" rx="14" fill="#1f3f5f" />
            <path d="M24 11q8 6 16 0l13 6 5 19-9 2-3-9 1 24H17l1-24-3 9-9-2 5-19z" fill="#f4efe6" />
            <path d="M32 15v38M25 17l-1 36m15-36 1 36M18 39h28" fill="none" stroke="#1f3f5f" stroke-width="2" />
        </svg>
    }
}
