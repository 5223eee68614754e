//! The order in which patterns are tried, and the checks that it is clear and leaves each a chance.

use std::cmp::Reverse;

use super::mistake::{Mistake, Mistakes};
use super::pattern::{Pattern, Rule, Test};
use super::tree::Guard;

/// The rules of all patterns, grouped by operation and type, with the best of each group first.
pub(super) fn order_rules<'a>(patterns: &[Pattern<'a>], mistakes: &mut Mistakes<'a>) -> Vec<Rule<'a>> {
    let group = |rule: &Rule| (patterns[rule.pattern].root.name, patterns[rule.pattern].key);
    let mut rules: Vec<_> = patterns.iter().enumerate().flat_map(|(index, pattern)| pattern.rules(index)).collect();
    rules.sort_by_cached_key(|rule| (group(rule), Reverse(rank(rule, patterns))));
    for rivals in rules.chunk_by(|a, b| group(a) == group(b)) {
        for (index, later) in rivals.iter().enumerate() {
            for earlier in rivals[..index].iter().filter(|earlier| earlier.pattern != later.pattern) {
                check_pair(earlier, later, patterns, mistakes);
            }
        }
    }
    rules
}

/// Higher is better: priority, operations folded, conditions, and then how much it needs of the target.
fn rank(rule: &Rule, patterns: &[Pattern]) -> impl Ord + use<> {
    let count = |is: fn(&Test) -> bool| rule.tests.iter().filter(|(_, test)| is(test)).count();
    let operations = count(|test| matches!(test, Test::Operation(..)));
    let conditions = count(|test| !matches!(test, Test::Operation(..) | Test::Type(_) | Test::Spaces(_)));
    let pattern = &patterns[rule.pattern];
    let requirement = pattern.instruction.requirement;
    (pattern.priority, operations, conditions, requirement.gpus.count_zeros(), requirement.ptx)
}

fn check_pair<'a>(earlier: &Rule, later: &Rule, patterns: &[Pattern<'a>], mistakes: &mut Mistakes<'a>) {
    let (first, second) = (&patterns[earlier.pattern], &patterns[later.pattern]);
    let (first_needs, second_needs) = (first.instruction.requirement, second.instruction.requirement);
    let pairs = || earlier.tests.iter().flat_map(|a| later.tests.iter().filter(|b| a.0 == b.0).map(|b| (&a.1, &b.1)));
    if first_needs.and(second_needs).gpus == 0 || pairs().any(|(a, b)| excludes(a, b) || excludes(b, a)) {
        return;
    }
    let subject = format!("`{}` on {}", second.root.name, second.key);
    let is_implied =
        |(path, test): &(_, Test)| later.tests.iter().any(|other| other.0 == *path && implies(&other.1, test));
    if rank(earlier, patterns) == rank(later, patterns) {
        let mistake = Mistake::new(format!("this pattern for {subject} overlaps another, with no order between them"))
            .with_help("make them disjoint, or give one a higher `Priority`");
        mistakes.report(second.record, mistake, Some((first.record, "the other pattern")));
    } else if second_needs.implies(first_needs) && earlier.tests.iter().all(is_implied) {
        let mistake = Mistake::new(format!("this pattern for {subject} can never fire"));
        mistakes.report(
            second.record,
            mistake,
            Some((first.record, "this one is tried first, and matches whatever it does")),
        );
    }
}

/// Whether no value passes both tests.
fn excludes(a: &Test, b: &Test) -> bool {
    match (a, b) {
        (Test::Operation(..), Test::Operation(..))
        | (Test::Type(_), Test::Type(_))
        | (Test::Constant(_), Test::Constant(_))
        | (Test::Guard(Guard::Lane(_)), Test::Guard(Guard::Lane(_))) => a != b,
        (Test::Operation(..), Test::Constant(_) | Test::Range(..)) => true,
        (Test::Spaces(a), Test::Spaces(b)) => a & b == 0,
        (Test::Range(_, max), Test::Range(min, _)) => max < min,
        _ => false,
    }
}

/// Whether every value that passes `a` passes `b`.
fn implies(a: &Test, b: &Test) -> bool {
    match (a, b) {
        (Test::Spaces(a), Test::Spaces(b)) => a & b == *a,
        (Test::Range(min, max), Test::Range(low, high)) => low <= min && max <= high,
        (Test::Constant(bits), Test::Range(low, high)) => {
            i64::try_from(*bits).is_ok_and(|n| (low..=high).contains(&&n))
        }
        _ => a == b,
    }
}
