use crate::support::{Client, Host, PUBLISH, packet, string};
use anyhow::Result;
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

pub async fn assert_it_relays(host: &Host) -> Result<()> {
    let mut client = Client::listening(host.address, "gambeson/echo").await?;
    client.publish("gambeson/echo", b"still here").await?;
    assert_eq!(client.receive().await?, b"still here");
    Ok(())
}

#[tokio::test]
async fn a_message_reaches_its_topic_and_no_other() -> Result<()> {
    let host = Host::start(&[])?;
    let mut master = Client::listening(host.address, "gambeson/aa/00").await?;
    let mut first = Client::listening(host.address, "gambeson/aa/01").await?;
    let mut second = Client::listening(host.address, "gambeson/aa/02").await?;
    master.publish("gambeson/aa/01", b"one").await?;
    master.publish("gambeson/aa/02", b"two").await?;
    assert_eq!(first.receive().await?, b"one");
    assert_eq!(second.receive().await?, b"two");
    Ok(())
}

#[tokio::test]
async fn a_burst_of_the_largest_messages_waits_whole_and_in_order() -> Result<()> {
    let host = Host::start(&[])?;
    let mut master = Client::listening(host.address, "master").await?;
    let mut seat = Client::listening(host.address, "seat").await?;
    for number in 0..=255 {
        master.publish("seat", &[number; 17_000]).await?;
    }
    for number in 0..=255 {
        assert!(seat.receive().await? == [number; 17_000], "message {number}");
    }
    Ok(())
}

#[tokio::test]
async fn what_is_sent_just_before_leaving_arrives() -> Result<()> {
    let host = Host::start(&[])?;
    let mut master = Client::listening(host.address, "master").await?;
    let mut seat = Client::listening(host.address, "seat").await?;
    master.publish("seat", b"closed").await?;
    master.socket.close(None).await?;
    assert_eq!(seat.receive().await?, b"closed");
    Ok(())
}

#[tokio::test]
async fn no_message_is_retained() -> Result<()> {
    let host = Host::start(&[])?;
    let mut master = Client::listening(host.address, "master").await?;
    master.send(packet(PUBLISH | 1, &[&string("seat"), b"old"])).await?;
    master.publish("master", b"done").await?;
    master.receive().await?;

    let mut seat = Client::listening(host.address, "seat").await?;
    master.publish("seat", b"new").await?;
    assert_eq!(seat.receive().await?, b"new");
    Ok(())
}

#[tokio::test]
async fn no_session_is_kept() -> Result<()> {
    let host = Host::start(&[])?;
    // The broker forgets on its next tick, so it may be asked too soon. One that keeps sessions never forgets.
    for attempt in 0..100 {
        let id = format!("seat-{attempt}");
        let mut first = Client::open(host.address).await?;
        first.connect(&id, false).await?;
        first.subscribe("seat").await?;
        first.socket.close(None).await?;
        assert_eq!(first.next().await?, None);
        assert_it_relays(&host).await?;
        if !Client::open(host.address).await?.connect(&id, false).await? {
            return Ok(());
        }
    }
    panic!("every session was kept");
}

#[tokio::test]
async fn garbage_ends_only_its_own_connection() -> Result<()> {
    let host = Host::start(&[])?;
    let mut bystander = Client::listening(host.address, "bystander").await?;
    let garbage = [
        Message::text("hello"),
        Message::binary(vec![0xff; 64]),
        Message::binary(vec![0; 64]),
        Message::binary(packet(PUBLISH, &[&[0xff, 0xff, b'a']])),
        Message::binary(packet(PUBLISH, &[&[0, 2, 0xc3, 0x28]])),
    ];
    for message in garbage {
        for mut client in [Client::open(host.address).await?, Client::listening(host.address, "vandal").await?] {
            client.socket.send(message.clone()).await?;
            assert_eq!(client.next().await?, None, "{message:?}");
        }
    }
    bystander.publish("bystander", b"unharmed").await?;
    assert_eq!(bystander.receive().await?, b"unharmed");
    Ok(())
}
