//! Reads one question a line from standard input, and prints one answer a line.

use serde_json::{Value, json};
use std::io::{self, BufRead, Cursor, ErrorKind, Read, Write};
use std::process::ExitCode;

const LONGEST_LINE: usize = 1 << 20;
/// UTF-16 is decoded whole, so it has a limit of its own.
const LONGEST_UTF16: usize = 50 << 20;

fn main() -> ExitCode {
    match as_utf8(io::stdin().lock()).and_then(answer_all) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("ask: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Windows tools save text as UTF-16 with a byte-order mark.
fn as_utf8(mut input: impl BufRead + 'static) -> io::Result<Box<dyn BufRead>> {
    let unit = match input.fill_buf()? {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return Ok(Box::new(input)),
    };
    let mut bytes = Vec::new();
    if input.take(LONGEST_UTF16 as u64 + 1).read_to_end(&mut bytes)? > LONGEST_UTF16 {
        return Err(io::Error::other("UTF-16 input is over the limit of 50 MB; save it as UTF-8"));
    }
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(&units))))
}

fn answer_all(mut input: Box<dyn BufRead>) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        if line.len() > LONGEST_LINE {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            writeln!(output, "{}", json!({"error": "question: over the limit of 1 MB a line"}))?;
        } else {
            let text = String::from_utf8_lossy(&line);
            let questions = text.trim_start_matches('\u{feff}').split('\r').map(str::trim);
            for text in questions.filter(|text| !text.is_empty()) {
                writeln!(output, "{}", answer(text).unwrap_or_else(|error| json!({"error": error})))?;
            }
        }
        line.clear();
    }
    Ok(())
}

fn answer(text: &str) -> Result<Value, String> {
    let question = serde_json::from_str(text).map_err(|error| format!("question: not JSON: {error}"))?;
    gambeson_rules::ask(&question).map_err(|error| error.to_string())
}
