//! The bundler closes an open block without a word, and the rules that were lost then show only on the screen.

#[test]
fn each_stylesheet_closes_its_blocks() {
    for file in std::fs::read_dir("../../web/styles").unwrap() {
        let path = file.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(text.matches('{').count(), text.matches('}').count(), "{}", path.display());
    }
}
