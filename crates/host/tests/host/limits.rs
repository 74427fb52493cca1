use crate::relay::assert_it_relays;
use crate::support::{Client, Host, PUBLISH, packet, string};
use anyhow::Result;

const KB: usize = 1024;

#[tokio::test]
async fn a_message_over_64_kb_is_not_passed_on() -> Result<()> {
    let host = Host::start(&[])?;
    let mut seat = Client::listening(host.address, "seat").await?;
    let mut master = Client::listening(host.address, "master").await?;
    master.publish("seat", &[1; 63 * KB]).await?;
    assert_eq!(seat.receive().await?.len(), 63 * KB);
    master.publish("seat", &[2; 64 * KB]).await?;
    assert_eq!(master.next().await?, None);

    seat.publish("seat", b"next").await?;
    assert_eq!(seat.receive().await?, b"next");
    Ok(())
}

#[tokio::test]
async fn a_websocket_message_over_256_kb_is_not_read() -> Result<()> {
    let host = Host::start(&[])?;
    let mut client = Client::listening(host.address, "self").await?;
    // The host may hang up before all of it is written.
    let _ = client.send(packet(PUBLISH, &[&string("self"), &[0; KB]]).repeat(256)).await;
    assert_eq!(client.next().await?, None);
    assert_it_relays(&host).await
}

#[tokio::test]
async fn subscriptions_are_limited_in_number_and_depth() -> Result<()> {
    let host = Host::start(&[])?;
    let mut client = Client::listening(host.address, &["a"; 16].join("/")).await?;
    for number in 1..256 {
        client.subscribe(&number.to_string()).await?;
    }
    assert!(client.subscribe("more").await.is_err());
    assert!(Client::listening(host.address, &["a"; 17].join("/")).await.is_err());

    let mut client = Client::listening(host.address, "deep").await?;
    client.publish(&["a"; 30_000].join("/"), b"").await?;
    assert!(client.subscribe(&["a"; 30_000].join("/")).await.is_err());
    assert_it_relays(&host).await
}

#[tokio::test]
async fn connection_2001_is_turned_away_until_another_ends() -> Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    let host = Host::start(&[])?;
    let mut clients = Vec::new();
    for number in 0..2000 {
        clients.push(Client::listening(host.address, &number.to_string()).await?);
    }
    assert!(Client::open(host.address).await.is_err());
    clients[0].publish("1", b"full house").await?;
    assert_eq!(clients[1].receive().await?, b"full house");

    clients[0].socket.close(None).await?;
    assert_eq!(clients[0].next().await?, None);
    assert_it_relays(&host).await
}

#[tokio::test]
async fn a_flooded_client_that_never_reads_is_dropped_and_stalls_nobody() -> Result<()> {
    const EACH: usize = 200;
    const FLOODERS: usize = 4;
    let host = Host::start(&[])?;
    let mut asleep = Client::listening(host.address, "asleep").await?;
    let mut bystander = Client::listening(host.address, "bystander").await?;
    // 48 MB, which is more than the backlog and the system's buffers hold.
    for number in 0..FLOODERS {
        let mut flooder = Client::listening(host.address, &format!("flooder-{number}")).await?;
        for _ in 0..EACH {
            flooder.publish("asleep", &[0; 60_000]).await?;
            flooder.publish("bystander", b"go on").await?;
            assert_eq!(bystander.receive().await?, b"go on");
        }
    }
    let mut received = 0;
    while asleep.next().await?.is_some() {
        received += 1;
        assert!(received < EACH * FLOODERS, "the whole flood was kept");
    }
    Ok(())
}
