//! The interpreter's memory, which knows which bytes have a specified value.

use std::rc::Rc;

use super::layout::Layout;
use super::types::{Space, Type};
use super::value::{Address, Value};

/// Why a program has no defined result.
pub type Undefined = &'static str;

#[derive(Clone)]
pub enum Cell {
    Unwritten,
    Byte(u8),
    /// One byte of a value that has no specified bytes: a pointer, a computed NaN, or a type that ends inside a byte.
    Part(Rc<(Type, Value)>, usize),
}

#[derive(Clone)]
pub struct Object {
    pub space: Space,
    pub align: u64,
    pub writable: bool,
    pub cells: Vec<Cell>,
}

impl Object {
    pub fn unwritten(space: Space, size: u64, align: u64) -> Self {
        Self { space, align, writable: true, cells: vec![Cell::Unwritten; size as usize] }
    }
}

pub struct Memory {
    pub layout: Layout,
    pub objects: Vec<Object>,
}

impl Memory {
    pub fn allocate(&mut self, object: Object) -> Address {
        self.objects.push(object);
        Address { object: self.objects.len() - 1, offset: 0 }
    }

    /// Whether an address is inside its object, or just past its end.
    pub fn in_bounds(&self, address: Address) -> bool {
        self.cells(address, 0).is_ok()
    }

    /// The alignment that an address is sure to have.
    pub fn alignment(&self, address: Address) -> u64 {
        1 << (self.objects[address.object].align | address.offset as u64).trailing_zeros()
    }

    pub fn cells(&self, address: Address, count: u64) -> Result<&[Cell], Undefined> {
        let from_address = self.objects[address.object].cells.get(address.offset as usize..);
        from_address.and_then(|cells| cells.get(..count as usize)).ok_or("an access is out of bounds")
    }

    pub fn write(&mut self, address: Address, cells: &[Cell]) -> Result<(), Undefined> {
        self.cells(address, cells.len() as u64)?;
        let object = &mut self.objects[address.object];
        object.cells[address.offset as usize..][..cells.len()].clone_from_slice(cells);
        if object.writable { Ok(()) } else { Err("read-only memory is written") }
    }

    pub fn bytes(&self, address: Address, count: u64) -> Result<Vec<u8>, Undefined> {
        let byte =
            |cell: &Cell| if let Cell::Byte(byte) = cell { Ok(*byte) } else { Err("unspecified bytes are read") };
        self.cells(address, count)?.iter().map(byte).collect()
    }

    pub fn load(&self, address: Address, ty: &Type) -> Result<Value, Undefined> {
        if ty.is_aggregate() {
            let members = self.layout.members(ty).into_iter();
            let loaded = members.map(|(offset, member)| self.load(address.plus(offset as i64), &member));
            return loaded.collect::<Result<_, _>>().map(Value::Group);
        }
        let cells = self.cells(address, self.layout.store_size(ty))?;
        let Cell::Part(whole, _) = &cells[0] else {
            let size = ty.whole_bytes().ok_or("bytes are read as a type that has none")?;
            return Ok(Value::from_bytes(ty, &self.bytes(address, size)?));
        };
        let in_place = |(index, cell): (usize, &Cell)| matches!(cell, Cell::Part(other, position) if Rc::ptr_eq(whole, other) && *position == index);
        let intact = whole.0.matches(ty) && cells.iter().enumerate().all(in_place);
        if intact { Ok(whole.1.clone()) } else { Err("a value is read as another type") }
    }

    pub fn store(&mut self, address: Address, ty: &Type, value: &Value) -> Result<(), Undefined> {
        self.write(address, &cells_of(self.layout, ty, value))
    }
}

/// What a store leaves in memory. Padding is unwritten.
fn cells_of(layout: Layout, ty: &Type, value: &Value) -> Vec<Cell> {
    if ty.is_aggregate() {
        let mut cells = Vec::new();
        for ((offset, member), value) in layout.members(ty).iter().zip(value.lanes()) {
            cells.resize(*offset as usize, Cell::Unwritten);
            cells.extend(cells_of(layout, member, value));
        }
        cells.resize(layout.size(ty) as usize, Cell::Unwritten);
        return cells;
    }
    if let Some(bytes) = ty.whole_bytes().and_then(|size| value.bytes(size)) {
        return bytes.into_iter().map(Cell::Byte).collect();
    }
    let whole = Rc::new((ty.clone(), value.clone()));
    (0..layout.store_size(ty) as usize).map(|index| Cell::Part(whole.clone(), index)).collect()
}

/// The bytes that a host passes for a kernel's argument, with zeros for padding.
pub fn argument_bytes(layout: Layout, ty: &Type, value: &Value) -> Vec<u8> {
    let byte = |cell| match cell {
        Cell::Unwritten => 0,
        Cell::Byte(byte) => byte,
        Cell::Part(whole, index) => whole.1.bytes(index as u64 + 1).expect("an argument holds no pointer")[index],
    };
    let mut bytes: Vec<u8> = cells_of(layout, ty, value).into_iter().map(byte).collect();
    bytes.resize(layout.size(ty) as usize, 0);
    bytes
}
