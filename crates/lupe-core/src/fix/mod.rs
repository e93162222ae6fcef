//! Mechanical fixes that leave the accepted arguments the same.
