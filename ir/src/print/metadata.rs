//! The metadata nodes that the printed text refers to, numbered as they are first needed.

use rustc_hash::FxHashMap;

use super::spelling::{list, quoted};
use crate::debug::{DebugInfo, FileId, LocationId, SubprogramId};

#[derive(Default)]
pub struct Metadata {
    nodes: Vec<String>,
    numbers: FxHashMap<String, usize>,
    unit: Option<usize>,
    /// Those of the current function. LLVM lets no two functions share a subprogram.
    subprograms: FxHashMap<SubprogramId, usize>,
    locations: FxHashMap<LocationId, usize>,
}

impl Metadata {
    /// The number of the node with this text.
    pub fn node(&mut self, text: String) -> usize {
        *self.numbers.entry(text).or_insert_with_key(|text| {
            self.nodes.push(text.clone());
            self.nodes.len() - 1
        })
    }

    fn distinct(&mut self, text: String) -> usize {
        self.nodes.push(format!("distinct {text}"));
        self.nodes.len() - 1
    }

    /// A new `!llvm.loop` node that forbids unrolling.
    pub fn loop_without_unrolling(&mut self) -> usize {
        let property = self.node("!{!\"llvm.loop.unroll.disable\"}".into());
        self.distinct(format!("!{{!{}, !{property}}}", self.nodes.len()))
    }

    pub fn has_lines(&self) -> bool {
        self.unit.is_some()
    }

    /// The subprogram of the function that starts at `location`, which is printed next.
    pub fn start_function(&mut self, debug: &DebugInfo, location: LocationId) -> usize {
        (self.subprograms, self.locations) = Default::default();
        let location = debug.locations[location];
        self.subprogram(debug, location.subprogram, location.file, location.line)
    }

    pub fn location(&mut self, debug: &DebugInfo, innermost: LocationId) -> usize {
        let chain = std::iter::successors(Some(innermost), |&id| debug.locations[id].inlined_at.expand());
        let unnumbered: Vec<LocationId> = chain.take_while(|id| !self.locations.contains_key(id)).collect();
        for id in unnumbered.into_iter().rev() {
            let location = debug.locations[id];
            let (subprogram, file) =
                (self.subprogram(debug, location.subprogram, location.file, 0), self.file(debug, location.file));
            let scope =
                self.node(format!("!DILexicalBlockFile(scope: !{subprogram}, file: !{file}, discriminator: 0)"));
            let call =
                location.inlined_at.map(|call| format!(", inlinedAt: !{}", self.locations[&call])).unwrap_or_default();
            let number = self.node(format!(
                "!DILocation(line: {}, column: {}, scope: !{scope}{call})",
                location.line, location.column
            ));
            self.locations.insert(id, number);
        }
        self.locations[&innermost]
    }

    fn file(&mut self, debug: &DebugInfo, file: FileId) -> usize {
        self.node(format!("!DIFile(filename: {}, directory: \"\")", quoted(&debug.files[file])))
    }

    fn subprogram(&mut self, debug: &DebugInfo, id: SubprogramId, file: FileId, line: u32) -> usize {
        if let Some(&number) = self.subprograms.get(&id) {
            return number;
        }
        let (file, ty) = (self.file(debug, file), self.node("!DISubroutineType(types: !{})".into()));
        let unit = self.unit.unwrap_or_else(|| {
            self.distinct(format!("!DICompileUnit(language: DW_LANG_C, file: !{file}, emissionKind: LineTablesOnly)"))
        });
        let fields = format!("file: !{file}, line: {line}, type: !{ty}, spFlags: DISPFlagDefinition, unit: !{unit}");
        let number = self.distinct(format!("!DISubprogram(name: {}, {fields})", quoted(&debug.subprograms[id])));
        self.unit = Some(unit);
        self.subprograms.insert(id, number);
        number
    }

    /// The named lists that are not empty, and then every node.
    pub fn finish(self, flags: &[usize], annotations: &[usize]) -> String {
        let lists =
            [("llvm.dbg.cu", self.unit.as_slice()), ("llvm.module.flags", flags), ("nvvm.annotations", annotations)];
        let references = |numbers: &[usize]| list(numbers.iter().map(|number| format!("!{number}")));
        let named = lists.into_iter().filter(|(_, numbers)| !numbers.is_empty());
        let named = named.map(|(name, numbers)| format!("!{name} = !{{{}}}\n", references(numbers)));
        named.chain(self.nodes.iter().enumerate().map(|(number, text)| format!("!{number} = {text}\n"))).collect()
    }
}
