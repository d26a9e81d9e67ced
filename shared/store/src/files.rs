//! The embedded adapter for blobs: a file each, in a folder for each tenant.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use async_trait::async_trait;

use crate::blocking::{off_thread, read_off_thread};
use crate::{Blobs, OpenBlob, Result, StoreError, Tenant, check_blob_key};

pub(crate) struct Files(pub PathBuf);

impl Files {
    /// `work` on the key's path, with errors that name it.
    fn at<T, Work>(&self, tenant: &Tenant, key: &str, work: Work) -> Result<impl FnOnce() -> Result<T> + use<T, Work>>
    where
        Work: FnOnce(&Path) -> io::Result<T>,
    {
        check_blob_key(key)?;
        let path = key.split('/').fold(self.0.join(tenant.as_str()), |path, name| path.join(name));
        Ok(move || work(&path).map_err(|error| StoreError::from(error).at(&path)))
    }
}

#[async_trait]
impl Blobs for Files {
    async fn put(&self, tenant: &Tenant, key: &str, bytes: Vec<u8>) -> Result<()> {
        off_thread(self.at(tenant, key, move |path| write_whole(path, &bytes))?).await
    }

    async fn get(&self, tenant: &Tenant, key: &str) -> Result<Option<Vec<u8>>> {
        read_off_thread(self.at(tenant, key, |path| unless_absent(fs::read(path)))?).await
    }

    async fn open(&self, tenant: &Tenant, key: &str) -> Result<Option<OpenBlob>> {
        let open = |path: &Path| {
            let file = fs::File::open(path)?;
            Ok(OpenBlob { size: file.metadata()?.len(), reader: Box::new(tokio::fs::File::from_std(file)) })
        };
        read_off_thread(self.at(tenant, key, move |path| unless_absent(open(path)))?).await
    }

    /// On the store's own disk, since the system's temporary folder may be memory.
    async fn scratch_file(&self) -> Result<fs::File> {
        let folder = self.0.clone();
        let create = |folder: &Path| fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        off_thread(move || create(&folder).map_err(|error| StoreError::from(error).at(&folder))).await
    }

    async fn names(&self, tenant: &Tenant, folder: &str) -> Result<Vec<String>> {
        read_off_thread(self.at(tenant, folder, file_names)?).await
    }

    async fn remove_folder(&self, tenant: &Tenant, folder: &str) -> Result<()> {
        off_thread(self.at(tenant, folder, |path| unless_absent(fs::remove_dir_all(path)).map(drop))?).await
    }
}

/// A folder that it makes is for its owner alone. One that is there stays as it is.
pub(crate) fn create_private_folder(folder: &Path) -> Result<()> {
    let create = || {
        fs::create_dir_all(folder.parent().unwrap_or(folder))?;
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)
    };
    create().map_err(|error| StoreError::from(error).at(folder))
}

/// The file gets its name only once all of it is on disk.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // Only there can a folder be opened, to make the new name last.
    if cfg!(unix) {
        fs::File::open(folder)?.sync_all()?;
    }
    Ok(())
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in unless_absent(fs::read_dir(folder))?.into_iter().flatten() {
        let entry = entry?;
        // A file that is still being written has a name that is no key.
        let name = entry.file_name().into_string().ok().filter(|name| check_blob_key(name).is_ok());
        names.extend(name.filter(|_| entry.path().is_file()));
    }
    names.sort_unstable();
    Ok(names)
}

/// The path of a file's companion, such as its write-ahead log.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
