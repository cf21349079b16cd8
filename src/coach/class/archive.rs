//! Reads a zip, within limits that no real class comes near.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use encoding_rs::Encoding;
use zip::CompressionMethod::{Deflated, Stored};
use zip::read::{Config, ZipFileEntry, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::gather::{Content, Entry, FileKind, Gathered, is_by_tools};
use super::{LeftOut, Unread};
use crate::source::{Trouble, decoded};
use crate::system::process::MB;
use crate::text::visible;
use crate::text::{Text, grouped};

// For one zip with all the zips in it. Only texts and zips are unpacked.
pub(super) const ENTRIES: usize = 200_000;
const UNPACKED: u64 = 2048 * MB;
const DEPTH: usize = 4;

/// For a whole class, since its sources are held in memory.
pub(super) const SOURCES: u64 = 128 * MB;

/// The flag of an entry whose name is UTF-8.
const NAMED_IN_UTF8: u16 = 1 << 11;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unopened {
    #[error("{}", text!("the zip is damaged", "压缩包已损坏"))]
    Damaged,
    #[error("{}", text!("the zip has a password", "压缩包有密码"))]
    Encrypted,
    #[error("{}", text!("the zip uses a rare method of packing", "压缩包用了不常见的压缩方法"))]
    RareMethod,
    #[error("{}", text!("it is a .{} archive, and no zip", "这是 .{} 压缩包，不是 zip", .0))]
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
    #[error("{}", text!("the sources pass {} MB in all", "源代码总共超过了 {} MB", SOURCES / MB))]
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
    fn admit(&mut self, entries: usize, unpacked: u64) -> Result<(), Unopened> {
        match (self.entries + entries, self.unpacked.saturating_add(unpacked)) {
            totals @ (..=ENTRIES, ..=UNPACKED) => (self.entries, self.unpacked) = totals,
            (..=ENTRIES, _) => return Err(Unopened::Past(Limit::Unpacked)),
            _ => return Err(Unopened::Past(Limit::Entries)),
        }
        Ok(())
    }
}

/// Bytes that are no text are spelled out, so that two names never become one.
pub(super) fn name(bytes: &[u8], encoding: &'static Encoding) -> String {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.map_or_else(|| visible(bytes), String::from)
}

/// Adds all that the zip holds. It then stands as a folder.
pub(super) fn read(all: &mut Gathered, holder: &Entry, file: File) -> Result<Content, Unread> {
    if holder.depth >= DEPTH {
        return Err(Unopened::Past(Limit::Depth).into());
    }
    let mut zip = BufReader::new(file);
    let listed = listed(&mut zip, holder)?;
    let given = holder.parts.len();
    let is_unpacked = |entry: &Entry| {
        !entry.is_by_tools(given)
            && matches!(FileKind::of(entry.name().as_ref()), FileKind::Zip | FileKind::Text)
    };
    let sizes = listed.iter().filter(|(entry, _)| is_unpacked(entry)).map(|(_, file)| file.size());
    all.budget.admit(listed.len(), sizes.fold(0, u64::saturating_add))?;

    for (entry, file) in listed {
        if entry.path.ends_with(['/', '\\']) {
            if !entry.is_by_tools(given) {
                all.folder(entry);
            }
            continue;
        }
        if entry.is_by_tools(given) {
            // A zip need not list its folders, and this may be all that a student has.
            let own = entry.parts[given..].iter().take_while(|part| !is_by_tools(part.as_ref()));
            all.folder(holder.inside(&Vec::from_iter(own.cloned()).join("/")));
            all.leave(LeftOut::ByTools, entry);
            continue;
        }

        let content = all.whole(|all| match FileKind::of(entry.name().as_ref()) {
            FileKind::Zip => read(all, &entry, set_down(unpacked(&mut zip, file)?)?),
            FileKind::OtherArchive(ending) => Err(Unopened::OtherKind(ending).into()),
            FileKind::Text => {
                all.text(&entry, unpacked(&mut zip, file)?).map_err(|cause| match cause {
                    Unread::Source(Trouble::Unreadable(_)) => Unopened::Damaged.into(),
                    cause => cause,
                })
            }
            FileKind::Other => Ok(Content::Other),
        });
        match content {
            // The outermost zip is the class, and goes on. One within it is refused whole.
            Err(cause @ Unread::Archive(Unopened::Past(_))) if holder.depth > 0 => {
                return Err(cause);
            }
            content => all.add(entry, content),
        }
    }
    Ok(Content::Folder)
}

/// `ZipArchive` would keep only one of two files that have the same name.
fn open<R: Read + Seek>(mut file: R) -> Result<ZipIterable<R>, Unopened> {
    // Students rename an archive to the ending that was asked for.
    let mut start = [0; 4];
    file.rewind().and_then(|()| file.read_exact(&mut start)).map_err(|_| Unopened::Damaged)?;
    match &start {
        b"Rar!" => Err(Unopened::OtherKind("rar".into())),
        [b'7', b'z', ..] => Err(Unopened::OtherKind("7z".into())),
        _ => ZipIterable::try_new(file, Config::default()).map_err(damaged),
    }
}

fn listed(
    zip: impl Read + Seek,
    holder: &Entry,
) -> Result<Vec<(Entry, ZipFileEntry<'static>)>, Unopened> {
    let mut zip = open(zip)?;
    if zip.len() > ENTRIES {
        return Err(Unopened::Past(Limit::Entries));
    }
    let files: Result<Vec<_>, _> = zip.files().map_err(damaged)?.collect();
    let files = files.map_err(damaged)?;
    // One short name may fit several encodings, so they are decoded together.
    let encodings = [0, NAMED_IN_UTF8].map(|flag| {
        let named = files.iter().filter(|file| file.flags().as_u16() & NAMED_IN_UTF8 == flag);
        decoded(&Vec::from_iter(named.map(|file| file.name_raw())).join(&b'\n')).1
    });
    let entries = files.into_iter().map(|file| {
        let encoding = encodings[usize::from(file.flags().as_u16() & NAMED_IN_UTF8 != 0)];
        (holder.inside(&name(file.name_raw(), encoding)), file)
    });
    Ok(entries.collect())
}

fn unpacked<'a>(
    zip: &'a mut BufReader<File>,
    listed: ZipFileEntry<'a>,
) -> Result<impl Read, Unopened> {
    if listed.encrypted() {
        return Err(Unopened::Encrypted);
    }
    if ![Stored, Deflated].contains(&listed.compression()) {
        return Err(Unopened::RareMethod);
    }
    // One byte more lets the checksum be tested, and no wrong size unpacks further.
    let most = listed.size() + 1;
    Ok(listed.with_reader(zip, ZipReadOptions::new()).map_err(damaged)?.take(most))
}

/// A zip within a zip has to be read out of order, and may be too large for memory.
fn set_down(mut packed: impl Read) -> Result<File, Unread> {
    let mut file = tempfile::tempfile().map_err(Trouble::scratch)?;
    match io::copy(&mut packed, &mut file) {
        Err(error) if error.raw_os_error().is_some() => Err(Trouble::scratch(error).into()),
        Err(_) => Err(Unopened::Damaged.into()),
        Ok(_) => Ok(file),
    }
}

fn damaged(_: ZipError) -> Unopened {
    Unopened::Damaged
}
