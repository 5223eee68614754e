//! Takes vectors to their lanes and back, whether they are split or in one packed register.

use ptxc_ir::{Node, Op, Type};

use super::code::{Code, Val, Vals};

impl<'l> Val<'l> {
    /// A lane of a vector. A scalar is every lane of itself.
    pub fn lane(self, index: u32) -> Self {
        let (code, element) = (self.code, self.ty.element());
        if !self.ty.is_vector() {
            return self;
        }
        if let Some((part, _)) = code.split(self.ty) {
            return self.part(index / part.lanes()).lane(index % part.lanes());
        }
        match (self.node().op, self.as_constant()) {
            (_, Some(bits)) => code.constant(element, bits),
            (Op::Undef, _) => code.undef(element),
            (Op::Build, _) => code.val(|function| function.operand(self.value, index as usize)),
            (Op::Shuffle, _) => {
                let operand = |index| code.val(|function| function.operand(self.value, index as usize));
                let chosen = operand(2 + index).as_constant().unwrap_or_default() as u32;
                operand(chosen / self.ty.lanes()).lane(chosen % self.ty.lanes())
            }
            _ => self.only_lane().filter(|_| index == 0).unwrap_or_else(|| self.extract(index)),
        }
    }

    /// The scalar that this packed register was made from by extension, and which is its first lane.
    fn only_lane(self) -> Option<Self> {
        let [lane] = self.matches::<1>(Op::Bitcast)?[0].matches(Op::Zext)?;
        (lane.ty == self.ty.element()).then_some(lane)
    }

    /// A lane of a tuple or of a packed register.
    pub fn extract(self, index: u32) -> Self {
        self.code.append(Node::new(Op::Extract, self.ty.element()).with_data(index), &[self])
    }

    pub fn lanes(self) -> Vals<'l> {
        (0..self.ty.lanes()).map(|index| self.lane(index)).collect()
    }

    /// The vector of `count` lanes from `start` on.
    pub fn slice(self, start: u32, count: u32) -> Self {
        match self.code.split(self.ty) {
            _ if self.ty.lanes() == count => self,
            Some((part, _)) if part.is_vector() && part.lanes() == count && start.is_multiple_of(count) => {
                self.part(start / count)
            }
            _ => self.code.vector(self.ty.element().vector(count), |index| self.lane(start + index)),
        }
    }

    pub fn with_lane(self, index: u32, lane: Self) -> Self {
        let code = self.code;
        let Some((part, _)) = code.split(self.ty) else {
            return code.vector(self.ty, |other| if other == index { lane } else { self.lane(other) });
        };
        let at = index / part.lanes();
        let changed = if part.is_vector() { self.part(at).with_lane(index % part.lanes(), lane) } else { lane };
        code.val(|function| code.legaliser.parts.with_part(function, self.value, at, changed.value))
    }
}

impl<'l> Code<'l> {
    /// The vector whose lanes `make` gives, in order.
    pub fn vector(&'l self, ty: Type, mut make: impl FnMut(u32) -> Val<'l>) -> Val<'l> {
        if !self.affords(ty.lanes().into()) {
            return self.undef(ty);
        }
        let mut part_at = |part: Type, start: u32| {
            if part.is_vector() {
                self.pack(part, &(start..start + part.lanes()).map(&mut make).collect::<Vals>())
            } else {
                make(start)
            }
        };
        match self.split(ty) {
            Some((part, count)) => self.join(ty, (0..count).map(|index| part_at(part, index * part.lanes()))),
            None => part_at(ty, 0),
        }
    }

    /// A packed register. Lanes that have only been moved stay in the register that they came from.
    fn pack(&'l self, ty: Type, lanes: &[Val<'l>]) -> Val<'l> {
        let source_of = |index: usize| {
            let [source] = lanes[index].matches(Op::Extract)?;
            (source.ty == ty && lanes[index].node().data as usize == index).then_some(source)
        };
        if let Some(source) = source_of(0)
            && (1..lanes.len()).all(|index| source_of(index).is_some_and(|other| other.value == source.value))
        {
            return source;
        }
        let is_splat = lanes.iter().all(|lane| lane.value == lanes[0].value);
        match lanes[0].as_constant() {
            Some(bits) if is_splat => self.constant(ty, bits),
            None if is_splat && lanes[0].node().op == Op::Undef => self.undef(ty),
            _ => (self.pack_halves(ty, lanes).or_else(|| self.permute(ty, lanes)))
                .unwrap_or_else(|| self.append(Node::new(Op::Build, ty), lanes)),
        }
    }

    /// Four bytes that are two 16-bit registers taken apart, as conversions to 8-bit floats leave them.
    fn pack_halves(&'l self, ty: Type, lanes: &[Val<'l>]) -> Option<Val<'l>> {
        let half_of = |low: Val<'l>, high: Val<'l>| {
            let [half] = low.matches(Op::Trunc).filter(|[half]| half.ty == Type::I16)?;
            let [word, amount] = high.matches::<1>(Op::Trunc)?[0].matches(Op::Lshr)?;
            let [source] = word.matches(Op::Zext)?;
            (source.value == half.value && amount.as_constant() == Some(8)).then_some(half)
        };
        let &[a, b, c, d] = lanes else { return None };
        let halves = [half_of(a, b)?, half_of(c, d)?];
        Some(self.vector(Type::I16.vector(2), |index| halves[index as usize]).cast(ty))
    }

    /// A packed register by one shuffle, if the target has that and the lanes come from at most two registers.
    fn permute(&'l self, ty: Type, lanes: &[Val<'l>]) -> Option<Val<'l>> {
        if !self.has_on(Op::Shuffle, ty) {
            return None;
        }
        let (mut operands, mut choices) = (Vals::new(), Vals::new());
        for &lane in lanes {
            let extracted = lane.matches(Op::Extract).map(|[source]| source).filter(|source| source.ty == ty);
            let (source, index) = extracted.map_or((lane, 0), |source| (source, lane.node().data));
            let known = operands.iter().position(|other| other.value == source.value || lane.node().op == Op::Undef);
            if known.is_none() {
                operands.push(source);
            }
            let first = known.unwrap_or(operands.len() - 1) as u32 * ty.lanes();
            choices.push(self.constant(Type::I32, (first + index).into()));
        }
        let as_register = |source: Val<'l>| match source.as_constant() {
            _ if source.ty == ty => source,
            Some(bits) => self.constant(ty, bits),
            None => source.to(Type::int(ty.bits())).cast(ty),
        };
        if operands.len() > 2 {
            return None;
        }
        let (a, b) = (operands[0], operands[operands.len() - 1]);
        choices.insert_from_slice(0, &[as_register(a), as_register(b)]);
        Some(self.append(Node::new(Op::Shuffle, ty), &choices))
    }
}
