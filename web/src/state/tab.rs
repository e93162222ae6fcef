//! The views of the result.

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Findings,
    Source,
    Tools,
    Cost,
    Clients,
    Changes,
    Registry,
    Fixes,
    Approval,
}
