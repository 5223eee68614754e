//! Line tables, from just those debug metadata nodes that instructions lead to.

use smallvec::SmallVec;

use super::importer::Meaning;
use super::metadata::{MetadataNode, MetadataSource, NodeId, RawLocation};
use crate::debug::{FileId, Location, LocationId, SubprogramId};
use crate::error::Result;

/// The location that the `DILocation` `id` stands for, unless its unit has no line tables.
#[inline]
pub fn location<'f>(source: &mut impl MetadataSource<'f>, id: NodeId) -> Result<Option<LocationId>> {
    match *source.meaning(id) {
        Meaning::Location(location) => Ok(location.expand()),
        _ => new_location(source, id),
    }
}

fn new_location<'f>(source: &mut impl MetadataSource<'f>, id: NodeId) -> Result<Option<LocationId>> {
    let mut chain = SmallVec::<[(NodeId, RawLocation); 4]>::new();
    let (mut next, mut outer) = (Some(id), None);
    while let Some(id) = next.take() {
        match *source.meaning(id) {
            Meaning::Location(location) => outer = location.expand(),
            Meaning::Pending => return Err(source.body().error("a debug location is inlined at itself")),
            _ => {
                if let MetadataNode::Location(raw) = source.node(id)? {
                    *source.meaning(id) = Meaning::Pending;
                    chain.push((id, raw));
                    next = raw.inlined_at;
                }
            }
        }
    }
    for (id, raw) in chain.into_iter().rev() {
        outer = intern(source, raw, outer)?;
        *source.meaning(id) = Meaning::Location(outer.into());
    }
    Ok(outer)
}

/// As [`location`], for one that is not a node.
pub fn location_of<'f>(source: &mut impl MetadataSource<'f>, raw: RawLocation) -> Result<Option<LocationId>> {
    let inlined_at = raw.inlined_at.map_or(Ok(None), |call| location(source, call))?;
    intern(source, raw, inlined_at)
}

/// Where the function that has the `DISubprogram` `id` starts.
pub fn function_location<'f>(source: &mut impl MetadataSource<'f>, id: NodeId) -> Result<Option<LocationId>> {
    let MetadataNode::Subprogram { line, .. } = source.node(id)? else { return Ok(None) };
    intern(source, RawLocation { line, scope: Some(id), ..RawLocation::default() }, None)
}

fn intern<'f>(
    source: &mut impl MetadataSource<'f>,
    raw: RawLocation,
    inlined_at: Option<LocationId>,
) -> Result<Option<LocationId>> {
    // Code that was inlined from a unit without line tables belongs to the line of its call.
    let Some((file, subprogram)) = scope(source, raw.scope)? else { return Ok(inlined_at) };
    let location = Location { file, line: raw.line, column: raw.column, subprogram, inlined_at: inlined_at.into() };
    Ok(Some(source.body().importer.intern_location(location)))
}

fn scope<'f>(source: &mut impl MetadataSource<'f>, mut next: Option<NodeId>) -> Result<Option<(FileId, SubprogramId)>> {
    let mut blocks = SmallVec::<[(NodeId, Option<NodeId>); 4]>::new();
    let mut found = None;
    while let Some(id) = next.take() {
        match *source.meaning(id) {
            Meaning::Scope(scope) => found = scope,
            Meaning::Pending => return Err(source.body().error("a debug scope is inside itself")),
            _ => match source.node(id)? {
                MetadataNode::Block { parent, file } => {
                    *source.meaning(id) = Meaning::Pending;
                    blocks.push((id, file));
                    next = parent;
                }
                MetadataNode::Subprogram { name, file, unit, .. } => {
                    if unit.map_or(Ok(true), |unit| has_lines(source, unit))? {
                        let file = file_id(source, file)?;
                        found = Some((file, source.body().importer.intern_subprogram(name.into())));
                    }
                    *source.meaning(id) = Meaning::Scope(found);
                }
                _ => *source.meaning(id) = Meaning::Scope(None),
            },
        }
    }
    for (id, own_file) in blocks.into_iter().rev() {
        if let (Some((file, _)), Some(_)) = (&mut found, own_file) {
            *file = file_id(source, own_file)?;
        }
        *source.meaning(id) = Meaning::Scope(found);
    }
    Ok(found)
}

fn has_lines<'f>(source: &mut impl MetadataSource<'f>, unit: NodeId) -> Result<bool> {
    if let Meaning::Unit { has_lines } = *source.meaning(unit) {
        return Ok(has_lines);
    }
    let has_lines = matches!(source.node(unit)?, MetadataNode::Unit { has_lines: true });
    *source.meaning(unit) = Meaning::Unit { has_lines };
    Ok(has_lines)
}

fn file_id<'f>(source: &mut impl MetadataSource<'f>, node: Option<NodeId>) -> Result<FileId> {
    if let Some(Meaning::File(file)) = node.map(|node| *source.meaning(node)) {
        return Ok(file);
    }
    let path = match node.map(|node| source.node(node)).transpose()? {
        Some(MetadataNode::File { name, directory }) => join(directory, &name),
        _ => b"<unknown>".to_vec(),
    };
    let file = source.body().importer.intern_file(path.into());
    if let Some(node) = node {
        *source.meaning(node) = Meaning::File(file);
    }
    Ok(file)
}

/// The paths are those of the machine that made the IR, so they are bytes, and may be of either family.
fn join(mut directory: Vec<u8>, name: &[u8]) -> Vec<u8> {
    if matches!(name, [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]) {
        directory.clear();
    } else if !matches!(directory.last(), None | Some(b'/' | b'\\')) {
        directory.push(b'/');
    }
    directory.extend_from_slice(name);
    directory
}
