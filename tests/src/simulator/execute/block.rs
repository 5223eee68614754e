//! Schedules the threads of a block, and lets them meet at barriers and warp collectives.

use super::thread::{Context, State, Thread};
use crate::simulator::error::{Error, ErrorKind};
use crate::simulator::program::{Barrier, Collective, Tally};
use crate::simulator::semantics::special::WARP_SIZE;
use crate::simulator::semantics::warp::Meeting;

/// How many ops a thread executes before the next one's turn. It is short enough to let spin locks through, and to
/// interleave compare-and-swap loops now and then.
const TURN: u64 = 97;
const BARRIERS: usize = 16;

/// The threads that have reached one barrier.
#[derive(Default)]
struct Arrivals<'m> {
    count: u64,
    /// How many brought a true predicate.
    votes: u64,
    waiting: Vec<(usize, &'m Barrier)>,
    /// Whether it waits for the whole block.
    is_for_all: bool,
}

impl<'m> Arrivals<'m> {
    fn release(&mut self, threads: &mut [Thread<'m>]) -> Result<(), Error> {
        let Self { count, votes, mut waiting, .. } = std::mem::take(self);
        waiting.sort_by_key(|&(rank, _)| rank);
        for pair in waiting.windows(2) {
            let [(first, one), (second, other)] = [pair[0], pair[1]];
            if first / WARP_SIZE == second / WARP_SIZE && one.aligned && !std::ptr::eq(one, other) {
                return Err(threads[second].error(ErrorKind::Fault, "a warp is split over two aligned barriers"));
            }
        }
        for (rank, barrier) in waiting {
            let result = match barrier.tally {
                Tally::Count => votes,
                Tally::All => (votes == count).into(),
                Tally::Any => (votes > 0).into(),
            };
            threads[rank].set(barrier.result, result);
            threads[rank].state = State::Ready;
        }
        Ok(())
    }
}

/// Runs a block's threads to their ends.
pub fn run<'m>(threads: &mut [Thread<'m>], context: &mut Context<'m>, step_limit: u64) -> Result<(), Error> {
    let mut barriers: [Arrivals; BARRIERS] = Default::default();
    loop {
        for rank in 0..threads.len() {
            let thread = &mut threads[rank];
            if !matches!(thread.state, State::Ready) {
                continue;
            }
            thread.run(context, TURN)?;
            if context.steps > step_limit {
                return Err(thread.error(ErrorKind::StepLimit, &format!("still running after {step_limit} steps")));
            }
            if let State::AtBarrier(barrier) = thread.state {
                arrive(threads, rank, barrier, &mut barriers)?;
            }
        }
        threads.chunks_mut(WARP_SIZE).try_for_each(meet)?;
        let alive = threads.iter().filter(|thread| !matches!(thread.state, State::Exited)).count() as u64;
        if let Some(full) = barriers.iter_mut().find(|arrivals| arrivals.is_for_all && arrivals.count >= alive) {
            full.release(threads)?;
        }
        if !threads.iter().any(|thread| matches!(thread.state, State::Ready)) {
            let stuck = threads.iter().find(|thread| !matches!(thread.state, State::Exited));
            return stuck.map_or(Ok(()), |thread| Err(thread.error(ErrorKind::Fault, "deadlock")));
        }
    }
}

fn arrive<'m>(
    threads: &mut [Thread<'m>],
    rank: usize,
    barrier: &'m Barrier,
    all: &mut [Arrivals<'m>],
) -> Result<(), Error> {
    let block_size = threads.len() as u64;
    let thread = &mut threads[rank];
    let arrivals = all.get_mut(thread.get(barrier.id) as usize);
    let arrivals = arrivals.ok_or_else(|| thread.error(ErrorKind::Fault, "there is no such barrier"))?;
    arrivals.count += 1;
    arrivals.votes += thread.get(barrier.predicate);
    arrivals.is_for_all = barrier.threads.is_none();
    if barrier.waits {
        arrivals.waiting.push((rank, barrier));
    } else {
        thread.state = State::Ready;
    }
    match barrier.threads {
        Some(expected) if arrivals.count >= thread.get(expected).min(block_size) => arrivals.release(threads),
        _ => Ok(()),
    }
}

/// The lanes of a warp for which `test` holds.
fn lanes<'m>(warp: &[Thread<'m>], test: impl Fn(&Thread<'m>) -> bool) -> u32 {
    warp.iter().enumerate().filter(|(_, thread)| test(thread)).map(|(lane, _)| 1 << lane).sum()
}

/// Executes each collective of a warp whose members are all there.
fn meet(warp: &mut [Thread]) -> Result<(), Error> {
    for lane in 0..warp.len() {
        let State::AtCollective(ours @ Collective { members: Some(slot), .. }) = warp[lane].state else { continue };
        let named = warp[lane].get(*slot);
        if named >> lane & 1 == 0 {
            return Err(warp[lane].error(ErrorKind::Fault, "the thread is not in its own member mask"));
        }
        let members = named as u32 & lanes(warp, |thread| !matches!(thread.state, State::Exited));
        let present = lanes(warp, |thread| match thread.state {
            State::AtCollective(theirs) => {
                theirs.name == ours.name && theirs.members.map(|m| thread.get(m)) == Some(named)
            }
            _ => false,
        });
        if members & !present == 0 {
            exchange(warp, members);
        }
    }
    // Without a member mask, lanes converge as far as they can: once none can move, the hindmost go first.
    let unmasked = warp.iter().filter_map(|thread| match thread.state {
        State::AtCollective(collective) if collective.members.is_none() => Some((thread.line(), collective)),
        _ => None,
    });
    if let Some((_, first)) = unmasked.min_by_key(|&(line, _)| line)
        && lanes(warp, |thread| matches!(thread.state, State::Ready)) == 0
    {
        exchange(
            warp,
            lanes(warp, |thread| matches!(thread.state, State::AtCollective(at) if std::ptr::eq(at, first))),
        );
    }
    Ok(())
}

fn exchange(warp: &mut [Thread], members: u32) {
    let sources = std::array::from_fn(|lane| match warp.get(lane) {
        Some(thread @ Thread { state: State::AtCollective(at), .. }) => at.sources.map(|slot| thread.get(slot)),
        _ => [0; 3],
    });
    let meeting = Meeting { members, sources };
    for lane in meeting.lanes() {
        let thread = &mut warp[lane];
        if let State::AtCollective(collective) = std::mem::replace(&mut thread.state, State::Ready) {
            let (result, predicate) = (collective.run)(&collective.mode, &meeting, lane);
            thread.set(collective.result, result);
            thread.set(collective.predicate, predicate.into());
        }
    }
}
