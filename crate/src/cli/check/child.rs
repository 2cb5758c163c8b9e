//! A process that takes its own children with it when it is dropped, or at Ctrl+C.

use super::meter::Meter;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A process group doesn't hear the terminal's Ctrl+C. So every wait ends instead, which drops it.
pub(super) fn end_on_interrupt() {
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
}

pub(super) fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

pub(super) fn exit_if_interrupted() {
    if is_interrupted() {
        std::process::exit(130);
    }
}

pub(super) struct Child(pub(super) Box<dyn ChildWrapper>);

impl Child {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    /// `None` if it is still running when it must be stopped.
    pub(super) fn wait(&mut self, meter: &mut Meter) -> Option<ExitStatus> {
        let mut nap = Duration::from_micros(20);
        loop {
            // The wrapper's own `try_wait` loses the status while a grandchild lives.
            match self.0.inner_mut().try_wait() {
                Ok(None) if !meter.is_spent() => std::thread::sleep(nap),
                status => return status.ok().flatten(),
            }
            nap = (nap * 2).min(Duration::from_millis(5));
        }
    }

    pub(super) fn kill(&mut self) {
        let _ = self.0.start_kill();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.inner_mut().wait();
    }
}
