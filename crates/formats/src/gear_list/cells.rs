//! Text as rows of cells, and a cell as text.

/// What a spreadsheet takes for the start of a formula, and the apostrophe that guards against it.
fn needs_guard(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r', '\''])
}

/// Each row with the line that it begins on. Cells come trimmed, and without a guard.
pub(super) fn rows(text: &str, separator: char) -> impl Iterator<Item = (usize, Vec<String>)> {
    let (mut signs, mut line) = (text.chars().peekable(), 1);
    std::iter::from_fn(move || {
        signs.peek()?;
        let (first_line, mut cells, mut cell, mut quoted) = (line, Vec::new(), String::new(), false);
        loop {
            let sign = signs.next();
            let ends_line = matches!(sign, Some('\r' | '\n'));
            if sign == Some('\r') {
                signs.next_if_eq(&'\n');
            }
            line += usize::from(ends_line);
            match sign {
                Some('"') if quoted && signs.next_if_eq(&'"').is_some() => cell.push('"'),
                Some('"') if quoted || cell.trim().is_empty() => quoted = !quoted,
                Some(sign) if quoted || !(ends_line || sign == separator) => {
                    cell.push(if sign.is_control() || sign.is_whitespace() { ' ' } else { sign })
                }
                _ => {
                    let whole = std::mem::take(&mut cell);
                    cells.push(
                        whole
                            .trim()
                            .strip_prefix('\'')
                            .filter(|rest| needs_guard(rest))
                            .unwrap_or(whole.trim())
                            .to_owned(),
                    );
                    if sign != Some(separator) {
                        return Some((first_line, cells));
                    }
                }
            }
        }
    })
}

/// As no spreadsheet will run it, and as [`rows`] gives it back.
pub(super) fn cell(text: &str) -> String {
    let guarded = format!("{}{text}", if needs_guard(text.trim_start()) { "'" } else { "" });
    if text.contains([',', ';', '|', '\t', '"', '\r', '\n']) {
        format!("\"{}\"", guarded.replace('"', "\"\""))
    } else {
        guarded
    }
}
