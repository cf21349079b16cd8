//! The mark sheet as a workbook for Excel and WPS.

use rust_xlsxwriter::{Format, FormatAlign, IgnoreError, Workbook, XlsxError};

use super::sheet::{Cell, Sheet};
use crate::diagnose::judge::Grade;
use crate::text::{clipped, width};

/// In characters. A longer line wraps.
const WIDEST_COLUMN: usize = 60;

/// Excel refuses a cell of over 32,767 characters.
const LONGEST_CELL: usize = 16_000;

/// The paper and the ink.
fn colours(grade: Grade) -> [&'static str; 2] {
    match grade {
        Grade::Accepted => ["#CDEBD3", "#14532D"],
        Grade::WrongAnswer => ["#F9D0D3", "#8A1424"],
        Grade::CompileError => ["#E0E0E0", "#333333"],
        _ => ["#FCE8B8", "#6B4200"],
    }
}

impl Sheet {
    pub fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let (mut book, rows) = (Workbook::new(), &self.0);
        let page = book.add_worksheet().set_name("Fairy tale")?;
        let [last_row, last_column] = [rows.len() - 1, rows[0].len() - 1];
        let top = Format::new().set_align(FormatAlign::Top);
        // A cell of this format stays text, even after it is edited.
        let text = top.clone().set_num_format("@").set_text_wrap();
        for (row, cells) in (0..).zip(rows) {
            for (column, cell) in (0..).zip(cells) {
                let format = match *cell {
                    Cell::Empty => continue,
                    _ if row == 0 => top.clone().set_bold().set_background_color("#E7E3F3"),
                    Cell::Text(_) => text.clone(),
                    Cell::Verdict(grade) => {
                        let [paper, ink] = colours(grade);
                        text.clone().set_bold().set_background_color(paper).set_font_color(ink)
                    }
                    Cell::Number(number, places) => {
                        let format = top.clone().set_num_format(format!("{:.places$}", 0.0));
                        page.write_number_with_format(row, column, number, &format)?;
                        continue;
                    }
                };
                page.write_string_with_format(
                    row,
                    column,
                    clipped(&cell.shown(), LONGEST_CELL),
                    &format,
                )?;
            }
        }
        for column in 0..=last_column {
            let widest =
                |row: &Vec<Cell>| row[column].shown().lines().map(width).max().unwrap_or(0);
            // A heading shares its cell with the button of the filter.
            let widest = rows.iter().map(widest).fold(widest(&rows[0]) + 3, usize::max);
            page.set_column_width(column as u16, (widest.min(WIDEST_COLUMN) + 2) as f64)?;
        }
        let (last_row, last_column) = (last_row as u32, last_column as u16);
        page.set_freeze_panes(1, 1)?.autofilter(0, 0, last_row, last_column)?;
        page.ignore_error_range(0, 0, last_row, last_column, IgnoreError::NumberStoredAsText)?;
        book.save_to_buffer()
    }
}
