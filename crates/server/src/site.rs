//! What all of the server's tasks share.

use std::io;

use battleship_protocol::PlayerId;
use battleship_service::{Place, Service};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::Notify;

use crate::ServerOptions;
use crate::games::openings::Openings;
use crate::games::pairing::Pairing;
use crate::games::room::Rooms;
use crate::limits::{Limits, REMINDERS, SAYINGS, per_second};
use crate::network::address::Address;
use crate::network::connection::OpenConnections;
use crate::network::proxies::Proxies;
use crate::push::sender::PushSender;
use crate::visitors::client_id::Source;
use crate::work::disk::Disk;
use crate::work::jobs::JobCache;
use crate::work::standings::StandingsCache;
use crate::work::{Pools, Urgency};

pub struct Site {
    pub service: Service,
    pub address: Address,
    pub proxies: Proxies,
    pub is_for_friends_only: bool,
    pub limits: Limits,
    pub connections: OpenConnections,
    /// The sockets that come through a proxy, by their visitors' own addresses.
    pub forwarded_sockets: OpenConnections,
    pub disk: Disk,
    pub rooms: Rooms,
    /// For the computer's moves and for random fleets, which are quick.
    pub moves: Pools,
    /// Hints are slower, and must hold up no move.
    pub hints: Pools,
    /// Reviews are slower still, and must hold up no hint.
    pub reviews: Pools,
    pub jobs: JobCache,
    pub standings: StandingsCache,
    /// Told when a visitor has been renamed or signed out.
    pub player_changed: Notify,
    pub openings: Openings,
    pub pairing: Pairing,
    pub push: PushSender,
    pub reminders: DefaultKeyedRateLimiter<Option<PlayerId>>,
    pub sayings: DefaultKeyedRateLimiter<Option<PlayerId>>,
    pub requests: DefaultKeyedRateLimiter<Source>,
    pub sign_ins: DefaultKeyedRateLimiter<Source>,
}

impl Site {
    pub fn new(
        address: Address,
        options: &ServerOptions,
        disk: Disk,
        push: PushSender,
    ) -> io::Result<Self> {
        let limits = options.limits;
        let mut service = Service::new(Place::Server);
        service.rule_sets = options.rule_sets.clone();
        service.config.claim_after = Some(limits.claim_after());
        Ok(Self {
            service,
            address,
            proxies: options.reach.proxies(),
            is_for_friends_only: options.reach.is_for_friends_only(),
            limits,
            connections: OpenConnections::within(&limits),
            forwarded_sockets: OpenConnections::within(&limits),
            disk,
            rooms: Rooms::default(),
            moves: Pools::start(Urgency::Play)?,
            hints: Pools::start(Urgency::Advice)?,
            reviews: Pools::start(Urgency::Leisure)?,
            jobs: JobCache::new(),
            standings: StandingsCache::default(),
            player_changed: Notify::new(),
            openings: Openings::default(),
            pairing: Pairing::new(),
            push,
            reminders: RateLimiter::keyed(REMINDERS),
            sayings: RateLimiter::keyed(SAYINGS),
            requests: RateLimiter::keyed(per_second(limits.max_request_rate)),
            sign_ins: RateLimiter::keyed(Quota::per_hour(limits.max_sign_ins_per_hour)),
        })
    }
}
