use crate::{
    Input,
    intake::{Repair, read_file},
};

#[test]
fn lists_each_repair() {
    for (text, repairs) in [
        (" {\"a\": 1}\r\n", &[][..]),
        ("\u{FEFF}{\"a\": 1}", &[(Repair::ByteOrderMark, 0)]),
        ("// x\n{\"a\": 1,}", &[(Repair::Comment, 0), (Repair::TrailingComma, 12)]),
        ("{“a”: 1}", &[(Repair::Quotes, 1)]),
        ("{\u{A0}\"a\": 1}", &[(Repair::Syntax, 1)]),
        ("Mine [sic], not {}:\n```json\n{\"a\": 1}\n```", &[(Repair::Surroundings, 0)]),
        (r#""{\"a\": 1}""#, &[(Repair::Quotes, 0)]),
    ] {
        let file = read_file(Input::Server, text.as_bytes()).unwrap();
        assert_eq!(file.document.node(file.root).to_compact(), r#"{"a":1}"#);
        assert_eq!(file.repairs, repairs, "{text}");
    }
}

#[test]
fn never_takes_a_part_for_the_file() {
    for (text, code) in [
        ("", "empty"),
        ("name: a", "no-json"),
        (r#"{"a": {"b": 1}, "c"#, "truncated"),
        (r#"{"a": 1 "b": {"c": 2}}"#, "syntax"),
        (r#"{"a": 1}, "b": 2}"#, "syntax"),
        (r#"1, "b": {"c": 2}}"#, "truncated"),
        (r#"{"a": 1} {"a": 2}"#, "several-values"),
    ] {
        assert_eq!(read_file(Input::Server, text.as_bytes()).err().map(|refusal| refusal.code), Some(code), "{text}");
    }
}
