//! Prints calls. Each is a block of its own, which declares the slots of its arguments and of its result.

use ptxc_ir::{Op, Signature, SignatureId, Value};

use super::state::Body;
use crate::abi::{Slot, called_function};
use crate::names::LOCAL_PREFIX;
use crate::select::tables::spelling;

/// The label of an indirect call's prototype, which only that call's block can see.
const PROTOTYPE: [&str; 2] = [LOCAL_PREFIX, "prototype"];

impl Body<'_> {
    /// Prints a `CallStart`, a `Call` or a `CallEnd`.
    pub fn write_call_part(&mut self, inst: Value) {
        let node = &self.function[inst];
        let id = node.signature();
        match node.op {
            Op::CallStart => self.declare_slots(self.scope.context.signature(id)),
            Op::Call => self.write_call(inst, id),
            _ => self.out.push_str("\t}\n"),
        }
    }

    fn declare_slots(&mut self, signature: &Signature) {
        let (scope, caller) = (self.scope, self.function.symbol);
        let arguments = scope.abi.parameters(scope.context, signature, None).zip((0..).map(Slot::Argument));
        let result = scope.abi.result(scope.context, signature).map(|place| (place, Slot::Returned));
        self.out.push_str("\t{\n");
        for (place, slot) in arguments.chain(result) {
            self.out.push('\t');
            place.declare(self.out, |out| slot.write_name(out, scope.names, caller));
            self.out.push_str(";\n");
        }
    }

    fn write_call(&mut self, inst: Value, id: SignatureId) {
        let (scope, caller, callee) = (self.scope, self.function.symbol, self.function.operand(inst, 0));
        let signature = scope.context.signature(id);
        let direct = self.function.as_symbol(callee).filter(|&symbol| {
            called_function(scope.context, symbol).is_some_and(|callee| callee.signature == id && !callee.is_kernel)
        });
        if direct.is_none() {
            self.write_prototype(signature);
        }
        self.out.extend(["\t", if direct.is_some() { spelling::DIRECT_CALL } else { spelling::INDIRECT_CALL }, " "]);
        if scope.abi.result(scope.context, signature).is_some() {
            self.out.push('(');
            Slot::Returned.write_name(self.out, scope.names, caller);
            self.out.push_str("), ");
        }
        match direct {
            Some(_) => self.write_name(callee),
            None => self.write_register(callee),
        }
        self.out.push_str(", (");
        let arguments = scope.abi.parameters(scope.context, signature, None).zip(0..);
        self.out
            .push_list(arguments, ", ", |out, (_, index)| Slot::Argument(index).write_name(out, scope.names, caller));
        self.out.push(')');
        if direct.is_none() {
            self.out.push_str(", ");
            self.out.extend(PROTOTYPE);
        }
        self.out.push_str(";\n");
    }

    fn write_prototype(&mut self, signature: &Signature) {
        let (abi, context) = (self.scope.abi, self.scope.context);
        self.out.push('\t');
        self.out.extend(PROTOTYPE);
        self.out.push_str(": .callprototype ");
        if let Some(place) = abi.result(context, signature) {
            self.out.push('(');
            place.declare(self.out, |out| out.push('_'));
            self.out.push_str(") ");
        }
        self.out.push_str("_ (");
        let places = abi.parameters(context, signature, None);
        self.out.push_list(places, ", ", |out, place| place.declare(out, |out| out.push('_')));
        self.out.push_str(");\n");
    }
}
