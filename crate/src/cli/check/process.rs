//! Running the program once, whatever it does.

use crate::judge::session::{Ending, Run};
use crate::words::{Lang, say};
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

pub(super) const MOST_OUTPUT: usize = 64 * 1024;

pub(super) struct Runner<'a> {
    /// The program's name, then its arguments.
    pub(super) command: &'a [OsString],
    pub(super) timeout: Duration,
}

impl Runner<'_> {
    /// Why the program couldn't be started.
    pub(super) fn explain(&self, error: &io::Error, lang: Lang) -> String {
        let name = self.command[0].to_string_lossy();
        match error.kind() {
            ErrorKind::NotFound if !name.contains(['/', '\\']) => say!(lang, checkNotOnPath, name),
            ErrorKind::NotFound => say!(lang, checkNotFound, name),
            _ => say!(lang, checkNotRunnable, name, error),
        }
    }

    pub(super) fn run(&self, input: &str) -> io::Result<Run> {
        let started = Instant::now();
        let deadline = started + self.timeout;
        let time_left = || deadline.saturating_duration_since(Instant::now());
        let mut child = Command::new(&self.command[0])
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        // A board is too small to fill a pipe, and a program is free not to read it.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        let (stdout, stderr) = (listen(child.stdout.take()), listen(child.stderr.take()));

        let output = stdout.recv_timeout(time_left());
        let mut errors = String::new();
        let ending = match &output {
            Err(_) => Ending::TimedOut,
            Ok(output) if output.len() > MOST_OUTPUT => Ending::Flooded,
            Ok(_) => loop {
                match child.try_wait()? {
                    Some(status) if status.success() => break Ending::Finished,
                    Some(status) => {
                        errors = stderr.recv_timeout(time_left()).unwrap_or_default();
                        break Ending::Crashed(status.to_string());
                    }
                    None if time_left().is_zero() => break Ending::TimedOut,
                    None => thread::sleep(Duration::from_micros(200)),
                }
            },
        };
        let _ = child.kill();
        child.wait()?;
        Ok(Run { output: output.unwrap_or_default(), errors, ending, time: started.elapsed() })
    }
}

/// Sends the start of what comes down a pipe, and drains the rest so that the writer never blocks.
fn listen(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = pipe?;
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes);
        let _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
        io::copy(&mut pipe, &mut io::sink()).ok()
    });
    receiver
}
