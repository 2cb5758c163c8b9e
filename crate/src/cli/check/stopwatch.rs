//! A run's CPU time, so that a busy machine doesn't change a verdict.

use super::child::is_interrupted;
use judge::{End, Run};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs are over sooner than this, and are timed by the clock alone.
const TICK: Duration = Duration::from_millis(50);

pub(super) struct Stopwatch {
    process: Pid,
    limit: Duration,
    started: Instant,
    /// The rest are as of this moment.
    sampled: Instant,
    used: Duration,
    /// Since the process began, which for a harness is before this run.
    total: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn start(process: u32, limit: Duration) -> Self {
        let (process, now) = (Pid::from_u32(process), Instant::now());
        Self { process, limit, started: now, sampled: now, used: Duration::ZERO, total: None }
    }

    pub(super) fn ms(&self) -> f64 {
        (self.used + self.sampled.elapsed().min(TICK)).as_secs_f64() * 1000.0
    }

    /// A program that sleeps or waits uses no CPU, so it is stopped by the clock, much later.
    pub(super) fn is_up(&mut self) -> bool {
        if self.sampled.elapsed() >= TICK {
            let total = cpu_time(self.process);
            self.used += total.zip(self.total).map_or(TICK, |(now, then)| now.saturating_sub(then));
            (self.sampled, self.total) = (Instant::now(), total);
        }
        let by_clock = (self.limit * 10).min(self.limit + Duration::from_secs(60));
        self.used > self.limit || self.started.elapsed() > by_clock || is_interrupted()
    }

    pub(super) fn timed_out(&self) -> Run {
        let (status, time) =
            if self.used > self.limit { ("", self.used) } else { ("idle", self.started.elapsed()) };
        let ms = time.as_secs_f64() * 1000.0;
        Run { ending: End::TimedOut, status: status.into(), ms, ..Default::default() }
    }

    /// The next message, unless the time is up first.
    pub(super) fn receive<T>(&mut self, from: &Receiver<T>) -> Result<T, RecvTimeoutError> {
        loop {
            match from.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) if !self.is_up() => {}
                result => return result,
            }
        }
    }
}

fn cpu_time(process: Pid) -> Option<Duration> {
    let (mut system, wanted) = (System::new(), ProcessRefreshKind::nothing().with_cpu());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[process]), false, wanted);
    Some(Duration::from_millis(system.process(process)?.accumulated_cpu_time()))
}
