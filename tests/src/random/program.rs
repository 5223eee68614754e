//! A random program as data: SSA functions whose blocks take parameters where LLVM has phis.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::layout::Layout;
use super::types::{Space, Type};
use super::value::Value;

/// Names an instruction or a parameter, uniquely in the whole program.
pub type Local = usize;

/// The number of the function that is launched.
pub const KERNEL: usize = 0;

/// Every function's first parameters: the buffer of results, a buffer that is only read, and a scratch buffer.
pub const BUFFERS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Local(Local),
    Constant(Type, Value),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    /// An instruction or intrinsic that needs nothing but operands, by LLVM's name: `add`, `icmp slt`, `llvm.memcpy`.
    Named(&'static str),
    ExtractValue(Vec<usize>),
    InsertValue(Vec<usize>),
    /// With an operand, that many of the type.
    Alloca {
        ty: Type,
        align: u64,
    },
    GetElementPtr(Type),
    Load,
    Store,
    AtomicRmw(&'static str),
    CmpXchg,
    /// Calls its first operand, which has the signature of this number.
    Call(usize),
    /// Stores its first operand in a place of its own in the buffer of results, its second.
    Observe,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub result: Local,
    pub op: Op,
    pub operands: Vec<Operand>,
    /// The words after the opcode. The generator claims what it likes, and a run then strikes out what is untrue.
    pub flags: Vec<&'static str>,
    /// The alignment claimed for each address that it accesses. A run lowers these, too.
    pub aligns: Vec<u64>,
    /// An atomic's scope and orderings.
    pub ordering: String,
    /// Set if this only exists to make the operand at that index safe. It goes if a run never needs it.
    pub guards: Option<usize>,
}

impl Instruction {
    pub fn new(result: Local, op: Op, operands: Vec<Operand>) -> Self {
        Self { result, op, operands, flags: Vec::new(), aligns: Vec::new(), ordering: String::new(), guards: None }
    }
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub label: usize,
    pub arguments: Vec<Operand>,
}

/// A return or `unreachable` has no edge, a jump has one, and a branch two. A switch has its default and one a case.
#[derive(Clone, Debug, Default)]
pub struct Terminator {
    pub kind: Ending,
    /// The value returned; or the condition; or the value switched on, and then each case's.
    pub operands: Vec<Operand>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Unreachable,
    Return,
    Jump,
    Branch,
    Switch,
}

impl Terminator {
    pub fn jump(edge: Edge) -> Self {
        Self { kind: Ending::Jump, operands: Vec::new(), edges: vec![edge] }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub label: usize,
    pub parameters: Vec<Local>,
    pub instructions: Vec<Instruction>,
    pub terminator: Terminator,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub ty: Type,
    pub attributes: &'static str,
    /// The type that a `byval` pointer points to.
    pub by_value: Option<Type>,
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    pub result: Type,
    pub result_attributes: &'static str,
    pub variadic: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: usize,
    pub linkage: &'static str,
    pub attributes: &'static str,
    pub parameters: Vec<Local>,
    /// The entry block comes first.
    pub blocks: Vec<Block>,
}

impl Function {
    pub fn block(&self, label: usize) -> &Block {
        self.blocks.iter().find(|block| block.label == label).expect("edges lead to blocks of the same function")
    }

    /// The edges that lead to a block, each with the label that it comes from.
    pub fn incoming(&self, label: usize) -> impl Iterator<Item = (usize, &Edge)> {
        let edges = self.blocks.iter().flat_map(|block| block.terminator.edges.iter().map(|edge| (block.label, edge)));
        edges.filter(move |(_, edge)| edge.label == label)
    }
}

#[derive(Clone, Debug)]
pub struct Global {
    pub ty: Type,
    pub space: Space,
    pub linkage: &'static str,
    pub writable: bool,
    pub align: u64,
    /// Shared memory has none.
    pub initialiser: Option<Value>,
}

impl Global {
    /// Where it lies. One that is declared in the generic space is in global memory.
    pub fn home(&self) -> Space {
        if self.space == Space::Generic { Space::Global } else { self.space }
    }
}

/// One kernel with what it calls, the GPU that it is for, and the data that it runs on.
#[derive(Clone, Debug)]
pub struct Program {
    /// The number in `sm_NN`.
    pub gpu: u32,
    pub layout: Layout,
    /// Whether it is printed as an unoptimising front end would, with every value in a stack slot.
    pub unoptimised: bool,
    /// Whether arithmetic is printed as inline assembly, where one instruction does it.
    pub in_assembly: bool,
    /// The type of each [`Local`].
    pub types: Vec<Type>,
    pub signatures: Vec<Signature>,
    pub functions: BTreeMap<usize, Function>,
    pub globals: BTreeMap<usize, Global>,
    /// The kernel runs once for each of these contents of its read-only buffer.
    pub inputs: Vec<Vec<u8>>,
    /// What the scratch buffer holds at the start.
    pub scratch: Rc<[u8]>,
    /// The kernel's arguments after its buffers.
    pub arguments: Vec<Value>,
}

impl Program {
    pub fn new_local(&mut self, ty: Type) -> Local {
        self.types.push(ty);
        self.types.len() - 1
    }

    /// Adds a global variable, and returns its number.
    pub fn add_global(&mut self, global: Global) -> usize {
        let number = self.global_count();
        self.globals.insert(number, global);
        number
    }

    /// One more than the highest number of a global variable.
    pub fn global_count(&self) -> usize {
        self.globals.keys().next_back().map_or(0, |last| last + 1)
    }

    pub fn type_of<'a>(&'a self, operand: &'a Operand) -> &'a Type {
        match operand {
            Operand::Local(local) => &self.types[*local],
            Operand::Constant(ty, _) => ty,
        }
    }

    /// The kernel's parameters after its buffers, each with its argument.
    pub fn kernel_arguments(&self) -> impl Iterator<Item = (&Parameter, &Value)> {
        self.signatures[self.functions[&KERNEL].signature].parameters[BUFFERS..].iter().zip(&self.arguments)
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.functions.values().flat_map(|function| &function.blocks)
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.functions.values_mut().flat_map(|function| &mut function.blocks)
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks().flat_map(|block| &block.instructions)
    }

    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.blocks_mut().flat_map(|block| &mut block.instructions)
    }

    /// Makes every user of `local` use `replacement`.
    pub fn replace(&mut self, local: Local, replacement: &Operand) {
        for block in self.blocks_mut() {
            let in_instructions = block.instructions.iter_mut().flat_map(|instruction| &mut instruction.operands);
            let in_edges = block.terminator.edges.iter_mut().flat_map(|edge| &mut edge.arguments);
            for operand in in_instructions.chain(in_edges).chain(&mut block.terminator.operands) {
                if *operand == Operand::Local(local) {
                    *operand = replacement.clone();
                }
            }
        }
    }

    /// Where in the buffer of results each [`Op::Observe`] stores.
    pub fn observations(&self) -> Vec<Observation> {
        let mut end: u64 = 0;
        let observe = |instruction: &Instruction| {
            let ty = self.type_of(&instruction.operands[0]);
            // The bits between an odd width and the next byte would be unspecified.
            let odd_lane = ty.lane().filter(|lane| lane.bits() % 8 != 0);
            let wider = |bits: u32| crate::reference::ScalarType::Int(bits.next_power_of_two().max(8));
            let ty = odd_lane.map_or(ty.clone(), |lane| ty.with_lane(wider(lane.bits())));
            let (size, align) = (self.layout.store_size(&ty), self.layout.align(&ty).min(16));
            let offset = end.next_multiple_of(align);
            end = offset + size;
            Observation { instruction: instruction.result, ty, offset, size, align }
        };
        self.instructions().filter(|instruction| instruction.op == Op::Observe).map(observe).collect()
    }
}

/// The place of one result.
pub struct Observation {
    pub instruction: Local,
    /// The type that is stored.
    pub ty: Type,
    pub offset: u64,
    pub size: u64,
    pub align: u64,
}
