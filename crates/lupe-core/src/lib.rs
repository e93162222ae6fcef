//! Audits MCP tool catalogs and registry manifests, offline.
