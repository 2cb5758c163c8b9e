//! Running the program once, whatever it does.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

pub(super) const MOST_OUTPUT: usize = 64 * 1024;

pub(super) struct Program {
    /// The program's name, then its arguments.
    pub(super) command: Vec<OsString>,
    pub(super) timeout: Duration,
}

pub(super) enum Run {
    Printed(String),
    /// With what it wrote to standard error.
    Crashed(ExitStatus, String),
    TimedOut,
    Flooded,
}

impl Program {
    pub(super) fn run(&self, input: &str) -> Result<Run, String> {
        let name = self.command[0].to_string_lossy();
        self.try_run(input).map_err(|error| match error.kind() {
            ErrorKind::NotFound if !name.contains(['/', '\\']) => {
                format!("no program named {name} was found. For a file in this folder, write ./{name}")
            }
            ErrorKind::NotFound => format!("no program was found at {name}. Has it been compiled?"),
            _ => format!("couldn't run {name}: {error}. A source file needs compiling, or its interpreter before it"),
        })
    }

    fn try_run(&self, input: &str) -> io::Result<Run> {
        let deadline = Instant::now() + self.timeout;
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

        let run = match stdout.recv_timeout(time_left()) {
            Err(_) => Run::TimedOut,
            Ok(output) if output.len() > MOST_OUTPUT => Run::Flooded,
            Ok(output) => loop {
                match child.try_wait()? {
                    Some(status) if status.success() => break Run::Printed(output),
                    Some(status) => {
                        break Run::Crashed(
                            status,
                            stderr.recv_timeout(time_left()).unwrap_or_default(),
                        );
                    }
                    None if time_left().is_zero() => break Run::TimedOut,
                    None => thread::sleep(Duration::from_micros(200)),
                }
            },
        };
        let _ = child.kill();
        child.wait()?;
        Ok(run)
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
