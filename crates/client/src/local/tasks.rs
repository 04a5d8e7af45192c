//! Running the table's jobs.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use battleship_language::Language;

use crate::Notify;

/// Work for another thread. Its argument is a function by which it reports progress.
type Task<T> = Box<dyn FnOnce(&dyn Fn(T)) -> T + Send>;

/// Runs each task when its result is asked for or, once there is somebody to notify, at once on a thread of its own.
pub struct Tasks<T> {
    waiting: VecDeque<Task<T>>,
    /// The task whose progress is being waited on, while there is nobody to notify.
    running: Option<Receiver<T>>,
    notify: Option<Notify>,
    finish: Sender<T>,
    finished: Receiver<T>,
}

impl<T: Send + 'static> Tasks<T> {
    pub fn new() -> Self {
        let (finish, finished) = mpsc::channel();
        Self {
            waiting: VecDeque::new(),
            running: None,
            notify: None,
            finish,
            finished,
        }
    }

    pub fn start(&mut self, task: impl FnOnce() -> T + Send + 'static) {
        self.start_telling(Box::new(|_| task()));
    }

    /// Starts a task that reports progress. Each report arrives as a result, ahead of the task's final one.
    pub fn start_telling(&mut self, task: Task<T>) {
        match self.notify.clone() {
            Some(notify) => spawn(task, self.finish.clone(), move || notify()),
            None => self.waiting.push_back(task),
        }
    }

    pub fn run_in_background(&mut self, notify: Notify) {
        self.notify = Some(notify);
        for task in std::mem::take(&mut self.waiting) {
            self.start_telling(task);
        }
    }

    pub fn next_result(&mut self) -> Option<T> {
        loop {
            if let Some(result) = self
                .running
                .as_ref()
                .and_then(|running| running.recv().ok())
            {
                return Some(result);
            }
            let Some(task) = self.waiting.pop_front() else {
                return self.finished.try_recv().ok();
            };
            let (tell, running) = mpsc::channel();
            spawn(task, tell, || ());
            self.running = Some(running);
        }
    }
}

fn spawn<T: Send + 'static>(task: Task<T>, results: Sender<T>, notify: impl Fn() + Send + 'static) {
    let language = Language::current();
    thread::spawn(move || {
        language.adopt();
        let tell = |result| {
            if results.send(result).is_ok() {
                notify();
            }
        };
        tell(task(&tell));
    });
}
