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
pub(crate) fn parse(constraints: &str) -> Result<Operands, &str> {
    let mut operands = Operands::new();
    // For each operand so far, how many results come before it.
    let mut ranks = SmallVec::<[usize; 16]>::new();
    let mut results = 0;
    for constraint in constraints.split(',').filter(|constraint| !constraint.is_empty() && !constraint.starts_with('~'))
    {
        let letters = constraint.trim_start_matches(['=', '&', '%', '*']);
        let has = |wanted: &[u8]| letters.bytes().any(|letter| wanted.contains(&letter));
        let bits = letters.bytes().find_map(register_bits);
        let operand = match (letters.parse::<usize>(), bits) {
            _ if letters.starts_with(['{', '!']) => None,
            _ if constraint.contains('*') => has(b"m").then_some(Operand::Input(Input::Memory)),
            (_, bits) if constraint.starts_with('=') => bits.map(Operand::Output),
            (Ok(number), _) => match operands.get(number) {
                Some(&Operand::Output(bits)) => Some(Operand::Input(Input::Tied(ranks[number], bits))),
                _ => None,
            },
            (_, Some(bits)) if has(b"in") => Some(Operand::Input(Input::RegisterOrImmediate(bits))),
            (_, Some(bits)) => Some(Operand::Input(Input::Register(bits))),
            _ if has(b"X") => Some(Operand::Input(Input::Anything)),
            _ => has(b"insEF").then_some(Operand::Input(Input::Immediate)),
        };
        operands.push(operand.ok_or(constraint)?);
        ranks.push(results);
        results += usize::from(matches!(operand, Some(Operand::Output(_))));
    }
    Ok(operands)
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
