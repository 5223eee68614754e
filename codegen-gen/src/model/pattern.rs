//! Patterns, and the flat lists of tests that they come to.

use ptxc_dsl::Record;

use super::fields::Fields;
use super::instruction::Instruction;
use super::kinds::Kinds;
use super::mistake::{Mistake, Result};
use super::operand::{Form, value_types};
use super::tree::{self, Guard, Node, Operation, Tree, is_variable};
use super::types::{Scalar, Type};
use super::validity;

/// An `Inst` record.
pub struct Pattern<'a> {
    pub record: Record<'a>,
    pub instruction: Instruction<'a>,
    pub tree: Tree<'a>,
    pub priority: i64,
    /// The operation at the root, and the type that the selector finds the pattern by.
    pub root: Operation<'a>,
    pub key: Type,
}

/// The way from the root of a tree to a node: which operand to take at each step.
pub type Path = Vec<u8>;

/// One way for a pattern to match. Commutative operations give a pattern several.
#[derive(Clone)]
pub struct Rule<'a> {
    /// An index into the description's patterns.
    pub pattern: usize,
    /// A node's tests come after those of its parent. Those that the root's operation and key imply are left out.
    pub tests: Vec<(Path, Test<'a>)>,
    /// Where each of `ins` is.
    pub places: Vec<Path>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Test<'a> {
    /// The name of its operation, and how many operands that has.
    Operation(&'a str, u8),
    Type(Type),
    /// It is a pointer into one of these spaces.
    Spaces(u128),
    Guard(Guard<'a>),
    /// It is the constant with these bits.
    Constant(u64),
    /// It is a constant in this range.
    Range(i64, i64),
    /// It is the same value as another.
    Same(Path),
}

/// How many values a rule can look at.
const MAX_NODES: usize = 16;

impl<'a> Pattern<'a> {
    pub(super) fn read(record: Record<'a>, kinds: &mut Kinds<'a, '_>) -> Result<Pattern<'a>> {
        let instruction = Instruction::read(record, kinds)?;
        let result = match value_types(&instruction.outs)[..] {
            [] => Type::VOID,
            [result] => result,
            _ => return Err(Mistake::new("a pattern has at most one result")),
        };
        let tree = tree::read(record.dag("Tree")?, result, &instruction.ins, kinds.records)?;
        let Node::Operation(root, children) = &tree.node else {
            return Err(Mistake::new("the root of a pattern is an operation"));
        };
        validity::check_pattern(&tree, kinds)?;
        let key = children.first().filter(|_| root.is_keyed_by_operand()).map_or(result, |first| first.ty);
        let key = key.as_matched().ok_or_else(|| Mistake::new("this pattern's pointer needs a width"))?;

        let nodes = tree.descendants();
        if nodes.len() > MAX_NODES {
            return Err(Mistake::new(format!("a pattern has at most {MAX_NODES} nodes")));
        }
        for (index, operand) in instruction.ins.iter().enumerate() {
            if !nodes.iter().any(|tree| matches!(tree.node, Node::Operand(used) if used == index)) {
                return Err(Mistake::new(format!("the tree lacks the operand `${}`", operand.name)));
            }
            let has_gaps = matches!(&operand.kind.form, Form::Modifier(choices) if choices.contains(&None));
            if has_gaps || matches!(operand.kind.form, Form::Immediate { step: 2.., .. }) {
                return Err(Mistake::new(format!("a pattern matches a whole range, and `${}` has gaps", operand.name)));
            }
        }
        if nodes
            .iter()
            .any(|tree| matches!(tree.node, Node::Constant(value) if constant_bits(value, tree.ty).is_none()))
        {
            return Err(Mistake::new("a constant in a pattern is an integer, an f32 or an f64"));
        }
        let is_access = |tree: &&Tree| matches!(&tree.node, Node::Operation(operation, _) if operation.has_effects);
        if nodes[1..].iter().any(is_access) {
            return Err(Mistake::new("an operation with effects cannot be folded into another, as that would move it"));
        }
        Ok(Pattern { record, priority: record.number("Priority")?, root: *root, key, tree, instruction })
    }

    /// The distinct ways in which the pattern at `index` can match.
    pub(super) fn rules(&self, index: usize) -> Vec<Rule<'a>> {
        let mut rules: Vec<Rule> = Vec::new();
        for tree in self.orders(&self.tree) {
            let mut flat =
                Flattener { pattern: self, tests: Vec::new(), places: vec![None; self.instruction.ins.len()] };
            flat.visit(&tree, Path::new(), true);
            if rules.iter().all(|rule| rule.tests != flat.tests) {
                rules.push(Rule {
                    pattern: index,
                    tests: flat.tests,
                    places: flat.places.into_iter().flatten().collect(),
                });
            }
        }
        rules
    }

    /// The tree with the operands of its commutative operations in every order. The optimiser puts a constant
    /// second, so none is moved to the front.
    fn orders(&self, tree: &Tree<'a>) -> Vec<Tree<'a>> {
        let Node::Operation(operation, children) = &tree.node else { return vec![tree.clone()] };
        let mut lists = vec![Vec::new()];
        for child in children {
            let choices = self.orders(child);
            lists = lists
                .iter()
                .flat_map(|list| choices.iter().map(|c| [list, std::slice::from_ref(c)].concat()))
                .collect();
        }
        if operation.is_commutative && children.get(1).is_some_and(|second| !self.is_constant(second)) {
            let mut swapped = lists.clone();
            swapped.iter_mut().for_each(|list| list.swap(0, 1));
            lists.extend(swapped);
        }
        let rebuild = |list| Tree { ty: tree.ty, guards: tree.guards.clone(), node: Node::Operation(*operation, list) };
        lists.into_iter().map(rebuild).collect()
    }

    fn is_constant(&self, tree: &Tree) -> bool {
        match tree.node {
            Node::Operand(index) => self.range_of(index).is_some(),
            Node::Constant(_) => true,
            Node::Operation(..) => false,
        }
    }

    /// The values of an operand that must be a constant.
    fn range_of(&self, operand: usize) -> Option<(i64, i64)> {
        match &self.instruction.ins[operand].kind.form {
            Form::Immediate { min, max, .. } => Some((*min, *max)),
            Form::Modifier(choices) => Some((0, choices.len() as i64 - 1)),
            _ => None,
        }
    }

    /// The helper whose result is printed in place of a constant operand.
    pub fn transform_of(&self, operand: usize) -> Option<&'a str> {
        let leaves =
            self.tree.descendants().into_iter().filter(|tree| matches!(tree.node, Node::Operand(i) if i == operand));
        let helper = |guard: &Guard<'a>| if let Guard::Helper(name) = *guard { Some(name) } else { None };
        leaves.flat_map(|leaf| &leaf.guards).find_map(helper)
    }
}

/// The bits of a number in each lane of `ty`.
fn constant_bits(value: i64, ty: Type) -> Option<u64> {
    match ty.scalar {
        Scalar::Int(bits @ 1..=64) => Some(value as u64 & u64::MAX >> (64 - bits)),
        Scalar::Float => Some((value as f32).to_bits().into()),
        Scalar::Double => Some((value as f64).to_bits()),
        _ => None,
    }
}

struct Flattener<'p, 'a> {
    pattern: &'p Pattern<'a>,
    tests: Vec<(Path, Test<'a>)>,
    places: Vec<Option<Path>>,
}

impl<'a> Flattener<'_, 'a> {
    fn visit(&mut self, tree: &Tree<'a>, path: Path, type_is_known: bool) {
        let mut tests = Vec::new();
        match tree.node {
            Node::Operation(operation, ref children) if !path.is_empty() => {
                tests.push(Test::Operation(operation.name, children.len() as u8));
            }
            Node::Operation(..) => {}
            Node::Constant(value) => tests.extend(constant_bits(value, tree.ty).map(Test::Constant)),
            Node::Operand(index) => match &self.places[index] {
                Some(first) => tests.push(Test::Same(first.clone())),
                None => {
                    tests.extend(self.pattern.range_of(index).map(|(min, max)| Test::Range(min, max)));
                    self.places[index] = Some(path.clone());
                }
            },
        }
        tests.extend(tree.ty.as_matched().filter(|_| !type_is_known).map(Test::Type));
        tests.extend(tree.ty.spaces().map(Test::Spaces));
        let mut guards = tree.guards.clone();
        guards.sort();
        tests.extend(guards.into_iter().map(Test::Guard));
        self.tests.extend(tests.into_iter().map(|test| (path.clone(), test)));

        let Node::Operation(operation, children) = &tree.node else { return };
        let terms = operation.operand_terms(children.len()).expect("the tree was checked");
        let key = terms.first().filter(|_| path.is_empty() && operation.is_keyed_by_operand());
        for (index, (child, term)) in children.iter().zip(&terms).enumerate() {
            let is_known =
                !is_variable(term) || *term == operation.result || key == Some(term) || terms[..index].contains(term);
            self.visit(child, [&path[..], &[index as u8]].concat(), is_known);
        }
    }
}
