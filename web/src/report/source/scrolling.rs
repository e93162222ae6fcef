//! The scrolling frame of the source view, which turns pixels into rows and columns.

use leptos::{html, prelude::*};
use lupe_wire::view::Window;

use crate::screen;

/// As in `view-source.css`.
const ROW_HEIGHT: f64 = 20.0;
const GUTTER_COLUMNS: f64 = 3.0;
/// Browsers cap an element's height, so beyond this the scroll bar is scaled.
const TALLEST: f64 = 8_000_000.0;
/// Rows are asked for in steps of this many, with as many to spare on both sides.
const SPARE_ROWS: u32 = 24;

#[derive(Clone, Copy)]
pub struct Frame {
    pub element: NodeRef<html::Div>,
    /// An element 100 characters wide.
    pub ruler: NodeRef<html::Span>,
    /// The width in characters, and the height in pixels.
    size: RwSignal<(f64, f64)>,
    rows: RwSignal<u32>,
    scroll: RwSignal<f64>,
    /// The same as a row, which is what survives a change of tab.
    top_row: RwSignal<u32>,
}

impl Frame {
    pub fn new() -> Self {
        let frame = Self {
            element: NodeRef::new(),
            ruler: NodeRef::new(),
            size: RwSignal::new((80.0, 400.0)),
            rows: RwSignal::new(0),
            scroll: RwSignal::new(0.0),
            top_row: screen::kept("source row"),
        };
        Effect::new(move || frame.measure());
        let resize = window_event_listener(leptos::ev::resize, move |_| frame.measure());
        on_cleanup(|| resize.remove());
        frame
    }

    fn measure(self) {
        if let Some((element, ruler)) = self.element.get().zip(self.ruler.get()).filter(|(_, r)| r.offset_width() > 0) {
            let character = f64::from(ruler.offset_width()) / 100.0;
            self.size.set((f64::from(element.client_width()) / character, f64::from(element.client_height())));
        }
    }

    /// The characters that fit beside the line numbers.
    pub fn columns(self) -> u32 {
        (self.size.get().0 - f64::from(self.digits()) - GUTTER_COLUMNS) as u32
    }

    /// The room for line numbers. It does not follow the number of rows, which in turn depends on the columns.
    pub fn digits(self) -> u32 {
        if self.size.get().0 < 60.0 { 5 } else { 7 }
    }

    pub fn top_row(self) -> u32 {
        self.top_row.get()
    }

    pub fn set_rows(self, rows: u32) {
        if self.rows.try_update(|known| std::mem::replace(known, rows)) == Some(0) {
            self.scroll_to(self.top_row.get_untracked());
        }
    }

    pub fn height(self) -> f64 {
        (f64::from(self.rows.get()) * ROW_HEIGHT).min(TALLEST)
    }

    /// The pixels of scrolling that pass one row.
    fn pitch(self) -> f64 {
        let (whole, visible) = (f64::from(self.rows.get()) * ROW_HEIGHT, self.size.get().1);
        if whole > TALLEST { ROW_HEIGHT * (TALLEST - visible) / (whole - visible) } else { ROW_HEIGHT }
    }

    fn visible_rows(self) -> u32 {
        (self.size.get().1 / ROW_HEIGHT) as u32
    }

    pub fn window(self) -> Window {
        let offset = (self.top_row.get() / SPARE_ROWS).saturating_sub(1) * SPARE_ROWS;
        Window { offset, limit: self.visible_rows() + 3 * SPARE_ROWS }
    }

    /// How far down `row` is drawn, in pixels.
    pub fn offset_of(self, row: u32) -> f64 {
        let scroll = self.scroll.get();
        scroll + (f64::from(row) - scroll / self.pitch()) * ROW_HEIGHT
    }

    pub fn on_scroll(self) {
        let Some(element) = self.element.get_untracked() else { return };
        self.scroll.set(f64::from(element.scroll_top()));
        let row = untrack(|| self.scroll.get() / self.pitch()) as u32;
        if row != self.top_row.get_untracked() {
            self.top_row.set(row);
        }
    }

    /// A caption is in view if a few rows of the code above it are too.
    pub fn bring_into_view(self, row: u32) {
        let (top, visible) = untrack(|| (self.top_row.get(), self.visible_rows()));
        if !(top + row.min(visible / 4)..top + visible.saturating_sub(1)).contains(&row) {
            self.scroll_to(row.saturating_sub(visible / 2));
        }
    }

    /// The row is noted at once, so it does not matter whether the frame gets its height before or after this.
    fn scroll_to(self, row: u32) {
        self.top_row.set(row);
        request_animation_frame(move || {
            if let Some(element) = self.element.try_get_untracked().flatten()
                && self.rows.get_untracked() > 0
            {
                element.set_scroll_top(untrack(|| f64::from(self.top_row.get()) * self.pitch()).ceil() as i32);
                self.on_scroll();
            }
        });
    }
}
