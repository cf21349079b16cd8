//! The maze: a square of marks, and the cells and directions on it.

use std::fmt;
use std::str::FromStr;

use crate::text::Text;

/// A point of the compass: what a mark shows, and which way someone moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `E`, toward higher columns.
    East,
    /// `W`, toward lower columns.
    West,
    /// `S`, toward higher rows.
    South,
    /// `N`, toward lower rows.
    North,
}

impl Direction {
    /// All four, in the order in which a mark shows them as time passes.
    pub const ALL: [Self; 4] = [Self::East, Self::West, Self::South, Self::North];

    /// The capital letter that stands for this direction.
    pub fn letter(self) -> char {
        ['E', 'W', 'S', 'N'][self as usize]
    }

    pub(crate) fn word(self) -> Text {
        let (english, chinese) =
            [("east", "东"), ("west", "西"), ("south", "南"), ("north", "北")][self as usize];
        Text::fixed(english, chinese)
    }

    /// The outermost line on this side of a maze.
    pub(crate) fn border(self) -> Text {
        match self {
            Self::East => Text::fixed("last column", "最后一列"),
            Self::West => Text::fixed("first column", "第一列"),
            Self::South => Text::fixed("last row", "最后一行"),
            Self::North => Text::fixed("first row", "第一行"),
        }
    }

    /// Reads a letter in either case.
    pub(crate) fn from_byte(letter: u8) -> Option<Self> {
        // A table, since random marks would defeat the branch predictor.
        const BY_LETTER: [Option<Direction>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < 8 {
                table[b"EWSNewsn"[index] as usize] = Some(Direction::ALL[index % 4]);
                index += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A place in a maze. Displays as `(row,column)`; `(1,1)` is the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    // Signed, so that a step over the edge can be named and then refused.
    pub(crate) row: i32,
    pub(crate) column: i32,
}

impl Cell {
    /// The row, counted from 1 in the north.
    pub fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 1 in the west.
    pub fn column(self) -> usize {
        self.column as usize
    }

    pub(crate) const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The next cell that way, which may lie outside the maze.
    pub(crate) fn neighbour(self, direction: Direction) -> Self {
        let (rows, columns) = [(0, 1), (0, -1), (1, 0), (-1, 0)][direction as usize];
        Self::new(self.row + rows, self.column + columns)
    }

    pub(crate) fn is_inside(self, size: usize) -> bool {
        let range = 1..=size as i32;
        range.contains(&self.row) && range.contains(&self.column)
    }

    /// How many lines lie between this cell and one side of the maze; negative if it is beyond.
    pub(crate) fn depth(self, side: Direction, size: usize) -> i32 {
        let size = size as i32;
        [size - self.column, self.column - 1, size - self.row, self.row - 1][side as usize]
    }

    /// The place of this cell when a maze is read row by row.
    pub(crate) fn index(self, size: usize) -> usize {
        (self.row() - 1) * size + self.column() - 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.column)
    }
}

/// N × N marks as they stand at time 0, with 1 ≤ N ≤ [`Maze::MAX_SIZE`].
///
/// It parses from rows split by `/` or white space, and displays one row to a line.
///
/// ```
/// use fairytale::{Direction::*, Maze};
///
/// let maze = Maze::new(2, vec![East, West, West, North])?;
/// assert_eq!(maze, "EW/WN".parse()?);
/// assert_eq!(maze.to_string(), "EW\nWN");
/// # Ok::<(), fairytale::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Maze {
    size: usize,
    marks: Vec<Direction>,
}

impl Maze {
    /// The largest N that this library takes.
    pub const MAX_SIZE: usize = 4096;

    /// The largest N that the contest allows.
    pub const CONTEST_SIZE: usize = 30;

    /// Makes a maze from its marks, row by row.
    ///
    /// # Errors
    ///
    /// If `size` is out of range, or there are not `size`² marks.
    pub fn new(size: usize, marks: Vec<Direction>) -> Result<Self, MazeError> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            Err(MazeError::Size(size))
        } else if marks.len() != size * size {
            Err(MazeError::NotSquare)
        } else {
            Ok(Self { size, marks })
        }
    }

    /// N, the number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The marks at time 0, row by row.
    pub fn marks(&self) -> &[Direction] {
        &self.marks
    }

    /// Makes a maze of a valid size, asking for each mark row by row.
    pub(crate) fn from_fn(size: usize, mark: impl FnMut(usize) -> Direction) -> Self {
        Self::new(size, (0..size * size).map(mark).collect()).expect("the size is valid")
    }

    /// All 4^(N²) mazes of a small size.
    pub(crate) fn every(size: usize) -> impl Iterator<Item = Self> {
        let mazes = 0..1usize << (2 * size * size);
        mazes.map(move |code| Self::from_fn(size, |cell| Direction::ALL[code >> (2 * cell) & 3]))
    }

    pub(crate) fn mark(&self, cell: Cell) -> Direction {
        self.marks[cell.index(self.size)]
    }

    /// Each row as a word of capitals.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        let rows = self.marks.chunks(self.size);
        rows.map(|row| row.iter().map(|mark| mark.letter()).collect())
    }
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let words = text.split(|c: char| c == '/' || c.is_whitespace());
        let rows: Vec<&str> = words.filter(|row| !row.is_empty()).collect();
        let marks = rows.iter().flat_map(|row| row.chars()).map(|letter| {
            let mark = u8::try_from(letter).ok().and_then(Direction::from_byte);
            mark.ok_or(MazeError::Mark(letter))
        });
        let marks = marks.collect::<Result<_, _>>()?;
        if rows.iter().any(|row| row.len() != rows.len()) {
            return Err(MazeError::NotSquare);
        }
        Self::new(rows.len(), marks)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().collect::<Vec<_>>().join("\n"))
    }
}

/// Why marks or text do not make a [`Maze`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// N is 0, or above [`Maze::MAX_SIZE`].
    Size(usize),
    /// There are not N rows of N marks.
    NotSquare,
    /// A character is not a mark.
    Mark(char),
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = Maze::MAX_SIZE;
        match self {
            Self::Size(size) => text!(
                "a maze has a size from 1 to {most}, not {size}",
                "迷宫的大小应在 1 到 {most} 之间，而不是 {size}"
            ),
            Self::NotSquare => {
                text!("a maze has N rows of N marks", "迷宫应有 N 行，每行 N 个标记")
            }
            Self::Mark(mark) => {
                text!("{mark:?} is not a mark (E, W, S or N)", "{mark:?} 不是标记（E、W、S 或 N）")
            }
        }
        .fmt(f)
    }
}
