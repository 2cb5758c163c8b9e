//! Running a program on one input, whatever it does: in a process of its own, or in a harness.

use super::child::Child;
use super::confinement::Confinement;
use super::meter::{Allowance, Meter};
use i18n::{Lang, say};
use judge::encoding::decode_output;
use judge::{End, Run};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Room for debugging lines, which shouldn't hide the answer. The harnesses have the same limit.
const MOST_OUTPUT: usize = 1 << 20;
const MOST_FROM_COMMAND: usize = 64 << 10;
/// For a dead process's pipes to close.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Any other variable might change how a program runs, as `PYTHONUNBUFFERED` does, or hold a secret.
const KEPT_VARIABLES: &str = "PATH PATHEXT HOME USERPROFILE LOCALAPPDATA SystemRoot JAVA_HOME \
    LD_LIBRARY_PATH DEVELOPER_DIR SDKROOT PYENV_VERSION";

/// How to start a program.
#[derive(Clone, Default)]
pub(super) struct Launch {
    /// Its name, then its arguments.
    pub(super) words: Vec<OsString>,
    /// `None` for the user's own command, which runs where they are.
    pub(super) folder: Option<PathBuf>,
    pub(super) confinement: Option<Confinement>,
}

impl Launch {
    pub(super) fn command(words: &[OsString]) -> Self {
        Self { words: words.into(), ..Default::default() }
    }

    fn spawn(&self) -> io::Result<Child> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            if let Some(confinement) = &self.confinement {
                command = confinement.command(&self.words, folder)?;
            }
            let kept = KEPT_VARIABLES.split_whitespace();
            command.env_clear().envs(kept.flat_map(|name| Some((name, std::env::var_os(name)?))));
            command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
            // The session reads compilers' complaints, so they must be in English.
            command.env("LC_ALL", "C");
        }
        Child::spawn(command)
    }

    /// Why it couldn't be started.
    pub(super) fn explain(&self, error: &io::Error, lang: Lang) -> String {
        let name = self.words[0].to_string_lossy();
        match error.kind() {
            ErrorKind::NotFound if !name.contains(['/', '\\']) => say!(lang, checkNotOnPath, name),
            ErrorKind::NotFound => say!(lang, checkNotFound, name),
            _ => say!(lang, checkNotRunnable, name, error),
        }
    }

    /// In a process of its own.
    pub(super) fn run(&self, input: &str, allowance: Allowance) -> io::Result<Run> {
        let most = if self.folder.is_some() { MOST_OUTPUT } else { MOST_FROM_COMMAND };
        let mut child = self.spawn()?;
        let mut meter = Meter::start(child.0.id(), allowance);
        // A board is too small to fill a pipe, and a program is free not to read it.
        let _ = child.0.stdin().take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        let stdout = head(child.0.stdout().take(), most);
        let stderr = ends(child.0.stderr().take());

        let output = meter.receive(&stdout).ok();
        let mut run = match &output {
            Some(output) if output.len() > most => {
                Run { ending: End::Flooded, ..Default::default() }
            }
            // With no output yet, what it started may be holding the pipe open, though it has ended itself.
            _ => ended(child.wait(&mut meter), &meter),
        };
        child.kill();
        let rest = |pipe: &Receiver<Vec<u8>>| pipe.recv_timeout(LAST_WORDS).unwrap_or_default();
        run.output = decode_output(&output.unwrap_or_else(|| rest(&stdout)));
        run.errors = decode_output(&rest(&stderr));
        Ok(run)
    }
}

fn ended(status: Option<ExitStatus>, meter: &Meter) -> Run {
    let (ending, status) = match status {
        None => return meter.stopped_run(),
        Some(status) if status.success() => (End::Finished, String::new()),
        Some(status) => {
            (End::Crashed, status.code().map_or(status.to_string(), |code| format!("exit {code}")))
        }
    };
    Run { ending, status, ms: meter.ms(), ..Default::default() }
}

/// One process that runs the program on input after input. It takes a line for each, with slashes
/// for line breaks, and answers with a line of JSON. Its first answer is about compiling.
pub(super) struct Harness {
    child: Child,
    answers: Receiver<Run>,
    errors: Receiver<Vec<u8>>,
    pub(super) is_spent: bool,
}

impl Harness {
    pub(super) fn start(launch: &Launch) -> io::Result<(Self, Run)> {
        let mut child = launch.spawn()?;
        let (sender, answers) = mpsc::channel();
        let stdout = child.0.stdout().take().ok_or(ErrorKind::BrokenPipe)?;
        thread::spawn(move || {
            let lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
            // The runtime may print a warning of its own.
            lines
                .flat_map(|line| serde_json::from_slice(&line))
                .try_for_each(|run| sender.send(run))
        });
        let errors = ends(child.0.stderr().take());
        let mut harness = Self { child, answers, errors, is_spent: false };
        let built = harness.answer(Allowance::FOR_TOOLS);
        harness.is_spent = built.ending != End::Finished;
        Ok((harness, built))
    }

    pub(super) fn run(&mut self, input: &str, allowance: Allowance) -> Run {
        let line = input.replace('\n', "/") + "\n";
        let _ = self.child.0.stdin().as_mut().map(|stdin| stdin.write_all(line.as_bytes()));
        self.answer(allowance)
    }

    fn answer(&mut self, allowance: Allowance) -> Run {
        let mut meter = Meter::start(self.child.0.id(), allowance);
        let mut run = match meter.receive(&self.answers) {
            Ok(run) => {
                self.is_spent = run.ending.halts();
                // The harness times by the clock, which is finer for a short run.
                return Run { ms: run.ms.min(meter.ms()), ..run };
            }
            Err(RecvTimeoutError::Timeout) => meter.stopped_run(),
            Err(RecvTimeoutError::Disconnected) => ended(self.child.wait(&mut meter), &meter),
        };
        if run.ending == End::Finished {
            // The program left by a way that the harness doesn't know, and its output went with it.
            run.ending = End::Unsupported;
            run.status = "exit".into();
        }
        self.is_spent = true;
        self.child.kill();
        run.errors = decode_output(&self.errors.recv_timeout(LAST_WORDS).unwrap_or_default());
        run
    }
}

/// Sends what comes down a pipe, once it closes or has given more than `most`.
fn head(pipe: Option<impl Read + Send + 'static>, most: usize) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe?.take(most as u64 + 1).read_to_end(&mut bytes);
        sender.send(bytes).ok()
    });
    receiver
}

/// Sends the first and last lines of what comes down a pipe, once it closes.
fn ends(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    const KEPT: usize = 32 << 10;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = pipe?;
        let mut bytes = Vec::new();
        while pipe.by_ref().take(KEPT as u64).read_to_end(&mut bytes).is_ok_and(|read| read > 0) {
            if bytes.len() > 3 * KEPT {
                // A cut between lines splits no character, in any encoding.
                let line_at = |from: usize| {
                    from + bytes[from..][..KEPT / 2]
                        .iter()
                        .position(|&byte| byte == b'\n')
                        .unwrap_or(0)
                };
                bytes.drain(line_at(KEPT)..line_at(bytes.len() - KEPT));
            }
        }
        sender.send(bytes).ok()
    });
    receiver
}
