//! Long work that can be done a slice at a time, so that a page stays alive.
//!
//! The work is written as an ordinary `async fn` that calls [`pause`] now and then. Nothing ever
//! waits for anything, so there is no runtime: whoever holds the [`Job`] just runs it again.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause. It mustn't be called again once it has given a result.
    pub fn run(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.run() {
                return result;
            }
        }
    }
}

/// One job can be a part of another.
impl<T> Future for Job<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<T> {
        self.0.as_mut().poll(context)
    }
}

pub async fn pause() {
    let mut has_paused = false;
    let poll = |_: &mut Context| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(poll).await;
}
