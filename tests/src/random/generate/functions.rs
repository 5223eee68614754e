//! The kernel, the functions that it calls, and the calls.

use super::state::{Body, Callee, Entry, Generator, Region, Slot, number};
use crate::random::features::Feature;
use crate::random::program::{BUFFERS, Ending, Function, KERNEL, Op, Operand, Parameter, Signature};
use crate::random::types::{Space, Type};
use crate::random::value::Value;
use crate::reference::ScalarType;

/// How much of the input and of the scratch buffer is a region.
pub const BUFFER_BYTES: u64 = 64;

const RECURSION_DEPTH: u64 = 3;

impl Generator {
    fn extension(&mut self, ty: &Type) -> &'static str {
        let is_small = matches!(ty, Type::Scalar(ScalarType::Int(..32)));
        if is_small { self.rng.pick(&["", "signext", "zeroext"]) } else { "" }
    }

    fn parameter(&mut self, ty: Type) -> Parameter {
        if self.sometimes(Feature::ByValue, 35) && self.program.layout.size(&ty) > 0 {
            return Parameter { ty: Type::pointer(Space::Generic), attributes: "", by_value: Some(ty) };
        }
        Parameter { attributes: self.extension(&ty), ty, by_value: None }
    }

    pub fn kernel(&mut self) {
        let ty = Type::pointer(self.rng.pick(&[Space::Generic, Space::Generic, Space::Global]));
        let attributes =
            [&["", "noalias"][..], &["", "noalias", "noalias readonly", "noalias readonly"], &["", "noalias"]];
        let buffer = |choices| Parameter { ty: ty.clone(), attributes: self.rng.pick(choices), by_value: None };
        let mut parameters = attributes.map(buffer).to_vec();
        while parameters.len() < 8 && self.sometimes(Feature::KernelArguments, 75) {
            let ty = self.any_type();
            // How a host lays out lanes of odd widths is anyone's guess.
            let has_odd_lanes =
                |ty: &Type| matches!(ty, Type::Vector(_, lane) if lane.bits() < 8 || !lane.bits().is_power_of_two());
            if !ty.has_pointer() && !ty.contains(&has_odd_lanes) && self.program.layout.size(&ty) > 0 {
                let argument = self.constant_value(&ty);
                self.program.arguments.push(argument);
                parameters.push(Parameter { attributes: "", ..self.parameter(ty) });
            }
        }
        self.program.signatures.push(Signature {
            parameters,
            result: Type::Void,
            result_attributes: "",
            variadic: false,
        });
        let callee = Callee { signature: 0, functions: vec![KERNEL], variadic_types: Vec::new(), recursive: false };
        self.function(KERNEL, &callee, Body::default());
    }

    fn function(&mut self, function: usize, callee: &Callee, body: Body) {
        let caller = std::mem::replace(&mut self.body, Body { scope: self.module_scope.clone(), ..body });
        let signature = self.program.signatures[callee.signature].clone();
        let parameters: Vec<_> = signature.parameters.iter().map(|it| self.program.new_local(it.ty.clone())).collect();
        let operands: Vec<_> = parameters.iter().copied().map(Operand::Local).collect();
        let entry = self.label(&[]);
        self.open(&entry, 0);
        self.body.buffers = operands[..BUFFERS].to_vec();
        self.body.result = Some(signature.result).filter(|ty| *ty != Type::Void);
        for (base, writable) in [(operands[1].clone(), false), (operands[2].clone(), true)] {
            let region = Region { base, bytes: BUFFER_BYTES, align: 256, home: Space::Global, writable, escapes: true };
            self.body.scope.push(Entry::Region(region));
        }
        for (parameter, operand) in signature.parameters.into_iter().zip(operands.clone()).skip(BUFFERS) {
            self.body.scope.push(match parameter.by_value {
                Some(ty) => Entry::Slot(Slot { pointer: operand, ty, writable: self.rng.percent(50) }),
                None => Entry::Value(parameter.ty, operand),
            });
        }
        if function == KERNEL {
            self.fill_shared_memory();
        }
        self.read_variadic_arguments(&callee.variadic_types);
        self.slot_access();
        if callee.recursive {
            self.recurse(function, callee, &operands[BUFFERS]);
        }
        let size = if function == KERNEL { self.rng.between(40, 170) } else { self.rng.between(1, 15) };
        self.statements(size);
        self.leave(0);

        let mut blocks = std::mem::replace(&mut self.body, caller).blocks;
        if self.rng.percent(20) {
            self.rng.shuffle(&mut blocks[1..]);
        }
        let (linkage, attributes) = match function {
            KERNEL => ("", ""),
            _ => (self.rng.pick(&["", "internal"]), self.rng.pick(&["", "", "noinline", "noinline", "alwaysinline"])),
        };
        self.program
            .functions
            .insert(function, Function { signature: callee.signature, linkage, attributes, parameters, blocks });
    }

    fn read_variadic_arguments(&mut self, types: &[Type]) {
        if types.is_empty() {
            return;
        }
        let list = self.alloca(&Type::pointer(Space::Generic), 8);
        self.named("llvm.va_start", &Type::Void, &[&list]);
        for ty in types {
            let value = self.named("va_arg", ty, &[&list]);
            self.offer(ty, value);
        }
        self.named("llvm.va_end", &Type::Void, &[&list]);
    }

    /// Calls the function itself with a smaller depth, unless that is zero.
    fn recurse(&mut self, function: usize, callee: &Callee, depth: &Operand) {
        let result: Vec<_> = self.body.result.iter().cloned().collect();
        let (again, join) = (self.label(&[]), self.label(&result));
        let done = self.compare("icmp eq", depth, &number(&Type::int(32), 0));
        let edges = vec![self.edge(&join, &[]), self.edge(&again, &[])];
        self.end(Ending::Branch, vec![done], edges);
        let start = self.body.scope.len();
        self.open(&again, 0);
        let depth = self.binary("sub", depth, &number(&Type::int(32), 1));
        let value = self.call_with(function_pointer(function), callee, Some(depth));
        let edge = self.edge(&join, &[value][..result.len()]);
        self.close_scope(start);
        self.end(Ending::Jump, Vec::new(), vec![edge]);
        self.open(&join, 0);
    }

    fn new_callee(&mut self, result: &Type) -> Callee {
        let buffer = Parameter { ty: self.type_of(&self.body.buffers[0]), attributes: "", by_value: None };
        let mut parameters = vec![buffer; BUFFERS];
        let recursive = self.sometimes(Feature::Recursion, 40);
        if recursive {
            parameters.push(Parameter { ty: Type::int(32), attributes: "", by_value: None });
        }
        for _ in 0..self.rng.between(0, 4) {
            let ty = self.familiar_type();
            parameters.push(self.parameter(ty));
        }
        let mut variadic_types = Vec::new();
        while variadic_types.len() < 4 && self.sometimes(Feature::Varargs, 55) {
            let promoted =
                [Type::int(32), Type::int(64), Type::Scalar(ScalarType::Double), Type::pointer(Space::Generic)];
            variadic_types.push(self.rng.pick(&promoted));
        }
        let (result_attributes, variadic) = (self.extension(result), !variadic_types.is_empty());
        self.program.signatures.push(Signature { parameters, result: result.clone(), result_attributes, variadic });
        let signature = self.program.signatures.len() - 1;
        let count = if self.sometimes(Feature::IndirectCalls, 50) { 2 } else { 1 };
        let callee =
            Callee { signature, functions: (signature * 2..).take(count).collect(), variadic_types, recursive };
        for &function in &callee.functions {
            let body =
                Body { call_depth: self.body.call_depth + 1, loop_depth: self.body.loop_depth, ..Body::default() };
            self.function(function, &callee, body);
        }
        self.callees.push(callee.clone());
        callee
    }

    /// Calls a function that returns the type, which may be `void`.
    pub fn call(&mut self, ty: &Type) -> Option<Operand> {
        (ty.space() != Some(Space::Local) && self.body.expression_depth <= 1).then_some(())?;
        let returns_it = |callee: &&Callee| self.program.signatures[callee.signature].result == *ty;
        let known: Vec<_> = self.callees.iter().filter(returns_it).cloned().collect();
        let has_room = self.program.signatures.len() < 4 && self.body.call_depth < 2 && self.program.types.len() < 150;
        let callee = match self.rng.try_pick(&known) {
            Some(callee) if !has_room || self.rng.percent(60) => callee,
            _ if has_room => self.new_callee(ty),
            _ => return None,
        };
        let target = match callee.functions[..] {
            [only] => function_pointer(only),
            [yes, no] if !self.sometimes(Feature::Globals, 60) => {
                let condition = self.condition(&Type::int(1));
                self.select(&condition, &function_pointer(yes), &function_pointer(no))
            }
            _ => self.function_from_table(&callee.functions),
        };
        let depth = callee.recursive.then(|| self.below(&Type::int(32), RECURSION_DEPTH));
        Some(self.call_with(target, &callee, depth))
    }

    fn call_with(&mut self, target: Operand, callee: &Callee, depth: Option<Operand>) -> Operand {
        let signature = self.program.signatures[callee.signature].clone();
        let mut operands: Vec<_> = [target].into_iter().chain(self.body.buffers.clone()).chain(depth).collect();
        self.body.expression_depth += 1;
        for parameter in &signature.parameters[operands.len() - 1..] {
            operands.push(match &parameter.by_value {
                Some(ty) => {
                    let slot = self.slot_where(|slot| slot.ty == *ty).unwrap_or_else(|| self.new_slot(ty));
                    self.body.scope.push(Entry::Slot(slot.clone()));
                    self.cast(&slot.pointer, Space::Generic)
                }
                None => self.operand(&parameter.ty),
            });
        }
        operands.extend(callee.variadic_types.iter().map(|ty| self.operand(ty)));
        self.body.expression_depth -= 1;
        self.emit(Op::Call(callee.signature), &signature.result, operands)
    }

    pub fn call_statement(&mut self) -> Option<()> {
        if self.rng.percent(25) {
            return self.call(&Type::Void).map(drop);
        }
        let ty = self.familiar_type();
        let value = self.call(&ty)?;
        self.offer(&ty, value);
        Some(())
    }
}

fn function_pointer(function: usize) -> Operand {
    Operand::Constant(Type::pointer(Space::Generic), Value::Function(function))
}
