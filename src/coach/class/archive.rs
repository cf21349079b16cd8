//! Reads a zip, within limits that no real class comes near.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use zip::CompressionMethod::{Deflated, Stored};
use zip::read::{Config, ZipFileEntry, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::entry::{Content, Entry, FileKind, is_by_tools, name};
use super::gathered::Gathered;
use super::limits::{DEPTH, ENTRIES, Limit, Unopened};
use super::{LeftOut, Unread};
use crate::source::{Trouble, decoded};

/// The flag of an entry whose name is UTF-8.
const NAMED_IN_UTF8: u16 = 1 << 11;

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
