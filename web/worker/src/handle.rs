//! Answers the page's requests.

/// Answers one request through `post`, which may be called any number of times. Text payloads arrive as UTF-8.
pub fn handle(header: &[u8], payload: Option<Vec<u8>>, post: &dyn Fn(&[u8])) {
    post(payload.as_deref().unwrap_or(header));
}
