//! Tests of the public API. Each is an input and the text that it should give.
#![cfg(test)]

mod check;
mod chunking;
mod converted;
mod docx;
mod effects;
mod encodings;
mod figures;
mod html;
mod libreoffice;
mod limits;
mod markdown;
mod pdf;
mod pdf_builder;
mod pdf_columns;
mod pdf_damage;
mod pdf_tables;
mod plain;
mod properties;
mod refusals;
mod sample;
mod scans;
mod sheets;
