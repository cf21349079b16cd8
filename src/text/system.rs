//! The system's errors, which Rust words only in English.

use std::io::{self, ErrorKind};

use super::{Locale, Text};

impl From<&io::Error> for Text {
    fn from(error: &io::Error) -> Self {
        if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return own.clone();
        }
        let chinese = match error.kind() {
            ErrorKind::NotFound => "找不到这个文件或文件夹",
            ErrorKind::PermissionDenied => "没有权限",
            ErrorKind::AlreadyExists => "已经存在",
            ErrorKind::IsADirectory => "这是一个文件夹",
            ErrorKind::NotADirectory => "路径中有一段不是文件夹",
            ErrorKind::DirectoryNotEmpty => "文件夹不是空的",
            ErrorKind::ReadOnlyFilesystem => "磁盘是只读的",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
            ErrorKind::FileTooLarge => "文件太大",
            ErrorKind::InvalidFilename => "文件名无效或太长",
            ErrorKind::BrokenPipe => "管道的另一端已经关闭",
            ErrorKind::OutOfMemory => "内存不足",
            _ => return Self::of(error),
        };
        Self::by(
            |locale| if locale == Locale::Chinese { chinese.into() } else { error.to_string() },
        )
    }
}

impl From<Text> for io::Error {
    fn from(cause: Text) -> Self {
        Self::other(cause)
    }
}
