//! `x-mcp-header`, which copies an argument into an HTTP header.

use foldhash::{HashSet, HashSetExt};

use super::Notes;
use crate::{
    catalog::{Subschema, Tool},
    clients::{Cause, HeaderFault, Trigger, protocol::Version, validity},
    json::Node,
    words::split_name,
};

const KEYWORD: &str = "x-mcp-header";
const TYPES: [&str; 3] = ["string", "integer", "boolean"];
const LARGEST_INTEGER: f64 = ((1_u64 << 53) - 1) as f64;

/// How the name of a secret or of personal data ends, with its words run together (2026-12).
const SENSITIVE: &str = "password passwd passphrase secret credential credentials authorization cookie jwt bearer \
    apikey accesskey secretkey privatekey apitoken accesstoken authtoken bearertoken refreshtoken sessiontoken idtoken \
    ssn iban creditcard cardnumber cvv email emailaddress phone phonenumber birthdate passportnumber";

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let has_any = tool.input_subschemas().any(|schema| schema.node.get(KEYWORD).is_some());
    if !has_any || notes.protocol.version < Version::July2026 {
        return;
    }
    let mut taken = HashSet::new();
    validity::fold(tool.input_subschemas(), |schema, above: Option<(&str, bool)>| {
        let by_properties = above.is_none_or(|(keyword, by_properties)| by_properties && keyword == "properties");
        let Some(header) = schema.node.get(KEYWORD) else { return by_properties };
        let fault = match header.as_str().filter(|name| is_token(name)) {
            None => Some(HeaderFault::Token),
            Some(_) if !by_properties || above.is_none() => Some(HeaderFault::Position),
            Some(name) if !taken.insert(name.to_ascii_lowercase()) => Some(HeaderFault::Repeated),
            Some(_) => value_fault(schema),
        };
        if let Some(fault) = fault {
            // Clients do not look at the range before a call.
            notes.note(
                Cause::Header(fault),
                header,
                (fault != HeaderFault::Range).then_some(Trigger::WrongHeader).as_slice(),
            );
        } else if [schema.property_name(), header.as_str()].into_iter().flatten().any(is_sensitive) {
            notes.note(Cause::HeaderSecret, header, &[]);
        }
        by_properties
    });
}

fn is_token(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(c))
}

fn value_fault(schema: Subschema) -> Option<HeaderFault> {
    if !schema.node.get_str("type").is_some_and(|name| TYPES.contains(&name)) {
        return Some(HeaderFault::Type);
    }
    let named = ["minimum", "maximum", "const", "default", "enum"].into_iter().filter_map(|key| schema.node.get(key));
    let mut numbers = named.flat_map(|value| value.items().chain([value])).filter_map(Node::as_f64);
    numbers.any(|number| number.abs() > LARGEST_INTEGER).then_some(HeaderFault::Range)
}

fn is_sensitive(name: &str) -> bool {
    let (before, last) = split_name(name).fold(("", ""), |(_, last), word| (last, word));
    let pair = [before, last].concat();
    pair.eq_ignore_ascii_case("token")
        || SENSITIVE.split(' ').any(|word| word.eq_ignore_ascii_case(last) || word.eq_ignore_ascii_case(&pair))
}
