//! How much of a class is read, and why an archive is not opened.

use crate::system::process::MB;
use crate::text::{Text, grouped};

// For one zip with all the zips in it. Only texts and zips are unpacked.
pub(super) const ENTRIES: usize = 200_000;
const UNPACKED: u64 = 2048 * MB;
pub(super) const DEPTH: usize = 4;

/// For a whole class, since its sources are held in memory.
pub(super) const SOURCES: u64 = 128 * MB;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unopened {
    #[error("{}", text!("the zip is damaged", "压缩包已损坏"))]
    Damaged,
    #[error("{}", text!("the zip has a password", "压缩包有密码"))]
    Encrypted,
    #[error("{}", text!("the zip uses a rare kind of compression", "压缩包用了不常见的压缩方法"))]
    RareMethod,
    #[error("{}", text!("it is a .{} archive, not a zip", "这是 .{} 压缩包，不是 zip", .0))]
    OtherKind(String),
    #[error(transparent)]
    Past(Limit),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Limit {
    #[error("{}", text!("it holds more than {} files", "里面的文件超过了 {} 个", grouped(ENTRIES)))]
    Entries,
    #[error("{}", text!("it unpacks to more than {} MB", "解压后超过了 {} MB", UNPACKED / MB))]
    Unpacked,
    #[error("{}", text!("its zips are more than {DEPTH} deep", "压缩包嵌套超过了 {DEPTH} 层"))]
    Depth,
    #[error("{}", text!("the sources are over {} MB in all", "源代码总共超过了 {} MB", SOURCES / MB))]
    Sources,
}

impl Unopened {
    pub fn help(&self) -> Text {
        match self {
            Self::Damaged => {
                text!("download it again, or ask for a new one", "请重新下载，或请对方重新发送")
            }
            Self::Past(_) => {
                text!("give only the sources of this problem", "请只保留这道题的源文件")
            }
            _ => text!("unpack it, and give the folder", "请先解压，再评测解压出的文件夹"),
        }
    }
}

/// What has been used of the limits.
#[derive(Default)]
pub(super) struct Budget {
    entries: usize,
    unpacked: u64,
    sources: u64,
}

impl Budget {
    pub fn start_archive(&mut self) {
        (self.entries, self.unpacked) = (0, 0);
    }

    pub fn keep(&mut self, bytes: usize) -> Result<(), Unopened> {
        match self.sources + bytes as u64 {
            total @ ..=SOURCES => self.sources = total,
            _ => return Err(Unopened::Past(Limit::Sources)),
        }
        Ok(())
    }

    /// A zip that is refused uses up nothing, so the others can still be read.
    pub fn admit(&mut self, entries: usize, unpacked: u64) -> Result<(), Unopened> {
        match (self.entries + entries, self.unpacked.saturating_add(unpacked)) {
            totals @ (..=ENTRIES, ..=UNPACKED) => (self.entries, self.unpacked) = totals,
            (..=ENTRIES, _) => return Err(Unopened::Past(Limit::Unpacked)),
            _ => return Err(Unopened::Past(Limit::Entries)),
        }
        Ok(())
    }
}
