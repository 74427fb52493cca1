use crate::support::{Host, program};
use anyhow::Result;

fn refusal(options: &[&str]) -> Result<String> {
    let output = program().args(options).output()?;
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    Ok(String::from_utf8(output.stderr)?)
}

#[test]
fn help_names_the_flags_the_default_port_and_the_limits() -> Result<()> {
    let output = program().arg("--help").output()?;
    assert!(output.status.success());
    let help = String::from_utf8(output.stdout)?;
    for words in ["--port", "--bind", "8080", "64 KB a message", "2000 connections"] {
        assert!(help.contains(words), "{help}");
    }
    Ok(())
}

#[test]
fn a_taken_port_is_named() -> Result<()> {
    let first = Host::start(&[])?;
    let port = first.address.port().to_string();
    let error = refusal(&["--bind", "127.0.0.1", "--port", &port])?;
    assert!(error.contains(&format!("port {port} is taken")), "{error}");
    Ok(())
}

#[test]
fn a_bad_flag_is_named() -> Result<()> {
    assert!(refusal(&["--bind", "kitchen"])?.contains("'kitchen' for '--bind"));
    assert!(refusal(&["--bind", "127.0.0.1", "--port", "70000"])?.contains("'70000' for '--port"));
    assert!(refusal(&["--bind", "127.0.0.1", "--prot"])?.contains("'--prot'"));
    Ok(())
}

#[tokio::test]
async fn it_can_end_with_its_parent() -> Result<()> {
    let mut host = Host::start(&[])?;
    let mut client = crate::support::Client::listening(host.address, "a").await?;
    drop(host.process.stdin.take());
    assert_eq!(client.next().await?, None);
    assert!(host.process.wait()?.success());
    Ok(())
}
