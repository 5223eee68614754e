//! The library as a back end sees it.

use std::path::Path;

use ptxc_dsl::{Options, Records, load, load_str};

const MACHINE: &str = r#"
class Node;
class Tuple<int lanes> : Node { int Lanes = lanes; }
class Inst<dag operands> { dag Operands = operands; bits<3> Size = 5; bit Pure = true; string Note = ?; }
def ins : Node;
multiclass Loads {
  foreach n = [4, 2] in
    def _v # n : Inst<(ins:$all Tuple<n>:$data, $at)> { list<string> Words = ["ld", "v" # n]; }
}
defm ld : Loads;
def : Inst<(ins Tuple<2>)>;
"#;

fn evaluate(text: &str) -> Records {
    load_str("machine.td", text, &Options::default()).unwrap()
}

fn listing(text: &str) -> String {
    evaluate(text).defs().map(|def| def.to_string()).collect()
}

#[test]
fn defs_come_in_order_of_definition() {
    let records = evaluate(MACHINE);
    let found: Vec<_> = records.derived_from("Inst").map(|def| (def.name(), def.is_anonymous())).collect();
    assert_eq!(found, [("ld_v4", false), ("ld_v2", false), ("anonymous_2", true)]);
    assert_eq!(records.derived_from("Node").count(), 3);
    assert_eq!(records.derived_from("Missing").count(), 0);
}

#[test]
fn fields_are_read_by_type() {
    let records = evaluate(MACHINE);
    let load = records.def("ld_v4").unwrap();
    let field = |name| load.get(name).unwrap();
    assert_eq!(field("Size").as_int(), Some(5));
    assert_eq!(field("Size").as_bits().unwrap().filter_map(|bit| bit.as_int()).collect::<Vec<_>>(), [1, 0, 1]);
    assert_eq!(field("Pure").as_bool(), Some(true));
    assert!(field("Note").is_unset() && field("Note").as_str().is_none());
    assert_eq!(field("Words").as_list().unwrap().filter_map(|word| word.as_str()).collect::<Vec<_>>(), ["ld", "v4"]);
    assert_eq!(load.fields().map(|(name, _)| name).collect::<Vec<_>>(), ["Operands", "Size", "Pure", "Note", "Words"]);
    assert_eq!(load.get("Lanes"), None);
}

#[test]
fn dags_keep_their_names_and_share_instances() {
    let records = evaluate(MACHINE);
    let dags: Vec<_> = records.derived_from("Inst").filter_map(|def| def.get("Operands")?.as_dag()).collect();
    assert_eq!((dags[1].operator().as_record(), dags[1].name()), (records.def("ins"), Some("all")));
    assert_eq!(dags[1].args().map(|(_, name)| name).collect::<Vec<_>>(), [Some("data"), Some("at")]);

    let tuples: Vec<_> = dags.iter().filter_map(|dag| dag.args().next()?.0.as_record()).collect();
    assert!(tuples[0] != tuples[1] && tuples[1] == tuples[2]);
    assert!(tuples[0].is_a("Node") && !tuples[0].is_a("Inst"));
    assert_eq!(tuples[0].classes().collect::<Vec<_>>(), ["Node", "Tuple"]);
}

#[test]
fn a_record_knows_where_it_came_from() {
    let records = evaluate(MACHINE);
    let load = records.def("ld_v2").unwrap();
    let place = records.location(load.span());
    assert_eq!((place.path, place.line, place.column), (Path::new("machine.td"), 8, 5));
    assert_eq!(records.location(load.field_span("Size").unwrap()).line, 4);

    let text = records.render(&[load.error("too narrow").with_help("widen it")]);
    for part in ["error: too narrow", "machine.td:8:5", "help: widen it", "with `n` = 2", "multiclass `Loads`"] {
        assert!(text.contains(part), "no `{part}` in\n{text}");
    }
}

#[test]
fn the_files_read_are_known_after_success_and_failure() {
    let options = Options { include_dirs: vec!["tests/include".into()], ..Options::default() };
    let included = Path::new("tests/include/guarded.td");
    assert!(load_str("a.td", "include \"guarded.td\"", &options).unwrap().files().eq([included]));
    assert!(load_str("a.td", "include \"guarded.td\" def : X;", &options).unwrap_err().files().eq([included]));
    assert!(load(Path::new("absent.td"), &options).unwrap_err().to_string().contains("cannot read `absent.td`"));
}

#[test]
fn files_as_people_save_them_give_the_same_records() {
    let clean = "#define A\n#ifdef A\ndef a {\n  code c = [{1\n2}]; // naïve ✓\n}\n#endif\n";
    let saved = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n").replace("  ", "\t"));
    assert_eq!(listing(&saved), listing(clean));
    assert_eq!(listing(&clean.replace('\n', "\r")), listing(clean));
    assert_eq!(listing(clean), "def a {\n  code c = [{1\n2}];\n}\n");
    assert_eq!(listing(""), "");
}

#[test]
fn a_macro_name_from_outside_is_checked() {
    let options = Options { defines: vec!["A=1".into()], ..Options::default() };
    assert_eq!(load_str("a.td", "", &options).unwrap_err().to_string(), "error: `A=1` is not a valid macro name\n");
}
