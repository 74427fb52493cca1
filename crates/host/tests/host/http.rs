use crate::support::{Host, PATIENCE};
use anyhow::Result;
use std::io::{Read, Write};
use std::net::TcpStream;

fn ask(host: &Host, request: &[u8]) -> Result<String> {
    let mut stream = TcpStream::connect(host.address)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(request)?;
    let mut response = Vec::new();
    stream.read_to_end(&mut response)?;
    Ok(String::from_utf8_lossy(&response).into_owned())
}

fn get(host: &Host, path: &str, by: &str) -> Result<String> {
    ask(host, format!("GET {path} HTTP/1.1\r\nHost: {by}\r\nConnection: close\r\n\r\n").as_bytes())
}

#[test]
fn relays_json_names_its_own_relay_and_site() -> Result<()> {
    let host = Host::start(&[])?;
    for (by, address) in [("localhost", host.address.to_string().as_str()), ("table.test:81", "table.test:81")] {
        let response = get(&host, "/relays.json", by)?;
        assert!(response.ends_with(&format!("\r\n\r\n[\"ws://{address}/mqtt\"]")), "{response}");
        let site = format!("gambeson-site: http://{address}/");
        for header in [&site, "cache-control: no-store", "content-type: application/json"] {
            assert!(response.lines().any(|line| line == header), "{response}");
        }
    }
    Ok(())
}

#[test]
fn the_relay_alone_neither_names_nor_serves_a_site() -> Result<()> {
    let host = Host::start(&["--relay-only"])?;
    let response = get(&host, "/relays.json", "localhost")?;
    assert!(response.contains("/mqtt") && !response.contains("gambeson-site"), "{response}");
    assert!(get(&host, "/", "localhost")?.starts_with("HTTP/1.1 404"));
    Ok(())
}

#[test]
fn the_page_is_that_of_dist_or_says_that_there_is_none() -> Result<()> {
    let response = get(&Host::start(&[])?, "/", "localhost")?;
    match std::fs::read_to_string("../../dist/site/index.html") {
        Ok(page) => assert!(response.ends_with(&page), "the program holds another build's page"),
        Err(_) => assert!(response.contains("This build has no site"), "{response}"),
    }
    Ok(())
}

#[test]
fn no_path_leaves_the_site() -> Result<()> {
    let host = Host::start(&[])?;
    let absolute = concat!("/", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml").replace(' ', "%20");
    for path in ["/Cargo.toml", "/../../Cargo.toml", "/%2e%2e/%2e%2e/Cargo.toml", "/..%5c..%5cCargo.toml", &absolute] {
        assert!(get(&host, path, "localhost")?.starts_with("HTTP/1.1 404"), "{path}");
    }
    Ok(())
}

#[test]
fn a_bad_request_is_refused_and_the_next_is_served() -> Result<()> {
    let host = Host::start(&[])?;
    assert!(ask(&host, b"\x16\x03\x01\xff\x00\r\n\r\n")?.starts_with("HTTP/1.1 400"));
    assert!(ask(&host, b"PUT /index.html HTTP/1.1\r\nConnection: close\r\n\r\n")?.starts_with("HTTP/1.1 405"));
    assert!(get(&host, "/mqtt", "localhost")?.starts_with("HTTP/1.1 400"));
    assert!(get(&host, "/relays.json", "localhost")?.starts_with("HTTP/1.1 200"));
    Ok(())
}
