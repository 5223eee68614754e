//! The constraints of inline assembly: what each operand is, and where it must be.

use smallvec::SmallVec;

/// One numbered operand. Clobbers have no number, and PTX has nothing to clobber.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operand {
    /// A result, in a register of this many bits.
    Output(u32),
    Input(Input),
}

/// An operand that takes the next argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    /// A register of this many bits.
    Register(u32),
    /// The same, unless the argument is a constant.
    RegisterOrImmediate(u32),
    Immediate,
    /// Whichever the argument is.
    Anything,
    /// What the argument points to.
    Memory,
    /// The first contents of the result with this index, whose register has this many bits.
    Tied(usize, u32),
}

pub(crate) type Operands = SmallVec<[Operand; 16]>;

fn register_bits(letter: u8) -> Option<u32> {
    match letter {
        b'b' => Some(1),
        b'c' | b'h' => Some(16),
        b'r' | b'f' => Some(32),
        b'l' | b'N' | b'd' => Some(64),
        b'q' => Some(128),
        _ => None,
    }
}

/// The error is the first constraint that PTX has no meaning for.
pub(crate) fn parse(constraints: &str) -> Result<Operands, &[u8]> {
    let mut operands = Operands::new();
    // For each operand so far, its index among the results, until something is tied to it.
    let mut ranks = SmallVec::<[Option<usize>; 16]>::new();
    let mut results = 0;
    for constraint in constraints.as_bytes().split(|&byte| byte == b',') {
        let operand = match *constraint {
            [] | [b'~', ..] => continue,
            [b'=', letter] | [b'=', b'&', letter] => register_bits(letter).map(Operand::Output),
            [b'0'..=b'9', ..] => tied(constraint, &operands, &mut ranks),
            [letter] if let Some(bits) = register_bits(letter) => Some(Operand::Input(Input::Register(bits))),
            _ => alternatives(constraint),
        };
        operands.push(operand.ok_or(constraint)?);
        ranks.push(Some(results));
        results += usize::from(matches!(operand, Some(Operand::Output(_))));
    }
    Ok(operands)
}

fn tied(digits: &[u8], earlier: &[Operand], ranks: &mut [Option<usize>]) -> Option<Operand> {
    let number: usize = str::from_utf8(digits).ok()?.parse().ok()?;
    let Operand::Output(bits) = *earlier.get(number)? else { return None };
    Some(Operand::Input(Input::Tied(ranks[number].take()?, bits)))
}

/// A constraint with any number of letters, each of which is a way to meet it.
fn alternatives(constraint: &[u8]) -> Option<Operand> {
    let has = |wanted: &[u8]| constraint.iter().any(|letter| wanted.contains(letter));
    let input = match constraint.iter().copied().find_map(register_bits) {
        _ if has(b"{!") => return None,
        _ if has(b"*") => has(b"m").then_some(Input::Memory)?,
        bits if has(b"=") => return bits.map(Operand::Output),
        Some(bits) if has(b"in") => Input::RegisterOrImmediate(bits),
        Some(bits) => Input::Register(bits),
        None if has(b"X") => Input::Anything,
        None => has(b"insEF").then_some(Input::Immediate)?,
    };
    Some(Operand::Input(input))
}

impl Input {
    /// The width of the register that the argument may have to be in.
    pub fn bits(self) -> Option<u32> {
        match self {
            Input::Register(bits) | Input::RegisterOrImmediate(bits) | Input::Tied(_, bits) => Some(bits),
            Input::Immediate | Input::Anything | Input::Memory => None,
        }
    }
}
