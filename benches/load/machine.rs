//! What the machine does, apart from the server.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::Child;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::process::{Resource, getrlimit, setrlimit};

const BETWEEN_PROBES: Duration = Duration::from_millis(50);

pub fn allow_many_files() {
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    setrlimit(Resource::Nofile, limit).unwrap();
}

/// Times a page's way to the disk, again and again. No shot can be acknowledged faster.
pub fn probe_disk(folder: &Path, until: Instant) -> JoinHandle<Vec<Duration>> {
    let file = File::create(folder.join("probe")).unwrap();
    thread::spawn(move || {
        let mut waits = Vec::new();
        while Instant::now() < until {
            let began = Instant::now();
            file.write_all_at(&[1; 4096], 0).unwrap();
            file.sync_data().unwrap();
            waits.push(began.elapsed());
            thread::sleep(BETWEEN_PROBES);
        }
        waits
    })
}

pub fn peak_megabytes(process: &Child) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let (_, rest) = status.split_once("VmHWM:").unwrap();
    let kilobytes: u64 = rest.split_whitespace().next().unwrap().parse().unwrap();
    kilobytes / 1024
}
