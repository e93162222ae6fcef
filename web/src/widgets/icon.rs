//! Icons and badges. Each tone has a shape of its own, so that nothing rests on colour alone.

use leptos::prelude::*;
use lupe_wire::Severity;

#[derive(Clone, Copy)]
pub enum Icon {
    Lupe,
    Lock,
    Help,
    Close,
    Chevron,
    Copy,
    Download,
    File,
    Print,
    Swap,
    Eye,
    Compare,
    Package,
    Code,
    Tasks,
    Critical,
    Error,
    Warning,
    Info,
    Check,
    Unknown,
}

const RING: &str = "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z";

pub fn icon(icon: Icon) -> AnyView {
    let (frame, path) = match icon {
        Icon::Lupe => ("", "M6.75 1.75a5 5 0 1 0 0 10 5 5 0 0 0 0-10Zm3.75 8.75 4 4M4.4 6.2a2.5 2.5 0 0 1 1.8-1.8"),
        Icon::Lock => ("", "M3.5 7.25h9v6.5h-9ZM5.25 7V5a2.75 2.75 0 0 1 5.5 0v2"),
        Icon::Help => (RING, "M6.2 6.3a1.8 1.8 0 1 1 2.7 1.6c-.6.3-.9.6-.9 1.2M8 11.3v.1"),
        Icon::Close => ("", "m4 4 8 8m0-8-8 8"),
        Icon::Chevron => ("", "m6 3.5 4.5 4.5L6 12.5"),
        Icon::Copy => ("", "M5.75 5.75h8v8h-8ZM3.5 10.25H2.25v-8h8V3.5"),
        Icon::Download => ("", "M8 2v8M4.75 7 8 10.25 11.25 7M2.75 13.5h10.5"),
        Icon::File => ("", "M3.5 1.75H9l3.5 3.5v9h-9ZM8.75 2v3.5h3.5"),
        Icon::Print => ("", "M4.5 5.5v-3.5h7v3.5M4.5 11.5H2v-6h12v6h-2.5M4.5 9.5h7V14h-7Z"),
        Icon::Swap => ("", "M2.5 5h10M10 2.5 12.5 5 10 7.5M13.5 11h-10M6 8.5 3.5 11 6 13.5"),
        Icon::Eye => (
            "M8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
            "M1.25 8S3.75 3.25 8 3.25 14.75 8 14.75 8 12.25 12.75 8 12.75 1.25 8 1.25 8Z",
        ),
        Icon::Compare => ("", "M2.5 1.75h11v12.5h-11ZM8 4.25v4M6 6.25h4M6 11h4"),
        Icon::Package => ("", "m8 1.5 5.75 3.25v6.5L8 14.5l-5.75-3.25v-6.5ZM2.5 5 8 8l5.5-3M8 8v6"),
        Icon::Code => ("", "M5.25 4.5 1.75 8l3.5 3.5m5.5-7 3.5 3.5-3.5 3.5"),
        Icon::Tasks => ("", "m1.75 4.25 1.5 1.5 2.5-3m-4 8.5 1.5 1.5 2.5-3M8.5 4.5h5.75M8.5 11.5h5.75"),
        Icon::Critical => ("M5.3 1.5h5.4l3.8 3.8v5.4l-3.8 3.8H5.3l-3.8-3.8V5.3Z", "M8 4.75V8.5M8 11.1v.1"),
        Icon::Error => (RING, "m5.9 5.9 4.2 4.2m0-4.2-4.2 4.2"),
        Icon::Warning => ("M8 2 14.5 13.5h-13Z", "M8 6.5V9M8 11.3v.1"),
        Icon::Info => (RING, "M8 7.5V11M8 5v.1"),
        Icon::Check => (RING, "m5.25 8.25 1.9 1.9L10.75 6.25"),
        Icon::Unknown => (RING, "M5.5 8h5"),
    };
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=[frame, path].join("M0 0") /></svg> }
        .into_any()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Critical,
    Error,
    Warning,
    Info,
    Good,
    Unknown,
}

impl Tone {
    pub fn name(self) -> &'static str {
        ["critical", "error", "warning", "info", "good", "unknown"][self as usize]
    }

    pub fn icon(self) -> Icon {
        [Icon::Critical, Icon::Error, Icon::Warning, Icon::Info, Icon::Check, Icon::Unknown][self as usize]
    }
}

impl From<Severity> for Tone {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Critical => Self::Critical,
            Severity::Error => Self::Error,
            Severity::Warning => Self::Warning,
            _ => Self::Info,
        }
    }
}

/// Where there is no severity, nothing was found.
impl From<Option<Severity>> for Tone {
    fn from(severity: Option<Severity>) -> Self {
        severity.map_or(Self::Good, Self::from)
    }
}

pub fn badge(tone: Tone, label: AnyView) -> AnyView {
    view! { <span class="badge" data-tone=tone.name()>{icon(tone.icon())} <span>{label}</span></span> }.into_any()
}
