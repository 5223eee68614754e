//! Trees of IR operations, with a type worked out for every node.

use ptxc_dsl::{Dag, Record, Records, Value};

use super::fields::Fields;
use super::mistake::{Mistake, Result};
use super::operand::Operand;
use super::types::Type;

#[derive(Clone)]
pub struct Tree<'a> {
    pub ty: Type,
    pub guards: Vec<Guard<'a>>,
    pub node: Node<'a>,
}

impl<'a> Tree<'a> {
    /// Every node, the root first.
    pub fn descendants(&self) -> Vec<&Tree<'a>> {
        let children = if let Node::Operation(_, children) = &self.node { &children[..] } else { &[] };
        std::iter::once(self).chain(children.iter().flat_map(Tree::descendants)).collect()
    }

    /// As the description writes it, without the types.
    pub fn display(&self, ins: &[Operand]) -> String {
        let node = match &self.node {
            Node::Operand(index) => format!("${}", ins[*index].name),
            Node::Constant(value) => value.to_string(),
            Node::Operation(operation, children) => {
                let children: Vec<_> = children.iter().map(|child| format!(" {}", child.display(ins))).collect();
                format!("({}{})", operation.name, children.join(","))
            }
        };
        self.guards.iter().fold(node, |inner, guard| match guard {
            Guard::Flag(name) | Guard::Helper(name) => format!("({name} {inner})"),
            Guard::OneUse => format!("(one_use {inner})"),
            Guard::Lane(lane) => format!("(Lane<{lane}> {inner})"),
        })
    }
}

#[derive(Clone)]
pub enum Node<'a> {
    Operation(Operation<'a>, Vec<Tree<'a>>),
    /// An index into `ins`.
    Operand(usize),
    Constant(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Guard<'a> {
    Flag(&'a str),
    OneUse,
    Lane(u8),
    Helper(&'a str),
}

impl<'a> Guard<'a> {
    fn read(record: Record<'a>) -> Result<Guard<'a>> {
        match record.name() {
            name if record.is_a("Flag") => Ok(Guard::Flag(name)),
            _ if record.is_a("Lane") => Ok(Guard::Lane(record.number("Index")?)),
            name if record.is_a("Helper") => Ok(Guard::Helper(name)),
            "one_use" => Ok(Guard::OneUse),
            name => Err(Mistake::new(format!("the guard `{name}` must be a `Flag` or a `Helper`"))),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub record: Record<'a>,
    /// That of the record.
    pub name: &'a str,
    pub ir_name: &'a str,
    pub is_commutative: bool,
    pub has_effects: bool,
    /// The signature's terms before and after its arrow. A single letter is a variable, and any other names a type.
    operands: &'a str,
    pub result: &'a str,
}

impl<'a> Operation<'a> {
    pub(super) fn read(record: Record<'a>) -> Result<Operation<'a>> {
        let signature = record.text("Signature")?.split_once("->");
        let (operands, result) = signature.ok_or_else(|| Mistake::new("an operation's signature needs a `->`"))?;
        let (name, ir_name) = (record.name(), record.text("IRName")?);
        let ir_name = if ir_name.is_empty() { name } else { ir_name };
        let (is_commutative, has_effects) = (record.is_a("Commutative"), record.is_a("Effect"));
        Ok(Operation { record, name, ir_name, is_commutative, has_effects, operands, result: result.trim() })
    }

    /// The term of each of `count` operands, if it can have that many.
    pub fn operand_terms(&self, count: usize) -> Option<Vec<&'a str>> {
        let mut terms: Vec<_> = self.operands.split_whitespace().collect();
        if terms.pop_if(|last| *last == "...").is_some() && count + 1 >= terms.len() {
            terms.resize(count, *terms.last()?);
        }
        (terms.len() == count).then_some(terms)
    }

    /// Whether its result tells nothing of its type, so that the selector goes by its first operand.
    pub fn is_keyed_by_operand(&self) -> bool {
        !is_variable(self.result) && !self.operands.trim().is_empty()
    }
}

pub(super) fn is_variable(term: &str) -> bool {
    term.len() == 1
}

/// Reads a tree over the operands `ins`, whose result must have the type `result`.
pub(super) fn read<'a>(dag: Dag<'a>, result: Type, ins: &[Operand<'a>], records: &'a Records) -> Result<Tree<'a>> {
    let reader = Reader { ins, records };
    reader.give_types(reader.dag(dag)?, Some(result))
}

/// A tree as it was written, where only some nodes have a type.
struct Draft<'a> {
    ty: Option<Type>,
    guards: Vec<Guard<'a>>,
    node: DraftNode<'a>,
}

enum DraftNode<'a> {
    Operation(Operation<'a>, Vec<(&'a str, Draft<'a>)>),
    Leaf(Node<'a>),
}

struct Reader<'a, 'r> {
    ins: &'r [Operand<'a>],
    records: &'a Records,
}

impl<'a> Reader<'a, '_> {
    fn dag(&self, dag: Dag<'a>) -> Result<Draft<'a>> {
        let head =
            dag.operator().as_record().filter(|head| ["Operation", "Guard", "Type"].iter().any(|c| head.is_a(c)));
        let head = head.ok_or_else(|| Mistake::new(format!("`{}` is no operation, guard or type", dag.operator())))?;
        let mut children = dag.args().map(|(value, name)| self.argument(value, name)).collect::<Result<Vec<_>>>()?;
        if head.is_a("Operation") {
            return self.operation(Operation::read(head)?, children);
        }
        let (Some(mut inner), true) = (children.pop(), children.is_empty()) else {
            return Err(Mistake::new("a guard or a type wraps exactly one tree"));
        };
        if head.is_a("Type") {
            inner.ty = Some(self.agree(&inner.node, inner.ty, Some(Type::read(head)?))?);
        } else {
            inner.guards.push(Guard::read(head)?);
        }
        Ok(inner)
    }

    fn operation(&self, operation: Operation<'a>, children: Vec<Draft<'a>>) -> Result<Draft<'a>> {
        let terms = operation.operand_terms(children.len());
        let terms = terms
            .ok_or_else(|| Mistake::new(format!("`{}` cannot have {} operands", operation.name, children.len())))?;
        let children: Vec<_> = terms.into_iter().zip(children).collect();
        let ty = self.term_type(operation.result, &children)?;
        Ok(Draft { ty, guards: Vec::new(), node: DraftNode::Operation(operation, children) })
    }

    fn argument(&self, value: Value<'a>, name: Option<&'a str>) -> Result<Draft<'a>> {
        let leaf = |ty, node| Ok(Draft { ty, guards: Vec::new(), node: DraftNode::Leaf(node) });
        match (value.as_dag(), value.as_int(), name) {
            (Some(dag), _, None) => self.dag(dag),
            (_, Some(constant), None) => leaf(None, Node::Constant(constant)),
            (_, _, Some(name)) if value.is_unset() => match self.ins.iter().position(|operand| operand.name == name) {
                Some(index) if self.ins[index].kind.types.len() == 1 => {
                    leaf(Some(self.ins[index].kind.types[0]), Node::Operand(index))
                }
                Some(_) => Err(Mistake::new(format!("the tuple `${name}` cannot be in a tree"))),
                None => Err(Mistake::new(format!("the tree has `${name}`, but `ins` has no operand of that name"))
                    .with_similar_operand(name, self.ins.iter().map(|operand| operand.name))),
            },
            _ => Err(Mistake::new(format!("`{value}` in a tree is no `$name`, integer or tree"))),
        }
    }

    /// The type that a term of a signature names, or that an operand gives to its variable.
    fn term_type(&self, term: &str, children: &[(&str, Draft)]) -> Result<Option<Type>> {
        match term {
            _ if is_variable(term) => Ok(children.iter().filter(|child| child.0 == term).find_map(|child| child.1.ty)),
            "void" => Ok(Some(Type::VOID)),
            _ => match self.records.def(term).filter(|record| record.is_a("Type")) {
                Some(record) => Type::read(record).map(Some),
                None => Err(Mistake::new(format!("`{term}` in an operation's signature is no type"))),
            },
        }
    }

    fn give_types(&self, draft: Draft<'a>, wanted: Option<Type>) -> Result<Tree<'a>> {
        let ty = self.agree(&draft.node, draft.ty, wanted)?;
        let node = match draft.node {
            DraftNode::Leaf(leaf) => leaf,
            DraftNode::Operation(operation, children) => {
                let wanted =
                    |term| if term == operation.result { Ok(Some(ty)) } else { self.term_type(term, &children) };
                let wanted = children.iter().map(|&(term, _)| wanted(term)).collect::<Result<Vec<_>>>()?;
                let children = children.into_iter().zip(wanted).map(|((_, child), ty)| self.give_types(child, ty));
                Node::Operation(operation, children.collect::<Result<_>>()?)
            }
        };
        Ok(Tree { ty, guards: draft.guards, node })
    }

    fn agree(&self, node: &DraftNode, own: Option<Type>, wanted: Option<Type>) -> Result<Type> {
        let name = || match node {
            DraftNode::Operation(operation, _) | DraftNode::Leaf(Node::Operation(operation, _)) => {
                format!("the result of `{}`", operation.name)
            }
            DraftNode::Leaf(Node::Operand(index)) => format!("`${}`", self.ins[*index].name),
            DraftNode::Leaf(Node::Constant(constant)) => format!("the constant {constant}"),
        };
        match (own, wanted) {
            (Some(own), Some(wanted)) if own != wanted => {
                Err(Mistake::new(format!("the types do not agree: {} is {own}, where {wanted} is needed", name())))
            }
            (Some(ty), _) | (_, Some(ty)) => Ok(ty),
            (None, None) => Err(Mistake::new(format!("nothing gives the type of {}", name()))
                .with_help("wrap it in its type, as in `(i16 (trunc $a))`")),
        }
    }
}
