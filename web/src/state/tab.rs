//! The views of the result.

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Findings,
    Tools,
    Cost,
    Clients,
    Changes,
    Registry,
    Fixes,
    Approval,
}
