//! Attributes. A group holds those of one function, result or parameter, and a list holds the groups of a signature.

use rustc_hash::FxHashMap;

use super::codes::{attribute, attribute_keyword, block, encoding};
use super::fields::{Fields, bytes};
use super::outline::Outline;
use super::stream::damaged;
use super::types::Types;
use crate::access::Align;
use crate::error::Result;
use crate::import::{AttributeSet, function_flag, parameter_flag};
use crate::signature::{Parameter, Signature};
use crate::types::Type;

/// The place of a group that belongs to the function itself. 0 is the result, and the parameters follow.
const FUNCTION: u64 = u32::MAX as u64;

struct Group {
    place: u64,
    function: AttributeSet,
    /// `by_value` is `void` if it is to be the pointee.
    parameter: Parameter,
}

pub struct AttributeLists {
    groups: Vec<Group>,
    /// Indices into `groups`. The first list is empty, and stands for none.
    lists: Vec<Vec<usize>>,
}

impl AttributeLists {
    pub fn new(outline: &Outline, types: &Types) -> Result<AttributeLists> {
        let (mut groups, mut indices, mut lists) = (Vec::new(), FxHashMap::default(), vec![Vec::new()]);
        outline.records(block::ATTRIBUTE_GROUPS, |_, fields| {
            let mut fields = Fields(fields);
            indices.insert(fields.next()?, groups.len());
            Group::read(fields, types).map(|group| groups.push(group))
        })?;
        outline.records(block::ATTRIBUTE_LISTS, |_, ids| {
            let list: Option<Vec<usize>> = ids.iter().map(|id| indices.get(id).copied()).collect();
            let mut list = list.ok_or_else(|| damaged("an attribute group is unknown"))?;
            list.sort_unstable_by_key(|&index| groups[index].place);
            list.dedup_by_key(|index| groups[*index].place);
            lists.push(list);
            Ok(())
        })?;
        Ok(AttributeLists { groups, lists })
    }

    /// The groups of a list, in order of place.
    #[inline]
    fn list(&self, id: u64) -> Result<impl DoubleEndedIterator<Item = &Group>> {
        let list = self.lists.get(id as usize).ok_or_else(|| damaged("an attribute list is unknown"))?;
        Ok(list.iter().map(|&index| &self.groups[index]))
    }

    pub fn of_function(&self, list: u64) -> Result<AttributeSet> {
        Ok(self
            .list(list)?
            .next_back()
            .filter(|group| group.place == FUNCTION)
            .map(|group| group.function.clone())
            .unwrap_or_default())
    }

    /// Gives a signature the attributes of a list. `type_ids` are those of its fixed parameters.
    #[inline]
    pub fn apply(&self, list: u64, signature: &mut Signature, type_ids: &[u64], types: &Types) -> Result<()> {
        for group in self.list(list)? {
            let index = (group.place as usize).checked_sub(1);
            let place = index.map_or(Some(&mut signature.result), |index| signature.parameters.get_mut(index));
            let Some(place) = place else { break };
            *place = Parameter { ty: place.ty, ..group.parameter };
            if place.by_value == Some(Type::VOID) {
                let pointer = index.and_then(|index| type_ids.get(index)).copied().unwrap_or(u64::MAX);
                place.by_value = Some(types.get(types.pointee(pointer)?)?);
            }
        }
        Ok(())
    }
}

impl Group {
    fn read(mut fields: Fields, types: &Types) -> Result<Group> {
        let mut group =
            Group { place: fields.next()?, function: AttributeSet::default(), parameter: Parameter::plain(Type::VOID) };
        while let Some(code) = fields.optional() {
            match code {
                encoding::KEYWORD | encoding::NO_TYPE => group.add_keyword(fields.next()?),
                encoding::NUMBER => fields.array().map(|[kind, value]| group.add_number(kind, value))?,
                encoding::KEY | encoding::KEY_AND_VALUE => {
                    let key = terminated(&mut fields)?;
                    group.parameter.flags |= parameter_flag(&key);
                    let value = if code == encoding::KEY_AND_VALUE { terminated(&mut fields)? } else { Vec::new() };
                    group.function.add_string(&key, &value);
                }
                encoding::TYPE => {
                    if let [attribute::BY_VALUE, ty] = fields.array()? {
                        group.parameter.by_value = Some(types.any(ty)?);
                    }
                }
                encoding::RANGE => fields.array().and_then(|[_, bits]| fields.skip_range(bits))?,
                encoding::RANGES => {
                    fields.array().and_then(|[_, count, bits]| (0..count).try_for_each(|_| fields.skip_range(bits)))?
                }
                _ => return Err(damaged("an attribute has an unknown encoding")),
            }
        }
        Ok(group)
    }

    fn add_keyword(&mut self, kind: u64) {
        if kind == attribute::BY_VALUE {
            self.parameter.by_value = Some(Type::VOID);
        }
        self.function.add_flags(function_flag(attribute_keyword(kind)));
        self.parameter.flags |= parameter_flag(attribute_keyword(kind));
    }

    fn add_number(&mut self, kind: u64, value: u64) {
        match kind {
            attribute::ALIGN => self.parameter.align = Align::new(value),
            attribute::STACK_ALIGN => self.parameter.stack_align = Align::new(value),
            // Each kind of memory has two bits: for reading, and for writing.
            attribute::MEMORY => self.function.add_memory(value & 0x5555_5555 != 0, value & 0xaaaa_aaaa != 0),
            _ => {}
        }
    }
}

/// A string that ends in a zero.
fn terminated(fields: &mut Fields) -> Result<Vec<u8>> {
    let text = fields.take(fields.0.iter().take_while(|&&byte| byte != 0).count() as u64)?;
    fields.next().map(|_| bytes(text))
}
