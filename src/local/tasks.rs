//! Running the table's jobs.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::host::Notify;

/// Runs each task when its result is asked for or, once there is somebody to notify, at once on a thread of its own.
pub struct Tasks<T> {
    waiting: VecDeque<Box<dyn FnOnce() -> T + Send>>,
    notify: Option<Notify>,
    finish: Sender<T>,
    finished: Receiver<T>,
}

impl<T: Send + 'static> Tasks<T> {
    pub fn new() -> Self {
        let (finish, finished) = mpsc::channel();
        Self {
            waiting: VecDeque::new(),
            notify: None,
            finish,
            finished,
        }
    }

    pub fn start(&mut self, task: impl FnOnce() -> T + Send + 'static) {
        let Some(notify) = self.notify.clone() else {
            self.waiting.push_back(Box::new(task));
            return;
        };
        let finish = self.finish.clone();
        std::thread::spawn(move || {
            if finish.send(task()).is_ok() {
                notify();
            }
        });
    }

    pub fn run_in_background(&mut self, notify: Notify) {
        self.notify = Some(notify);
        for task in std::mem::take(&mut self.waiting) {
            self.start(task);
        }
    }

    pub fn next_result(&mut self) -> Option<T> {
        match self.waiting.pop_front() {
            Some(task) => Some(task()),
            None => self.finished.try_recv().ok(),
        }
    }
}
