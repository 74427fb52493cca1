//! Yew's `html!` syntax, compiled to far fewer bytes.
//!
//! Yew's own macro emits code for every element, and a copy of its machinery for every component. This one puts what
//! is fixed into one string, and emits a call for each value only. `web/src/ui/markup.rs` builds Yew's nodes from both.

mod emit;
mod parse;

#[proc_macro]
pub fn html(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input.into()).unwrap_or_else(|problem| quote::quote!(compile_error!(#problem))).into()
}

fn expand(input: proc_macro2::TokenStream) -> Result<proc_macro2::TokenStream, String> {
    Ok(emit::nodes(parse::nodes(input)?))
}

#[test]
fn what_is_fixed_becomes_one_string() {
    let expanded = expand(quote::quote!(<p class="a b" aria-label={x}><b>{y}</b><hr /></p>)).unwrap().to_string();
    assert!(expanded.contains(r#""<p\tclass=a b\taria-label\n<b\n*\n>\n<hr\n>\n>""#), "{expanded}");
}

#[test]
fn tags_must_match() {
    assert_eq!(expand(quote::quote!(<p><b></p>)).unwrap_err(), "<b> is closed by </p>");
    assert_eq!(expand(quote::quote!(<p>)).unwrap_err(), "<p> is not closed");
}
