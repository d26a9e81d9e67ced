//! One revision's terms and vectors, laid out in memory for searching.

use std::collections::HashMap;

use rusqlite::Connection;

use crate::Result;

#[derive(Default)]
pub(super) struct Segment {
    /// Each passage's row id. A passage's position is its index here.
    pub ids: Vec<i64>,
    /// Each passage's count of terms.
    pub lengths: Vec<u32>,
    pub total_length: u64,
    postings: HashMap<Box<str>, Vec<Occurrence>>,
    by_embedder: HashMap<String, Matrix>,
}

#[derive(Clone, Copy)]
pub(super) struct Occurrence {
    pub position: u32,
    pub count: u32,
}

/// One embedder's vectors, end to end.
#[derive(Default)]
pub(super) struct Matrix {
    /// Each vector's row id, scale and length.
    pub rows: Vec<(i64, f32, usize)>,
    pub levels: Vec<i8>,
}

impl Segment {
    pub(super) fn load(db: &Connection, tenant: &str, revision: &str) -> Result<Self> {
        let mut query = db.prepare_cached(
            "SELECT id, joined, embedder, scale, bytes FROM passages JOIN words USING (id) LEFT JOIN vectors USING (id)
             WHERE tenant = ?1 AND revision = ?2 ORDER BY number",
        )?;
        let mut rows = query.query([tenant, revision])?;
        let mut this = Self::default();
        while let Some(row) = rows.next()? {
            let id = row.get(0)?;
            this.add_terms(id, &row.get::<_, String>(1)?);
            if let Some(embedder) = row.get::<_, Option<String>>(2)? {
                let matrix = this.by_embedder.entry(embedder).or_default();
                let bytes = row.get::<_, Vec<u8>>(4)?;
                matrix.rows.push((id, row.get(3)?, bytes.len()));
                matrix.levels.extend(bytes.into_iter().map(u8::cast_signed));
            }
        }
        this.postings.values_mut().for_each(Vec::shrink_to_fit);
        this.by_embedder.values_mut().for_each(|matrix| matrix.levels.shrink_to_fit());
        Ok(this)
    }

    fn add_terms(&mut self, id: i64, joined: &str) {
        let position = self.ids.len() as u32;
        let mut length = 0;
        for term in joined.split_ascii_whitespace() {
            length += 1;
            let first = Occurrence { position, count: 1 };
            match self.postings.get_mut(term) {
                Some(found) => match found.last_mut() {
                    Some(last) if last.position == position => last.count += 1,
                    _ => found.push(first),
                },
                None => drop(self.postings.insert(term.into(), vec![first])),
            }
        }
        self.ids.push(id);
        self.lengths.push(length);
        self.total_length += u64::from(length);
    }

    /// In the order of their positions.
    pub(super) fn occurrences(&self, term: &str) -> &[Occurrence] {
        self.postings.get(term).map_or(&[], Vec::as_slice)
    }

    pub(super) fn vectors(&self, embedder: &str) -> Option<&Matrix> {
        self.by_embedder.get(embedder)
    }
}
