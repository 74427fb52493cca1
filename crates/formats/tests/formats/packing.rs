//! Workbooks around rows that a test, or the fuzzer, writes as XML.

use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub const XLSX: &[u8] = include_bytes!("workbooks/gear.xlsx");
pub const ODS: &[u8] = include_bytes!("workbooks/gear.ods");

fn replacing(workbook: &[u8], replaced: &str, contents: &[u8]) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).unwrap();
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let mut own = Vec::new();
        file.read_to_end(&mut own).unwrap();
        writer.start_file(&name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(if name.starts_with(replaced) { contents } else { &own }).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Each of its four sheets has these rows.
pub fn xlsx(rows: &[u8]) -> Vec<u8> {
    let sheet = [b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"].concat();
    replacing(XLSX, "xl/worksheets/sheet", &sheet)
}

pub fn ods(rows: &[u8]) -> Vec<u8> {
    replacing(ODS, "content.xml", &[br#"<table:table table:name="One">"#, rows, b"</table:table>"].concat())
}
