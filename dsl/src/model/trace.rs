//! How a record came about: the chain of `defm` statements and loop iterations that made it.

use super::symbol::Symbol;
use super::term::Term;
use crate::source::Span;

/// A chain of steps. Records that were made together share its links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trace(u32);

impl Trace {
    pub const EMPTY: Trace = Trace(0);
}

#[derive(Clone, Copy)]
pub enum Step {
    /// A multiclass is named by a `defm`, or as the parent of another.
    Multiclass {
        span: Span,
        name: Symbol,
        is_defm: bool,
    },
    Iteration {
        span: Span,
        variable: Symbol,
        value: Term,
    },
}

enum Link {
    Step(Step),
    Join { inner: Trace, outer: Trace },
}

#[derive(Default)]
pub struct Traces {
    links: Vec<Link>,
}

impl Traces {
    fn push(&mut self, link: Link) -> Trace {
        self.links.push(link);
        Trace(self.links.len() as u32)
    }

    /// The chain `outer`, entered one step further.
    pub fn enter(&mut self, outer: Trace, step: Step) -> Trace {
        let inner = self.push(Link::Step(step));
        self.join(inner, outer)
    }

    pub fn join(&mut self, inner: Trace, outer: Trace) -> Trace {
        match (inner, outer) {
            (Trace::EMPTY, only) | (only, Trace::EMPTY) => only,
            _ => self.push(Link::Join { inner, outer }),
        }
    }

    /// The steps, innermost first.
    pub fn steps(&self, trace: Trace) -> impl Iterator<Item = Step> {
        let mut pending = smallvec::SmallVec::<[Trace; 8]>::from_slice(&[trace]);
        std::iter::from_fn(move || {
            loop {
                match self.links[pending.pop()?.0.checked_sub(1)? as usize] {
                    Link::Step(step) => return Some(step),
                    Link::Join { inner, outer } => pending.extend([outer, inner]),
                }
            }
        })
    }

    pub fn bytes(&self) -> usize {
        self.links.len() * size_of::<Link>()
    }
}
