//! The mechanical fixes on offer.
