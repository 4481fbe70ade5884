// Lists the folders that are dropped on the page.

/** Only Chromium has these, and on a page that is a file it lists a folder in no other way. */
type WithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle> };

/** Gives the files that were dropped, with those of any folder in its place. It must be called before the drop's event ends. */
export async function droppedFiles(data: DataTransfer): Promise<File[]> {
  const items = [...data.items].filter((item) => item.kind === "file");
  return (await Promise.all(items.map(filesOf))).flat();
}

async function filesOf(item: WithHandle): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return [item.getAsFile() ?? []].flat();
  const handle = item.getAsFileSystemHandle?.();
  const files = await (handle ? filesByHandle(await handle) : filesByEntry(entry as FileSystemDirectoryEntry));
  const shown = files.filter((file) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(file.name));
  return shown.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

async function filesByHandle(folder: FileSystemDirectoryHandle): Promise<File[]> {
  const files: File[] = [];
  for await (const handle of folder.values()) {
    if (handle instanceof FileSystemFileHandle) files.push(await handle.getFile());
  }
  return files;
}

async function filesByEntry(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some);
  const files = entries.filter((entry) => entry.isFile) as FileSystemFileEntry[];
  return Promise.all(files.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))));
}
