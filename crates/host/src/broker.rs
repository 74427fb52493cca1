//! The library's MQTT broker. It takes no socket from us, so it listens on loopback, behind the bridge.

use crate::limits;
use anyhow::Result;
use rmqtt::codec::types::QoS;
use rmqtt::context::ServerContext;
use rmqtt::net::Builder;
use rmqtt::server::MqttServer;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

/// Returns where it listens. Without rmqtt's `retain` feature, it keeps no message.
pub async fn start() -> Result<SocketAddr> {
    let listener = Builder::new()
        .laddr((Ipv4Addr::LOCALHOST, 0).into())
        .nodelay(true)
        .max_packet_size(limits::PACKET.try_into()?)
        .max_subscriptions(limits::SUBSCRIPTIONS)
        .max_topic_levels(limits::TOPIC_LEVELS)
        .max_qos_allowed(QoS::AtMostOnce)
        .max_mqueue_len(limits::QUEUED_DELIVERIES)
        .mqueue_rate_limit(limits::DELIVERIES_PER_SECOND.try_into()?, Duration::from_secs(1))
        // No session outlives its connection. MQTT 5 clients choose their own time, and a cap of zero is none.
        .session_expiry_interval(Duration::ZERO)
        .max_session_expiry_interval(Duration::from_nanos(1))
        .bind()?
        .tcp()?;
    let address = listener.local_addr()?;
    // That check would turn players away whenever the laptop is busy with something else.
    let context = ServerContext::new().busy_check_enable(false).build().await;
    MqttServer::new(context).listener_by_id(listener, address.port()).build().start();
    Ok(address)
}
